import { expect, test } from 'vitest';
import { newSkill, skillTotal } from '../editions/d20/skills';
import { armorClass } from '../editions/editions';
import { sheetRulesOf } from '../editions/sheetRules';
import type { EditionName } from '../rules/rulebooks';
import { GEAR } from '../sheet/lists';
import type { Stats } from '../sheet/sheet';
import { effectFrom, templatesOf } from './effects';
import { person, sheetWith, stats } from './testing/people';

/** In 3.5, Str 10 carries 33, 66 and 100 lb. */
function carrying(weight: number, more = {}, classes = '', edition: EditionName = '3.5') {
  const gear = [{ ...GEAR.fresh('sack', 'Sack'), weight }];
  const sheet = sheetWith({ gear, abilities: { str: 10, dex: 18 }, d20: { speed: 30 }, ...more });
  return stats(person(classes), sheet, edition);
}
const movement = (who: Stats) => sheetRulesOf(who).movement(who);
const skill = (who: Stats, name: string) => skillTotal(who, newSkill(name, name));
const figures = (who: Stats) =>
  [movement(who), armorClass(who), ...['Hide', 'Swim', 'Jump'].map((name) => skill(who, name))].map(
    ({ value }) => value,
  );

test.each([
  [33, {}, [30, 14, 4, 0, 0]],
  [34, {}, [20, 13, 1, -6, -9]],
  [67, {}, [20, 11, -2, -12, -12]],
  [101, {}, [5, 10, -2, -12, -18]],
  [34, { speed: 20, armor: 5, maxDex: 2, checkPenalty: 5 }, [20, 17, -1, -10, -11]],
  [67, { speed: 20, armor: 5, maxDex: 2, checkPenalty: 5 }, [20, 16, -2, -12, -12]],
])('%i lb with %j: speed, AC, Hide, Swim and Jump', (weight, d20, expected) => {
  expect(figures(carrying(weight, { d20: { speed: 30, ...d20 } }))).toEqual(expected);
});

test.each([
  ['Dwarf', '', 20, '', 67, 20],
  ['Halfling', '', 20, '', 34, 15],
  ['Halfling', '', 15, '', 34, 15],
  ['Centaur', '', 50, '', 34, 35],
  ['Human', '', 30, 'Full plate', 34, 30],
  ['Human', 'Barbarian 1', 40, '', 34, 30],
  ['Human', 'Barbarian 1', 30, 'Breastplate', 34, 30],
  ['Human', 'Barbarian 1', 30, 'Breastplate', 67, 20],
  ['Human', 'Monk 6', 50, '', 34, 20],
])(
  'a %s %s with speed %i in “%s”, under %i lb, moves %i',
  (race, classes, speed, armorName, weight, slowed) => {
    expect(movement(carrying(weight, { race, d20: { speed, armorName } }, classes)).value).toBe(
      slowed,
    );
  },
);

test('the workings name the load', () => {
  const who = carrying(34);
  expect(movement(who).working).toBe('30 − medium load 10 = 20');
  expect(armorClass(who).working).toContain('Dex (limited by medium load) 3');
  expect(skill(who, 'Hide').working).toContain('− medium load 3');
});

test('an override wins, and Strength from a spell lightens the load', () => {
  const overrides = { 'd20.speed': 30, 'd20.ac': 14, 'd20.skill.Hide': 4 };
  expect(figures(carrying(67, { overrides })).slice(0, 3)).toEqual([30, 14, 4]);
  expect(figures(carrying(67, { overrides: { 'd20.load.Light': 70 } }))).toEqual([30, 14, 4, 0, 0]);
  const who = carrying(34);
  const bull = templatesOf('3.5').find(({ name }) => name.startsWith('Bull'))!;
  const effect = effectFrom(bull, { ...who, level: 5, bearer: who, draw: () => 1 });
  const strong = { ...who, effects: [{ ...effect, id: 'bull' }] };
  expect(figures(strong)).toEqual([30, 14, 4, 2, 2]);
  expect(movement(strong).working).toMatch(/^30 − medium load 10 \+ Bull.s Strength 10 = 30$/);
});

test.each([
  ['adnd', [40, 41, 59, 77, 97, 116], [12, 8, 6, 4, 1, 0]],
  ['adnd1', [35, 36, 71, 106, 151], [12, 9, 6, 3, 0]],
] as const)('in %s, %j lb leave Str 10 a movement of %j', (edition, weights, expected) => {
  const moved = (weight: number) => carrying(weight, { adnd: { movement: 12 } }, '', edition);
  expect(weights.map((weight) => movement(moved(weight)).value)).toEqual(expected);
});

test('a stored override of 2nd edition’s heaviest load still counts', () => {
  const who = carrying(150, { overrides: { 'adnd.load.Encumbered': 200 } }, '', 'adnd');
  expect(sheetRulesOf(who).loads(who).at(-1)).toMatchObject({ label: 'Severe load', value: 200 });
});
