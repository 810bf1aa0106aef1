import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDice, rollDice } from '../../../dice/notation';
import { ALL_POINTS } from '../../../rules/healing/grades';
import { NO_SOURCE_CHANGES, sourcesOf } from '../../../rules/healing/sources';
import type { Edition } from '../../../sheet/edition';
import { seededDraw } from '../../../table/testing/game';
import { doubtAbout } from './points';

function cure(edition: Edition, id: string, level?: number) {
  const source = sourcesOf(edition, NO_SOURCE_CHANGES).find((each) => each.id === id)!;
  return { source, dice: level && source.points(level) } as Parameters<typeof doubtAbout>[0];
}

test.each([
  [cure('3.5', 'light', 5), 4, 'Cure Light Wounds gives 1d8+5, from 6 to 13.', 9],
  [cure('3.5', 'light', 5), 14, 'Cure Light Wounds gives 1d8+5, from 6 to 13.', undefined],
  [cure('3.5', 'light'), 14, 'Cure Light Wounds gives 1d8 + level, from 2 to 13.', undefined],
  [cure('adnd', 'light'), 55, 'Cure Light Wounds gives 1d8, from 1 to 8.', undefined],
  [cure('adnd', 'potion-healing'), 3, 'Potion of healing gives 2d4+2, from 4 to 10.', 5],
  [cure('3.5', 'minor'), 13, 'Cure Minor Wounds gives 1 point.', 1],
  [cure('3.5', 'heal'), 13, 'Heal gives 10 × level, from 10 to 150.', undefined],
])('an impossible total is questioned (%#)', (given, typed, text, likely) => {
  const doubt = doubtAbout(given, typed);
  expect([doubt?.text, doubt?.likely?.total]).toEqual([text, likely]);
});

test('a pool, and a cure of every lost point, take any figure', () => {
  expect(doubtAbout(cure('3.5', 'hands'), 55)).toBeNull();
  expect(doubtAbout(cure('adnd', 'heal'), 55)).toBeNull();
});

test('no total that the dice can give is questioned, with the level known or not', () => {
  const added = ['4d6kh3', '2d6-1d4+3', '1d4-2'].map(
    (dice) => ({ id: dice, name: dice, dice, grade: 'light' }) as const,
  );
  const sources = (['adnd', '3.5'] as const).flatMap((edition) =>
    sourcesOf(edition, { grades: {}, added }),
  );
  const levels = fc.integer({ min: 1, max: 30 });
  fc.assert(
    fc.property(fc.constantFrom(...sources), levels, fc.integer(), (source, level, seed) => {
      const dice = source.points(level);
      fc.pre(dice !== null && dice !== ALL_POINTS);
      const total = Math.max(1, rollDice(parseDice(dice), seededDraw(seed)).total);
      expect(doubtAbout({ source, dice }, total) ?? doubtAbout({ source }, total)).toBeNull();
    }),
    { numRuns: 500 },
  );
});
