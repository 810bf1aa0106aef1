// Giving an older row another name.
import { describe, expect, test } from 'vitest';
import { featPicks } from '../../editions/d20/featPicks';
import { sheetRulesOf } from '../../editions/sheetRules';
import { bonusOf } from '../../sheet/bonuses/bonus';
import type { Item } from '../../sheet/items/schema';
import { FEATURES, GEAR } from '../../sheet/lists';
import type { Stats } from '../../sheet/sheet';
import { values } from '../testing/people';
import { D20, pasted, person, renamed } from '../testing/picking';
import { gearPicks } from './items';

const bare = person('3.5', { Fighter: 6 }, { str: 16, dex: 16 });
const picks = gearPicks(bare, D20);
const LUCK = bonusOf(['initiative', 1, 'luck']);

function having(names: string, first: Partial<Item> = {}): Stats {
  const sheet = pasted(bare, GEAR, picks, names);
  return { ...bare, sheet: { ...sheet, gear: sheet.gear.with(0, { ...sheet.gear[0], ...first }) } };
}
function withFeats(who: Stats, names: string): Stats {
  return { ...who, sheet: pasted(who, FEATURES.d20, featPicks(who, D20), names) };
}
const attacks = (who: Stats) =>
  sheetRulesOf(who)
    .attacks(who)
    .map(({ toHit, damages }) => `${toHit.text} ${damages[0].text}`);

describe.each(['tapped', 'typed'] as const)('when the name is %s', (how) => {
  const change = (who: Stats, from: string, to: string) =>
    renamed(who, GEAR, picks, [from, to], how);

  test('a better longsword adds 1 to hit and to damage, beside Focus and Specialization', () => {
    const feats = 'Weapon Focus (longsword), Weapon Specialization (longsword)';
    const who = withFeats(having('Longsword +1'), feats);
    expect(attacks(who)).toEqual(['+11 1d8+6']);
    expect(attacks(change(who, 'Longsword +1', 'Longsword +2'))).toEqual(['+12 1d8+7']);
  });

  test('another plus keeps all that the player gave it', () => {
    const weapon = { type: 'Longsword', kind: 'melee', damage: '2d6', extra: '1d6 fire' } as const;
    const who = having('Longsword +1', { weapon, weight: 3, notes: 'Glows', bonuses: [LUCK] });
    expect(change(who, 'Longsword +1', 'Longsword +2').sheet.gear).toEqual([
      { ...who.sheet.gear[0], name: 'Longsword +2' },
    ]);
  });

  test('a better cloak swaps its bonus, and keeps the player’s own', () => {
    const bonuses = [LUCK, bonusOf(['saves', 1, 'resistance'])];
    const who = change(
      having('Cloak of resistance +1', { bonuses }),
      'Cloak of resistance +1',
      'Cloak of resistance +2',
    );
    expect(who.sheet.gear[0].bonuses).toEqual([bonusOf(['saves', 2, 'resistance']), LUCK]);
    expect(values(sheetRulesOf(who).saves(who))).toEqual([8, 7, 4]);
  });

  test('an amulet +4 made +6 is the same amulet', () => {
    const who = having('Amulet of health +4', { weight: 2 });
    expect(change(who, 'Amulet of health +4', 'Amulet of health +6').sheet.gear).toMatchObject([
      { weight: 2, bonuses: [{ amount: 6 }] },
    ]);
  });

  test('something else leaves none of the old figures, and keeps its count and place', () => {
    const own = { quantity: 3, place: 'left' } as const;
    for (const old of ['Dagger', 'Breastplate', 'Cloak of resistance +1']) {
      const who = change(having(old, { ...own, charges: 4, casterLevel: 5 }), old, 'Arrows');
      expect(who.sheet.gear).toEqual(having('Arrows', own).sheet.gear);
    }
  });

  test('a worn thing that becomes armor takes the other suit off', () => {
    const who = change(having('Buckler, Breastplate'), 'Buckler', 'Full plate');
    expect(who.sheet.gear.map(({ place }) => place)).toEqual(['worn', 'carried']);
  });

  test('a feat follows the weapon in its brackets', () => {
    const who = withFeats(having('Longsword, Dagger'), 'Weapon Focus (longsword)');
    const names: [string, string] = ['Weapon Focus (longsword)', 'Weapon Focus (dagger)'];
    expect(attacks(who)).toEqual(['+10 1d8+3', '+9 1d4+3']);
    expect(attacks(renamed(who, FEATURES.d20, featPicks(who, D20), names, how))).toEqual([
      '+9 1d8+3',
      '+10 1d4+3',
    ]);
  });
});

test('a name of the player’s own keeps every figure', () => {
  const who = having('Cloak of resistance +1');
  expect(
    renamed(who, GEAR, picks, ['Cloak of resistance +1', 'Mother’s shawl'], 'typed').sheet.gear,
  ).toEqual([{ ...who.sheet.gear[0], name: 'Mother’s shawl' }]);
});

test('a cursed ring is not taken for the good one', () => {
  expect(having('Ring of protection -1').sheet.gear).toMatchObject([
    { name: 'Ring of protection −1', bonuses: [{ amount: -1 }] },
  ]);
});
