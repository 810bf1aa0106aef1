import { expect, test } from 'vitest';
import { namesFor, readGroupLine } from './groups';

test.each([
  ['4 ogres, 4d8+11', { name: 'Ogre', count: '4', hitPoints: '4d8+11' }],
  [
    '2x wolves, AC 7, 14 hp, init +2',
    { name: 'Wolf', count: '2', hitPoints: '14', ac: '7', initiative: '+2' },
  ],
  ['Grask, the Unwashed, d8, ac-2', { name: 'Grask, the Unwashed', hitPoints: 'd8', ac: '-2' }],
  ['1 Asmodeus', { name: 'Asmodeus', count: '1' }],
  ['7-headed hydra', { name: '7-headed hydra' }],
  ['3 xorn', { name: 'Xorn', count: '3' }],
])('“%s” is read in one go', (text, line) => {
  expect(readGroupLine(text)).toEqual(line);
});

test('foes are named in the singular', () => {
  const plurals = ['zombies', 'harpies', 'liches', 'lizard men', 'dwarves', 'cyclops', 'horses'];
  expect(plurals.map((plural) => readGroupLine(`2 ${plural}`).name)).toEqual([
    'Zombie',
    'Harpy',
    'Lich',
    'Lizard man',
    'Dwarf',
    'Cyclops',
    'Horse',
  ]);
});

test('numbers carry on, so that no two foes share a name', () => {
  expect(namesFor('Ogre', 1, ['Ogre mage'])).toEqual(['Ogre']);
  expect(namesFor('Ogre', 1, ['Ogre'])).toEqual(['Ogre 2']);
  expect(namesFor('Ogre', 2, ['Ogre 4', 'Rat 9'])).toEqual(['Ogre 5', 'Ogre 6']);
  expect(namesFor('x'.repeat(60), 100, []).at(-1)!.length).toBeLessThanOrEqual(60);
});
