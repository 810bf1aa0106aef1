import { expect, test } from 'vitest';
import { newSkill, skillTotal } from '../editions/d20/skills';
import { sheetRulesOf } from '../editions/sheetRules';
import type { EditionName } from '../rules/rulebooks';
import type { Stats } from '../sheet/sheet';
import { person, sheetWith, stats, values } from './testing/people';
import { carrying, under } from './testing/picking';

interface Bearer {
  race?: string;
  classes?: string;
  armor?: string;
  speed?: number;
  edition?: EditionName;
  overrides?: Record<string, number>;
}

/** So many pounds in all. In 3.5, a Medium character of Str 10 carries 33, 66 and 100 lb. */
function laden(weight: number, bearer: Bearer = {}) {
  const { race = '', classes, armor = '', speed = null, edition = '3.5', overrides = {} } = bearer;
  const sheet = sheetWith({ race, overrides, abilities: { str: 10, dex: 18 }, d20: { speed } });
  return carrying(stats(person(classes), sheet, edition), `${armor || 'Loot'} (${weight} lb)`);
}
const movement = (who: Stats) => sheetRulesOf(who).movement(who);
const armorClass = (who: Stats) => sheetRulesOf(who).armorClasses(who)[0]!;
const skill = (who: Stats, name: string) => skillTotal(who, newSkill(name, name));
const figures = (who: Stats) =>
  values([
    movement(who),
    armorClass(who),
    ...['Hide', 'Swim', 'Jump'].map((name) => skill(who, name)),
  ]);

test.each([
  [33, '', [30, 14, 4, 0, 0]],
  [34, '', [20, 13, 1, -6, -9]],
  [67, '', [20, 11, -2, -12, -12]],
  [101, '', [5, 10, -2, -12, -18]],
  [34, 'Chainmail', [20, 17, -1, -10, -11]],
  [67, 'Chainmail', [20, 16, -2, -12, -12]],
])('%i lb with “%s”: speed, AC, Hide, Swim and Jump', (weight, armor, expected) => {
  expect(figures(laden(weight, { armor }))).toEqual(expected);
});

test.each([
  [{ race: 'Dwarf' }, 67, 20],
  [{ race: 'Halfling' }, 34, 15],
  [{ race: 'Halfling', armor: 'Scale mail' }, 34, 15],
  [{ race: 'Centaur', speed: 50 }, 34, 35],
  [{ armor: 'Full plate' }, 34, 20],
  [{ classes: 'Barbarian 1' }, 34, 30],
  [{ classes: 'Barbarian 1', armor: 'Breastplate' }, 34, 30],
  [{ classes: 'Barbarian 1', armor: 'Breastplate' }, 67, 20],
  [{ classes: 'Monk 6' }, 34, 20],
])('%j under %i lb moves %i', (bearer, weight, slowed) => {
  expect(movement(laden(weight, bearer)).value).toBe(slowed);
});

test('the workings name the load', () => {
  const who = laden(34);
  expect(movement(who).working).toBe('30 − medium load 10 = 20');
  expect(armorClass(who).working).toContain('Dex (limited by medium load) 3');
  expect(skill(who, 'Hide').working).toContain('− medium load 3');
});

test('an override wins, and Strength from a spell lightens the load', () => {
  const overrides = { 'd20.speed': 30, 'd20.ac': 14, 'd20.skill.Hide': 4 };
  expect(figures(laden(67, { overrides })).slice(0, 3)).toEqual([30, 14, 4]);
  expect(figures(laden(67, { overrides: { 'd20.load.Light': 70 } }))).toEqual([30, 14, 4, 0, 0]);
  const strong = under(laden(34), "Bull's Strength");
  expect(figures(strong)).toEqual([30, 14, 4, 2, 2]);
  expect(movement(strong).working).toMatch(/^30 − medium load 10 \+ Bull.s Strength 10 = 30$/);
});

test.each([
  ['adnd', [40, 41, 59, 77, 97, 111], [12, 8, 6, 4, 1, 0]],
  ['adnd1', [35, 36, 71, 106, 151], [12, 9, 6, 3, 3]],
] as const)('in %s, %j lb leave Str 10 a movement of %j', (edition, weights, expected) => {
  const moved = (weight: number) => laden(weight, { edition });
  expect(weights.map((weight) => movement(moved(weight)).value)).toEqual(expected);
});

test('a stored override of 2nd edition’s heaviest load still counts', () => {
  const who = laden(150, { overrides: { 'adnd.load.Encumbered': 200 }, edition: 'adnd' });
  expect(sheetRulesOf(who).load(who).limits.at(-1)).toMatchObject({
    label: 'Severe load',
    value: 200,
  });
});
