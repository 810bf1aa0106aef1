import { expect, test } from 'vitest';
import { levelText } from '../sheet/classes';
import { readClassList } from './classNotation';

test.each([
  ['Fighter 5, Rogue 4', 'Fighter 5|Rogue 4'],
  ['Ftr5/Rog4', 'Fighter 5|Rogue 4'],
  ['fighter 5 rogue 4', 'Fighter 5|Rogue 4'],
  ['Fighter 5 and Rogue 4', 'Fighter 5|Rogue 4'],
  ['Fighter/Thief 4/5', 'Fighter 4|Thief 5'],
  ['Fighter/Thief (4/5)', 'Fighter 4|Thief 5'],
  ['F/M-U/T 3/3/4', 'Fighter 3|Magic-User 3|Thief 4'],
  ['4th/5th level fighter/thief', 'Fighter 4|Thief 5'],
  ['7th-level cleric', 'Cleric 7'],
  ['Level 7 Cleric of Pelor', 'Cleric of Pelor 7'],
  ['Magic-User, level 9', 'Magic-User 9'],
  ['Cleric (Sun/Healing) 7', 'Cleric (Sun/Healing) 7'],
  ['Wiz 5 (evoker) / Mystic Theurge 2', 'Wizard (evoker) 5|Mystic Theurge 2'],
  ['5 Thief', 'Thief 5'],
])('%s is %s', (typed, meant) => {
  expect(readClassList(typed)?.map(levelText).join('|')).toBe(meant);
});

test.each(['', '5', 'Fighter', 'Fighter/Rogue 9', 'Fighter 4/5', 'Fighter 100', 'Fighter 1.5'])(
  '“%s” does not give each class a level',
  (typed) => {
    expect(readClassList(typed)).toBeNull();
  },
);
