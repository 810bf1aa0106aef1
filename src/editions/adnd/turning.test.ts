import { expect, test } from 'vitest';
import { person } from '../../character/testing/picking';
import { adndTurning } from './turning';

test.each([
  ['adnd', 1, [9], 'Turns nothing'],
  ['adnd', 1, [13, 3, 4], 'Turns 7 undead, up to Zombie'],
  ['adnd', 7, [1, 2, 2], 'Turns 4 undead, up to Shadow, and destroys those up to Zombie'],
  [
    'adnd',
    8,
    [10, 3, 3, 1, 4],
    'Turns 6 undead, up to Mummy, and destroys those up to Ghoul. Of those up to Skeleton, it destroys 11',
  ],
  [
    'adnd1',
    9,
    [20, 2, 3],
    'Turns 2 undead, up to Special, and destroys those up to Wight. Of those up to Zombie, it destroys 9',
  ],
] as const)('in %s, a cleric %i who rolls %j: %s', (edition, level, faces, outcome) => {
  const left: number[] = [...faces];
  expect(adndTurning(person(edition, { Cleric: level }))!.roll(() => left.shift()!).outcome).toBe(
    outcome,
  );
  expect(left).toEqual([]);
});

test('a druid never turns, and a paladin starts at level 3', () => {
  const levels = [{ Druid: 9 }, { Paladin: 2 }, { Paladin: 3 }].map(
    (classes) => adndTurning(person('adnd', classes))?.numbers[0].value,
  );
  expect(levels).toEqual([undefined, undefined, 1]);
});
