// From jodaf/quilvyn-oldschool (Q), an-jack511/adnd1e-cn (C), greenwh/Placeholder5 (G) and the
// rules_1e.js of a public "1e character creator" (U).
// Two agree on: spells a day (Q, U), but for those below, and what Strength adds to a load (C, U).
// One gives: the bard, the illusionist from level 8 and the ranger's magic-user spells at 12 and 14 (Q);
// bonus spells, the least Intelligence and the four loads (U); the least Wisdom (G).
import { onDemand } from '../../common/onDemand';
import type { AdndTables } from '../adnd/tables';

const WISDOM_BONUS = [[13, 14], [15, 16], [17], [18]];

/** The four limits for a Strength that adds so many pounds. */
function adding(from: number, pounds: number): [number, ...number[]] {
  return [from, ...[35, 70, 105, 150].map((limit) => limit + pounds)];
}

// prettier-ignore
export const ADND1_TABLES: AdndTables = {
  catalog: onDemand(async () => (await import('./catalog')).CATALOG),
  casting: [
    {
      name: 'Cleric', names: /cleric|priest/i, list: 'Cleric', bonus: WISDOM_BONUS, needs: ['wis', [0, 0, 0, 0, 0, 17, 18]],
      steps: [
        [1, 2, 4, 9, 11, 12, 15, 17, 19], [3, 4, 5, 9, 12, 13, 15, 17, 19], [5, 6, 8, 11, 12, 13, 15, 17, 19],
        [7, 8, 10, 13, 14, 16, 18, 20, 21], [9, 10, 14, 15, 16, 18, 20, 21, 22], [11, 12, 16, 18, 20, 21, 23, 24, 26],
        [16, 19, 22, 25, 27, 28, 29],
      ],
    },
    {
      name: 'Druid', names: /druid/i, list: 'Druid', bonus: WISDOM_BONUS,
      steps: [
        [1, 1, 3, 4, 9, 13], [2, 3, 5, 7, 11, 14], [3, 4, 7, 12, 13, 14], [6, 8, 10, 12, 13, 14], [9, 10, 12, 13, 14],
        [11, 12, 13, 14], [12, 13, 14],
      ],
    },
    {
      name: 'Magic-User', names: /\bmage\b|wizard|magic.?user/i, list: 'Magic-User', needs: ['int', [9, 9, 9, 9, 10, 12, 14, 16, 18]],
      steps: [
        [1, 2, 4, 5, 13, 26, 29], [3, 4, 7, 10, 13, 26, 29], [5, 6, 8, 11, 13, 26, 29], [7, 8, 11, 12, 15, 26, 29],
        [9, 10, 11, 12, 15, 27], [12, 13, 16, 20, 22, 27], [14, 16, 17, 21, 23, 27], [16, 17, 19, 21, 23, 28],
        [18, 20, 22, 24, 25, 28],
      ],
    },
    {
      name: 'Illusionist', names: /illusionist/i, list: 'Illusionist',
      steps: [
        [1, 2, 4, 5, 9, 24, 26], [3, 4, 6, 10, 12, 24, 26], [5, 7, 9, 12, 16, 24, 26], [8, 9, 11, 15, 17, 24, 26],
        [10, 11, 16, 19, 21, 25], [12, 13, 18, 21, 22, 25], [14, 15, 20, 22, 23, 25],
      ],
    },
    { name: 'Paladin', names: /paladin/i, list: 'Cleric', steps: [[9, 10, 14], [11, 12, 16], [13, 17, 18], [15, 19, 20]] },
    { name: 'Ranger (druid)', names: /ranger/i, list: 'Druid', steps: [[8, 10], [12, 14], [16, 17]] },
    { name: 'Ranger (magic-user)', names: /ranger/i, list: 'Magic-User', steps: [[9, 11], [13, 15]] },
    {
      name: 'Bard', names: /\bbard/i, list: 'Druid',
      steps: [[1, 2, 3, 16, 19], [4, 5, 6, 17, 21], [7, 8, 9, 18, 22], [10, 11, 12, 19, 23], [13, 14, 15, 20, 23]],
    },
  ],
  // No source that we read goes past 18/00, so a giant's Strength keeps that figure.
  loads: {
    kinds: [['Normal load', 1, 1], ['Heavy load', 3, 4], ['Very heavy load', 1, 2], ['Encumbered', 1, 4]],
    byScore: [
      adding(3, -35), adding(4, -25), adding(6, -15), adding(8, 0), adding(12, 10), adding(14, 20), adding(16, 35),
      adding(17, 50), adding(18, 75), adding(19, 300),
    ],
    byPercentile: [adding(1, 100), adding(51, 125), adding(76, 150), adding(91, 200), adding(100, 300)],
  },
};
