import { afterEach, expect, test, vi } from 'vitest';
import { useWorking, whileWaiting } from './working';

afterEach(() => void vi.useRealTimers());

test('a long wait shows until it ends, even in failure, and a short one never does', async () => {
  vi.useFakeTimers();
  const shown: number[] = [];
  useWorking.subscribe(({ jobs }) => shown.push(jobs));
  const failing = (after: number) =>
    whileWaiting(() => new Promise((_, fail) => setTimeout(fail, after))).catch(() => null);
  void failing(100);
  await vi.runAllTimersAsync();
  expect(shown).toEqual([]);
  void failing(2000);
  await vi.advanceTimersByTimeAsync(1000);
  expect(shown).toEqual([1]);
  await vi.runAllTimersAsync();
  expect(shown).toEqual([1, 0]);
});
