import { expect, test } from 'vitest';
import { nextLevel, rollRange } from '../../character/levelUp';
import { person, sheetWith, stats, values } from '../../character/testing/people';
import { carrying } from '../../character/testing/picking';
import { PRESETS } from '../../rules/options';
import { rollCheck } from '../../sheet/rolls';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { addFoes } from '../../table/commands/foes';
import { downBy } from '../../table/commands/truth';
import { setInitiative } from '../../table/commands/turns';
import { turnsOf } from '../../table/fight/turns';
import { Game } from '../../table/testing/game';
import { sheetRulesOf } from '../sheetRules';

const RULES = sheetRulesOf({ edition: 'adnd1' });
const first = (classes: string, sheet = EMPTY_SHEET, con = 10) =>
  stats(person(classes, { con }), sheet, 'adnd1');

test.each([
  ['Fighter 2', 20, '14/16/15/17/17', '1'],
  ['Fighter 7', 14, '10/12/11/12/13', '3/2'],
  ['Paladin 13', 8, '3/5/4/3/6', '2'],
  ['Ranger 7', 14, '10/12/11/12/13', '1'],
  ['Cleric 19', 9, '2/6/5/8/7', '1'],
  ['Magic-User 6', 19, '13/9/11/13/10', '1'],
  ['Assassin 9', 16, '11/10/10/14/11', '1'],
  ['Monk 6', 18, '12/12/11/15/13', '1, 3/2'],
])('a %s has THAC0 %i, saves %s and attacks %s', (classes, thac0, saves, rate) => {
  const who = carrying(first(classes), 'Club');
  expect([
    RULES.attacking(who)[0].value,
    values(RULES.saves(who)).join('/'),
    RULES.attacks(who)
      .map(({ aRound }) => aRound)
      .join(', '),
  ]).toEqual([thac0, saves, rate]);
});

test.each([
  ['Ranger 9', 8, null],
  ['Ranger 10', null, 2],
  ['Magic-User 10', 4, null],
  ['Illusionist 10', null, 1],
  ['Monk 3', 4, null],
])('the level after %s rolls a d%s or gives %s', (classes, hitDie, fixed) => {
  expect(nextLevel(person(classes), 'adnd1', 0)).toMatchObject({ hitDie, fixed });
});

test('a ranger’s first level is two dice, each with Con', () => {
  const next = nextLevel(person('Cleric 1', { con: 16 }), 'adnd1', 'Ranger');
  expect([rollRange(next), next.conBonus]).toEqual([{ min: 2, max: 16 }, 4]);
});

test('system shock at Con 15 is 91, on the sheet and in a shock roll', () => {
  expect(RULES.survival(first('', EMPTY_SHEET, 15))[0]!.text).toBe('91%');
  const game = new Game({ ...PRESETS.clark, edition: 'adnd1' }, [
    { name: 'Wyn', maxHp: 9, con: 15 },
  ]);
  game.dm(downBy('Wyn', 0), { dice: [91] });
  expect(game.vitals('Wyn').state.kind).toBe('fair');
});

test('a monk’s Armor Class goes by level, with no Dexterity', () => {
  expect(
    values(RULES.armorClasses(first('Monk 7', sheetWith({ abilities: { dex: 18 } })))),
  ).toEqual([5]);
});

test('a monk’s open hand is an attack without being in the gear', () => {
  expect(RULES.attacks(first('Monk 6'))).toMatchObject([
    { name: 'Open hand', damages: [{ text: '2d4' }] },
  ]);
});

test('a bard saves as a druid, and fights as the fighter that they were', () => {
  const who = first('Fighter 5 / Bard 10');
  expect([RULES.attacking(who)[0].value, RULES.saves(who)[0]!.value]).toEqual([16, 6]);
});

test.each([
  [11, 'hits AC 10 or worse'],
  [19, 'hits AC 2 or worse'],
  [20, 'hits AC −4 or worse'],
])('a first-level thief’s %i %s', (face, outcome) => {
  const [swing] = RULES.attacks(carrying(first('Thief 1'), 'Dagger'))[0]!.swings;
  expect(rollCheck(swing!.check, () => face).outcome).toBe(outcome);
});

test('initiative is a d6 a side, highest first', () => {
  const game = new Game({ ...PRESETS.clark, edition: 'adnd1' }, [
    { name: 'Wyn', maxHp: 9, con: 15 },
  ]);
  game.dm(addFoes({ name: 'Orc', count: 1, hitPoints: '4', ac: 6, initiative: 0 }));
  game.draw = (sides) => sides;
  game.dm(setInitiative({ bySide: true, rerolls: true }, { party: 5 }));
  expect(turnsOf(game.table).map(({ name, score }) => `${name} ${score}`)).toEqual([
    'Orc 6',
    'Wyn 5',
  ]);
});
