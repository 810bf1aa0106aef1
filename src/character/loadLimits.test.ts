import { describe, expect, test } from 'vitest';
import { sheetRulesOf } from '../editions/sheetRules';
import { EMPTY_SHEET, type Stats } from '../sheet/sheet';
import { cleric, person, small, under } from './testing/picking';

describe('loads', () => {
  const loads = (who: Stats) =>
    sheetRulesOf(who)
      .load(who)
      .limits.map(({ value }) => value);

  test.each([
    ['3.5', 8, [26, 53, 80]],
    ['3.5', 14, [58, 116, 175]],
    ['3.5', 27, [346, 693, 1040]],
    ['3.5', 30, [532, 1064, 1600]],
    ['adnd', 16, [70, 100, 130, 160, 195]],
    ['adnd1', 17, [85, 120, 155, 200]],
  ] as const)('%s at Strength %i', (edition, str, expected) => {
    expect(loads(person(edition, {}, { str }))).toEqual(expected);
  });

  test('they follow size, effects and a warrior’s percentile', () => {
    expect(loads(small)).toEqual([43.5, 87, 131.25]);
    expect(loads(under(cleric, "Bull's Strength"))).toEqual([100, 200, 300]);
    const adnd = { ...EMPTY_SHEET.adnd, exceptionalStrength: 76 };
    expect(loads(person('adnd', { Fighter: 1 }, { str: 18 }, { adnd }))).toEqual([
      185, 224, 263, 302, 330,
    ]);
  });
});
