import { afterEach, expect, it, vi } from 'vitest';
import { PRESETS } from '../rules/options';
import { chooseRoller } from '../table/commands/setup';
import { makePin, tryPin, waitLeft } from './pin';
import { createTable } from './tables';

afterEach(() => vi.restoreAllMocks());

it('salts each PIN', () => {
  expect(makePin('2468').hash).not.toBe(makePin('2468').hash);
});

it('makes even the right PIN wait after three wrong ones', async () => {
  const id = await createTable('Locked', PRESETS.combined, [chooseRoller('dm', makePin('2468'))]);
  const now = vi.spyOn(Date, 'now').mockReturnValue(1_000_000);
  const opens = async (digits: string) => (await tryPin(id, digits))[1] !== null;
  for (const wrong of ['1111', '2222', '3333']) expect(await opens(wrong)).toBe(false);
  expect(await opens('2468')).toBe(false);
  now.mockReturnValue(1_005_000);
  expect(await opens('2468')).toBe(true);
});

it('doubles the wait, up to a quarter of an hour', () => {
  expect([2, 3, 4, 5, 50].map((count) => waitLeft({ count, at: 0 }, 0) / 1000)).toEqual([
    0, 5, 10, 20, 900,
  ]);
});
