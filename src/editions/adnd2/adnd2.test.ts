import { expect, test } from 'vitest';
import { person, savesOf, sheetWith, stats, values } from '../../character/testing/people';
import { attackNumbers } from '../../sheet/attacks';
import { withOverride } from '../../sheet/derived';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { adjustments, adndAbility, survivalChances } from '../adnd/abilities';
import { thac0 } from '../adnd/classes';
import { proficiencyTarget } from '../adnd/proficiencies';
import { armorClass } from '../editions';
import { attack } from '../sampleRows';
import { sheetRulesOf } from '../sheetRules';
import { ADND2 } from './figures';

const saves = (classes: string) =>
  values(savesOf(stats(person(classes), EMPTY_SHEET, 'adnd'))).join('/');

test.each([
  [
    'Fighter',
    '0: 16/18/17/20/19; 1-2: 14/16/15/17/17; 3-4: 13/15/14/16/16; 5-6: 11/13/12/13/14; 7-8: 10/12/11/12/13; 9-10: 8/10/9/9/11; 11-12: 7/9/8/8/10; 13-14: 5/7/6/5/8; 15-16: 4/6/5/4/7; 17-30: 3/5/4/4/6',
  ],
  [
    'Cleric',
    '1-3: 10/14/13/16/15; 4-6: 9/13/12/15/14; 7-9: 7/11/10/13/12; 10-12: 6/10/9/12/11; 13-15: 5/9/8/11/10; 16-18: 4/8/7/10/9; 19-30: 2/6/5/8/7',
  ],
  [
    'Thief',
    '1-4: 13/14/12/16/15; 5-8: 12/12/11/15/13; 9-12: 11/10/10/14/11; 13-16: 10/8/9/13/9; 17-20: 9/6/8/12/7; 21-30: 8/4/7/11/5',
  ],
  [
    'Mage',
    '1-5: 14/11/13/15/12; 6-10: 13/9/11/13/10; 11-15: 11/7/9/11/8; 16-20: 10/5/7/9/6; 21-30: 8/3/5/7/4',
  ],
])('a %s saves by the table at every level', (name, table) => {
  for (const band of table.split('; ')) {
    const [levels, figures] = band.split(': ');
    const [from, to = from] = levels.split('-').map(Number);
    for (let level = from; level <= to; level++) expect(saves(`${name} ${level}`)).toBe(figures);
  }
});

test.each([
  [
    ['Fighter', 'PALADIN', 'ranger'],
    [20, 19, 18, 17, 16, 15, 14, 13, 12, 11],
  ],
  [
    ['Cleric', 'druid'],
    [20, 20, 20, 18, 18, 18, 16, 16, 16, 14],
  ],
  [
    ['Thief', 'bard'],
    [20, 20, 19, 19, 18, 18, 17, 17, 16, 16],
  ],
  [
    ['Mage', 'Magic-User', 'illusionist', 'Invoker'],
    [20, 20, 20, 19, 19, 19, 18, 18, 18, 17],
  ],
])('%j share a THAC0', (names, figures) => {
  for (const name of names) {
    expect(
      values(
        figures.map((_, at) =>
          thac0(stats(person(`${name} ${at + 1}`), EMPTY_SHEET, 'adnd'), ADND2),
        ),
      ),
    ).toEqual(figures);
  }
});

test('a multi-class character takes the best of each figure', () => {
  expect(saves('Fighter 5 / Mage 4')).toBe('11/11/12/13/12');
  expect(saves('Fighter/Mage 5')).toBe('11/11/12/13/12');
  expect(thac0(stats(person('Fighter 5 / Mage 4'), EMPTY_SHEET, 'adnd'), ADND2).working).toBe(
    'The best of Fighter 5 (warrior): 16; Mage 4 (wizard): 19',
  );
});

test('an unknown class counts as level 0 and says so, unless it is marked a warrior', () => {
  expect(saves('Psionicist 9')).toBe('16/18/17/20/19');
  const unknown = thac0(stats(person('Psionicist 9'), EMPTY_SHEET, 'adnd'), ADND2);
  expect(unknown.value).toBe(20);
  expect(unknown.working).toContain('No table for Psionicist 9');
  expect(
    thac0(stats(person('Cavalier 9', { warrior: true }), EMPTY_SHEET, 'adnd'), ADND2).value,
  ).toBe(12);
});

test.each([
  ['Fighter 1', 18, 7, '18/07', 1, 3],
  ['Fighter 1', 18, 76, '18/76', 2, 4],
  ['Fighter 1', 18, 100, '18/00', 3, 6],
  ['Cleric 1', 18, 100, '18', 1, 2],
  ['Fighter 1', 17, 100, '17', 1, 1],
])('%s with Strength %i and percentile %i has %s', (classes, str, percentile, text, ...bonuses) => {
  const sheet = sheetWith({ abilities: { str }, adnd: { exceptionalStrength: percentile } });
  const { hit, damage } = adjustments(stats(person(classes), sheet, 'adnd'), ADND2);
  expect(adndAbility(stats(person(classes), sheet, 'adnd'), 'str').text).toBe(text);
  expect(values([hit, damage])).toEqual(bonuses);
});

test('a shield, Dexterity and magic all lower Armor Class', () => {
  const sheet = sheetWith({ abilities: { dex: 16 }, adnd: { armor: 3, shield: 1, acBonus: 2 } });
  expect(armorClass(stats(person(), sheet, 'adnd')).working).toBe(
    'armor 3 − shield 1 − Dex 2 − other 2 = −2',
  );
});

test('the shock override is the character’s, and leaves resurrection alone', () => {
  expect(
    values(survivalChances(stats(person('', { con: 15 }), EMPTY_SHEET, 'adnd'), ADND2)),
  ).toEqual([90, 94]);
  expect(
    survivalChances(stats(person('', { con: 15, shock: 91 }), EMPTY_SHEET, 'adnd'), ADND2),
  ).toMatchObject([
    { text: '91%', computed: 90, overridden: true },
    { text: '94%', overridden: false },
  ]);
});

test('an overridden THAC0 reaches the attack roll until it is cleared', () => {
  const sheet = withOverride(sheetWith({ abilities: { str: 17, dex: 17 } }), 'adnd.thac0', 9);
  const numbers = attackNumbers(
    stats(person('Fighter 3'), sheet, 'adnd'),
    attack('Axe', 'thrown', '1d6'),
  );
  expect(numbers.swings).toMatchObject([{ check: { thac0: 9, bonus: 3 } }]);
  expect(numbers.damages[0]?.text).toBe('1d6+1');
  expect(
    thac0(stats(person('Fighter 3'), withOverride(sheet, 'adnd.thac0', null), 'adnd'), ADND2).value,
  ).toBe(18);
});

test('proficiencies and abilities are rolled under, and ignore 3.5’s ability damage', () => {
  const sheet = sheetWith({ abilities: { wis: 15 } });
  const riding = { id: 'r', name: 'Riding', ability: 'wis', modifier: 3 } as const;
  expect(proficiencyTarget(stats(person(), sheet, 'adnd'), riding).check).toMatchObject({
    kind: 'under',
    target: 18,
  });
  expect(
    sheetRulesOf({ edition: 'adnd' }).ability(
      stats(person('', { conDamage: 4 }), sheet, 'adnd'),
      'con',
    ).check,
  ).toMatchObject({
    kind: 'under',
    target: 10,
  });
});
