import { expect, test } from 'vitest';
import { effort } from '../testing/effort';
import { Model } from './testing/model';
import { seen } from './testing/session';

/** `SYNC_SEEDS=1-10000` plays other games. */
const [first = 1, last = first] = (process.env.SYNC_SEEDS ?? `1-${effort(125)}`)
  .split('-')
  .map(Number);

test('after one exchange, the DM’s device and each phone equal the ledger', { timeout: 0 }, () => {
  const failures: string[] = [];
  for (let seed = first; seed <= last; seed++) {
    const model = new Model(seed);
    try {
      model.play();
    } catch (error) {
      const { message, actual, expected } = error as Error & Record<string, unknown>;
      const story =
        first === last
          ? [
              ...model.story,
              JSON.stringify(actual),
              JSON.stringify(expected),
              (error as Error).stack,
            ]
          : [];
      failures.push([`Seed ${seed}: ${message}`, ...story].join('\n'));
    }
  }
  if (process.env.SYNC_SEEDS) console.log(seen, failures.join('\n'));
  expect(failures.length, failures[0]).toBe(0);
  if (first === last) return;
  // A game in which none of these came up would prove little.
  const wanted = [
    'doubles',
    'asked: order',
    'asked: withdraw',
    'word by voice',
    'restore',
    'reset',
  ];
  expect(Object.keys(seen)).toEqual(expect.arrayContaining(wanted));
});
