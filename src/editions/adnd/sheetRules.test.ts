import { expect, test } from 'vitest';
import { carrying, person, under } from '../../character/testing/picking';
import { PRESETS } from '../../rules/options';
import { rollCheck } from '../../sheet/rolls';
import type { Stats } from '../../sheet/sheet';
import { giveAward } from '../../table/commands/award';
import { addFoes } from '../../table/commands/foes';
import { editSheet } from '../../table/commands/sheet';
import { Game } from '../../table/testing/game';
import { sheetRulesOf } from '../sheetRules';

const RULES = sheetRulesOf({ edition: 'adnd' });

test('what depends on the danger is a note, and is not in the save', () => {
  const dwarf = person(
    'adnd',
    { Cleric: 1 },
    { str: 16, dex: 16, wis: 17 },
    { race: 'Hill dwarf' },
  );
  const [death, , petrification, , spell] = RULES.saves(carrying(dwarf, 'Chain mail +1'));
  expect(death).toMatchObject({ value: 10, notes: ['+3 against poison (Dwarf)'] });
  expect(petrification).toMatchObject({ value: 13, notes: [] });
  expect(spell).toMatchObject({
    working: 'Cleric 1 (priest): 15; 15 − Dwarf 3 = 12',
    notes: [
      '+3 against mental magic (Wis)',
      '+2 to dodge (Dex)',
      '+1 against blows and blasts (magic armor)',
    ],
  });
});

test('an effect is added to the die, and a ring comes off the figure', () => {
  const who = under(carrying(person('adnd', { Mage: 1 }), 'Ring of protection +2'), 'Prayer');
  expect(RULES.saves(who)[0]).toMatchObject({ value: 11, check: { target: 12, bonus: 1 } });
});

test.each([
  ['adnd1', 'd6 (6), needing 3 or less: fails'],
  ['adnd', 'd20 (6), needing 9 or less: passes'],
] as const)('in %s, a door is rolled as %s', (edition, line) => {
  const who = person(edition, { Fighter: 1 }, { str: 16 });
  expect(rollCheck(sheetRulesOf(who).checks(who)[0]!.check, () => 6).line).toBe(
    `Open doors: ${line}`,
  );
});

test('only the strongest can open a locked door', () => {
  const labels = (who: Stats) => RULES.checks(who).map(({ label, text }) => `${label} ${text}`);
  const who = person('adnd', { Fighter: 1 }, { str: 18 });
  expect(labels(who)).toEqual(['Open doors 11 in 20', 'Bend bars, lift gates 16%']);
  expect(labels(carrying(who, 'Girdle of hill giant strength'))).toContain(
    'Open locked doors 8 in 20',
  );
});

test('a worn item says when armor stops it', () => {
  const who = carrying(
    person('adnd', { Thief: 1 }),
    'Leather +1, Cloak of protection +1, Ring of protection +1',
  );
  expect(who.sheet.gear.map((item) => RULES.itemFacts(who, item))).toEqual([
    ['AC 7'],
    ['Does nothing with this armor or shield'],
    ['With magic armor it helps only saves'],
  ]);
});

test('features and daily uses come with their levels', () => {
  const druid = (level: number) => person('adnd', { Druid: level }, { wis: 16, cha: 16 });
  expect(RULES.features(druid(3)).map(({ name }) => name)).toEqual([
    'Druid’s saves',
    'Pass without trace',
    'Prime requisite',
  ]);
  expect([6, 7].map((level) => RULES.classUses(druid(level)))).toEqual([
    [],
    [{ name: 'Shapechange', perDay: 3 }],
  ]);
});

test('a class at its highest level has no next one', () => {
  const who = person('adnd1', { Monk: 17 });
  expect(sheetRulesOf(who).nextLevels(who)).toEqual([]);
});

test('a fight’s experience is a tenth more for a prime requisite of 16, and none for a class that was left', () => {
  const classes = [
    { name: 'Cleric', level: 2, experience: 0, former: true },
    { name: 'Fighter', level: 1, experience: 0 },
    { name: 'Thief', level: 1, experience: 0 },
  ];
  const game = new Game(PRESETS.clark, [{ name: 'Wyn', maxHp: 9, con: 15, classes }]);
  game.dm(
    editSheet('Wyn', 'scores', (sheet) => ({
      ...sheet,
      abilities: { ...sheet.abilities, str: 15, dex: 16 },
    })),
  );
  game.dm(addFoes({ name: 'Orc', count: 1, hitPoints: '4', ac: 6, initiative: 0 }));
  game.dm(giveAward(['Wyn'], { experience: 1000, challenges: [], coins: [], goldEarns: false }));
  expect(game.viewOf('Wyn').character.classes.map(({ experience }) => experience)).toEqual([
    0, 500, 550,
  ]);
});
