// Spells a day: jodaf/quilvyn-oldschool and mcarosio80/adndtk agree on every figure.
// Loads: the AD&D 2E Revised sheet in Roll20/roll20-character-sheets, and adndtk (in kilograms) to
// Strength 20. Bonus spells and the least Intelligence are that sheet's alone, though to a score of
// 18 first edition's are the same. The least Wisdom is taken from first edition.
// The steps between the loads are those of Player's Option, and their movement the Player's Handbook's.
import { onDemand } from '../../common/onDemand';
import { PRIEST, WIZARD } from '../../sheet/classes';
import type { AdndTables } from '../adnd/tables';

/** Ruling: for a Strength that the book's table of loads leaves out, the steps are equal. */
function evenly(from: number, least: number, most: number): [number, ...number[]] {
  return [from, ...[0, 1, 2, 3, 4].map((step) => least + Math.floor(((most - least) * step) / 4))];
}

// prettier-ignore
export const ADND2_TABLES: AdndTables = {
  catalog: onDemand(async () => (await import('./catalog')).CATALOG),
  casting: [
    {
      name: 'Priest', names: PRIEST, list: 'Priest', needs: ['wis', [0, 0, 0, 0, 0, 17, 18]],
      steps: [
        [1, 2, 4, 9, 11, 12, 16, 18, 19], [3, 4, 5, 9, 12, 13, 16, 18, 19], [5, 6, 8, 11, 12, 13, 16, 18, 20],
        [7, 8, 10, 13, 14, 15, 17, 18], [9, 10, 14, 15, 17, 18, 20], [11, 12, 16, 18, 20], [14, 17],
      ],
      bonus: [[13, 14, 19, 23], [15, 16, 20], [17, 19, 21], [18, 20, 22], [21, 22, 24], [23, 24, 25], [25]],
    },
    {
      name: 'Wizard', names: WIZARD, list: 'Wizard', hasSpecialists: true, needs: ['int', [9, 9, 9, 9, 10, 12, 14, 16, 18]],
      steps: [
        [1, 2, 4, 5, 13], [3, 4, 7, 10, 13], [5, 6, 8, 11, 13], [7, 8, 11, 12, 15], [9, 10, 11, 12, 15],
        [12, 13, 16, 20], [14, 16, 17], [16, 17, 19], [18, 20],
      ],
    },
    {
      name: 'Bard', names: /\bbard/i, list: 'Wizard',
      steps: [[2, 3, 5, 16], [4, 6, 8, 17], [7, 9, 11, 18], [10, 12, 14, 19], [13, 15, 17, 20], [16, 18, 20]],
    },
    { name: 'Paladin', names: /paladin/i, list: 'Priest', steps: [[9, 10, 14], [11, 12, 16], [13, 16, 17], [15, 19, 20]] },
    { name: 'Ranger', names: /ranger/i, list: 'Priest', steps: [[8, 9, 13], [10, 11, 15], [12, 14, 16]] },
  ],
  loads: {
    kinds: [['Unencumbered', 1, 1], ['Light load', 2, 3], ['Moderate load', 1, 2], ['Heavy load', 1, 3], ['Severe load', 0, 1]],
    byScore: [
      evenly(1, 1, 3), evenly(2, 1, 5), [3, 5, 6, 7, 9, 10], [4, 10, 13, 16, 19, 25], [6, 20, 29, 38, 46, 55],
      [8, 35, 50, 65, 80, 90], [10, 40, 58, 76, 96, 115], [12, 45, 69, 93, 117, 140], [14, 55, 85, 115, 145, 170],
      [16, 70, 100, 130, 160, 195], [17, 85, 121, 157, 193, 220], [18, 110, 149, 188, 227, 255],
      evenly(19, 485, 640), evenly(20, 535, 700), evenly(21, 635, 810), evenly(22, 785, 970), evenly(23, 935, 1130),
      evenly(24, 1235, 1440), evenly(25, 1535, 1750),
    ],
    byPercentile: [
      [1, 135, 174, 213, 252, 280], [51, 160, 199, 238, 277, 305], [76, 185, 224, 263, 302, 330],
      [91, 235, 274, 313, 352, 380], [100, 335, 374, 413, 452, 480],
    ],
  },
};
