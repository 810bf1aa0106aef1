import { expect, test } from 'vitest';
import { aChance, anExperience, aTime, challengesText, someChallenges, someCoins } from './readers';

const READERS = { aTime, aChance, anExperience, someChallenges, someCoins };

test.each([
  ['aTime', '14:30', 870],
  ['aTime', '2.30 p.m.', 870],
  ['aTime', '930', 570],
  ['aTime', '12am', 0],
  ['aTime', '12 PM', 720],
  ['aTime', '7', 420],
  ['aTime', '24:00', undefined],
  ['aTime', '9:75', undefined],
  ['aTime', '', undefined],
  ['aChance', '1 in 6', { chance: 1, sides: 6 }],
  ['aChance', '15 %', { chance: 15, sides: 100 }],
  ['aChance', '7/6', undefined],
  ['aChance', '6', undefined],
  ['anExperience', '1,300 + 16 per hp', '1300 + 16/hp'],
  ['anExperience', '1,200', 1200],
  ['anExperience', '', undefined],
  ['someChallenges', '2 x ½, 3 5', ['1/2', '1/2', '3', '5']],
  ['someChallenges', '', []],
  ['someChallenges', 'ogre', undefined],
  [
    'someCoins',
    '1,200\u00a0gp, 5\u00a0sp',
    [
      ['gp', 1200],
      ['sp', 5],
    ],
  ],
  ['someCoins', '0', []],
  ['someCoins', '1,5 gp', undefined],
  ['someCoins', '5 gp, a ring', undefined],
] as const)('%s reads %j as %j', (name, text, value) => {
  const reading = READERS[name].read(text);
  expect('value' in reading ? reading.value : undefined).toEqual(value);
});

test('like ratings are written together', () => {
  expect(challengesText(['1/2', '3', '1/2'])).toBe('2 × 1/2, 3');
});
