import { expect } from '@playwright/test';

export function ratio(measure: string, value: number, against: number, most: number, unit = 'ms') {
  const medians = `${value.toFixed(1)} / ${against.toFixed(1)} ${unit}`;
  return {
    measure,
    medians,
    result: Number((value / against).toFixed(2)),
    most,
    met: value / against <= most,
  };
}

export function size(measure: string, bytes: number, most: number) {
  return { measure, medians: '', result: bytes / 1000, most: most / 1000, met: bytes <= most };
}

/** Prints the results, and fails on any miss. */
export function report(results: ReturnType<typeof size>[]) {
  console.table(results);
  expect(results.filter(({ met }) => !met).map(({ measure }) => measure)).toEqual([]);
}
