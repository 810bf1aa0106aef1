// The plain figures that the dying and healing rules take from each edition's rulebook.
import { modifier } from './body';
import { ALL_POINTS, type Grade } from './healing/grades';

/** As tables store it. */
export type EditionName = 'adnd' | 'adnd1' | '3.5';

/** Dice notation, which may follow the caster's level. Null where the healer chooses the amount. */
type Points = string | null | ((level: number) => string);

export type SourceRow = [
  id: string,
  name: string,
  kind: 'spell' | 'potion' | 'hands' | 'custom',
  grade: Grade | null,
  points: Points,
];

export interface Rulebook {
  name: string;
  /** The rules that a new table starts with. */
  preset: 'combined' | 'kerrick';
  roundSeconds: number;
  systemShock: (con: number) => number;
  /** What Con adds to each hit die. */
  hitPointBonus: (con: number, warrior: boolean) => number;
  /** Its natural healing is a point for each level a day, and not one point. */
  healsByLevel: boolean;
  sources: SourceRow[];
  /** "a Heal check". */
  firstAidName: string;
}

/** @param figures From Con 1 upwards. The last holds for every higher score. */
export function byCon(figures: number[], con: number): number {
  return figures[Math.min(Math.max(con, 1), figures.length) - 1] ?? 0;
}

// prettier-ignore
const SHOCK_2E = [25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100];
const SHOCK_1E = [35, 35, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 91, 95, 97, 99];
const WARRIOR_HP = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7];
const OTHERS_BEST_HP = 2;

const ADND: Rulebook = {
  name: 'AD&D 2e',
  preset: 'combined',
  roundSeconds: 60,
  systemShock: (con) => byCon(SHOCK_2E, con),
  hitPointBonus: (con, warrior) =>
    Math.min(byCon(WARRIOR_HP, con), warrior ? Infinity : OTHERS_BEST_HP),
  healsByLevel: false,
  sources: [
    ['light', 'Cure Light Wounds', 'spell', 'light', '1d8'],
    ['moderate', 'Cure Moderate Wounds', 'spell', 'light', '1d10+1'],
    ['serious', 'Cure Serious Wounds', 'spell', 'serious', '2d8+1'],
    ['critical', 'Cure Critical Wounds', 'spell', 'critical', '3d8+3'],
    ['heal', 'Heal', 'spell', 'heal', ALL_POINTS],
    ['potion-healing', 'Potion of healing', 'potion', 'light', '2d4+2'],
    ['potion-extra', 'Potion of extra-healing', 'potion', 'critical', '3d8+3'],
    ['hands', 'Lay on hands', 'hands', null, (level) => String(2 * level)],
  ],
  firstAidName: 'a Healing check',
};

function plusLevel(dice: string, most: number): Points {
  return (level) => `${dice}+${Math.min(level, most)}`;
}

export const RULEBOOKS: Record<EditionName, Rulebook> = {
  adnd: ADND,
  adnd1: {
    ...ADND,
    name: 'AD&D 1e',
    systemShock: (con) => byCon(SHOCK_1E, con),
    sources: ADND.sources.filter(([id]) => id !== 'moderate'),
  },
  '3.5': {
    name: 'D&D 3.5',
    preset: 'kerrick',
    roundSeconds: 6,
    // 3.5 has no such figure, so Clark's rule borrows the one that it was written for.
    systemShock: ADND.systemShock,
    hitPointBonus: modifier,
    healsByLevel: true,
    sources: [
      ['minor', 'Cure Minor Wounds', 'spell', 'light', '1'],
      ['light', 'Cure Light Wounds', 'spell', 'light', plusLevel('1d8', 5)],
      ['moderate', 'Cure Moderate Wounds', 'spell', 'light', plusLevel('2d8', 10)],
      ['serious', 'Cure Serious Wounds', 'spell', 'serious', plusLevel('3d8', 15)],
      ['critical', 'Cure Critical Wounds', 'spell', 'critical', plusLevel('4d8', 20)],
      ['heal', 'Heal', 'spell', 'heal', (level) => String(Math.min(10 * level, 150))],
      ['potion-light', 'Potion of cure light wounds', 'potion', 'light', '1d8+1'],
      ['potion-moderate', 'Potion of cure moderate wounds', 'potion', 'light', '2d8+3'],
      ['potion-serious', 'Potion of cure serious wounds', 'potion', 'serious', '3d8+5'],
      ['hands', 'Lay on hands', 'hands', null, null],
    ],
    firstAidName: 'a Heal check',
  },
};
