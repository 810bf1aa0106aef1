import { describe, expect, test } from 'vitest';
import { sheetRulesOf } from '../editions/sheetRules';
import { leftOf, renew, spend } from '../sheet/costs';
import { SPELLS } from '../sheet/lists';
import type { Stats } from '../sheet/sheet';
import { spellPicks } from './picking/spells';
import { castCost, casterLevel, slotsOf, spellLevels } from './spells';
import { D20, cleric, pasted, person, under } from './testing/picking';

describe('spells a day', () => {
  const perDay = (who: Stats) =>
    sheetRulesOf(who)
      .casters(who)
      .map(({ levels }) => levels.map((each) => each.perDay.value).join(' '));

  test.each([
    ['3.5', { Cleric: 7 }, { wis: 18 }, ['6 5 4 3 2']],
    ['3.5', { Wizard: 1 }, { int: 20 }, ['3 3']],
    ['3.5', { Paladin: 4 }, { wis: 12 }, ['1']],
    ['3.5', { Paladin: 3, Fighter: 2 }, { wis: 18 }, []],
    ['3.5', { Wizard: 3, Cleric: 3, 'Mystic Theurge': 2 }, {}, ['4 3 2 1', '5 3 2 1']],
    ['adnd', { Cleric: 7 }, { wis: 18 }, ['5 5 3 2']],
    ['adnd', { Cleric: 1 }, { wis: 18 }, ['3']],
    ['adnd', { Mage: 20 }, {}, ['5 5 5 5 5 4 3 3 2']],
    ['adnd', { Paladin: 9 }, { wis: 18 }, ['1']],
    ['adnd1', { Druid: 3 }, { wis: 13 }, ['4 2 1']],
    ['adnd1', { Illusionist: 7 }, {}, ['4 3 2']],
    ['adnd1', { Ranger: 10 }, {}, ['2', '1']],
  ] as const)('%s %o %o', (edition, classes, scores, expected) => {
    expect(perDay(person(edition, classes, scores))).toEqual(expected);
  });

  test.each([
    [11, '0000000000'],
    [19, '0111100000'],
    [20, '0211110000'],
    [28, '0322221111'],
    [45, '0544443333'],
  ])('Int %i gives the bonus spells that the SRD prints', (int, bonus) => {
    const who = person('3.5', { Wizard: 20 }, { int });
    const { levels } = sheetRulesOf(who).casters(who)[0]!;
    expect(levels.map(({ perDay }) => perDay.value - 4).join('')).toBe(bonus);
  });

  test('Owl’s Wisdom moves the DCs and gives no bonus spells', () => {
    const first = (who: Stats) => spellLevels(who)[1];
    expect(first(cleric)).toMatchObject({ allowances: ['5 + 1 domain a day · DC 15'], room: 6 });
    expect(first(under(cleric, "Owl's Wisdom"))?.allowances).toEqual([
      '5 + 1 domain a day · DC 17†',
    ]);
  });

  test('the domain slot takes only a domain spell', () => {
    const lacks = (text: string) =>
      spellLevels({
        ...cleric,
        sheet: pasted(cleric, SPELLS, spellPicks(cleric, D20, []), text),
      })[1]?.lacksDomainSpell;
    expect(['Bless x5', 'Bless x6', 'Bless x5, Sanctuary (D)'].map(lacks)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('negative levels take the highest spells', () => {
    const drained = [1, 2, 3].reduce((who) => under(who, 'Negative level'), cleric);
    expect(perDay(drained)).toEqual(['6 5 4 2 0']);
  });

  test('a specialist has a slot more, and a low score is named', () => {
    expect(spellLevels(person('3.5', { Evoker: 5 }, { int: 12 }))[3]?.allowances).toEqual([
      '1 + 1 school a day · DC 14 · Needs Int 13',
    ]);
  });

  test('a prestige class raises the caster level', () => {
    expect(casterLevel(person('3.5', { Wizard: 7, Loremaster: 3 })).value).toBe(10);
  });

  test('a sorcerer casts from slots that nobody typed, until they run out', () => {
    const spell = { ...SPELLS.fresh('s', 'Sleep'), prepared: 0 };
    let who = person('3.5', { Sorcerer: 1 }, { cha: 16 });
    const cost = () => castCost(slotsOf(who), spell)!;
    for (const left of [4, 3, 2, 1]) {
      expect(leftOf(who.sheet, cost())).toBe(left);
      who = { ...who, sheet: spend(who.sheet, cost()) };
    }
    expect(() => spend(who.sheet, cost())).toThrow('No slot');
    expect(leftOf(renew(who.sheet), cost())).toBe(4);
  });
});
