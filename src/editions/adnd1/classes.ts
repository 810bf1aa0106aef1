// Experience and thief skills: an-jack511/adnd1e-cn, jodaf/quilvyn-oldschool and a public Foundry
// system for first edition agree. Armor's penalties are those of Unearthed Arcana, from the last two.
import { WIZARD } from '../../sheet/classes';
import type { Rows } from '../../sheet/scores';
import { WARRIOR_ATTACKS, type AdndTables, type SkillRow, type ThiefTable } from '../adnd/tables';

// prettier-ignore
const BY_LEVEL: Rows<SkillRow> = [
  [1, 30, 25, 20, 15, 10, 10, 85, null], [2, 35, 29, 25, 21, 15, 10, 86, null], [3, 40, 33, 30, 27, 20, 15, 87, null],
  [4, 45, 37, 35, 33, 25, 15, 88, 20], [5, 50, 42, 40, 40, 31, 20, 90, 25], [6, 55, 47, 45, 47, 37, 20, 92, 30],
  [7, 60, 52, 50, 55, 43, 25, 94, 35], [8, 65, 57, 55, 62, 49, 25, 96, 40], [9, 70, 62, 60, 70, 56, 30, 98, 45],
  [10, 80, 67, 65, 78, 63, 30, 99, 50], [11, 90, 72, 70, 86, 70, 35, 99, 55], [12, 100, 77, 75, 94, 77, 35, 99, 60],
  [13, 105, 82, 80, 99, 85, 40, 99, 65], [14, 110, 87, 85, 99, 93, 40, 99, 70], [15, 115, 92, 90, 99, 99, 50, 99, 75],
  [16, 125, 97, 95, 99, 99, 50, 99, 80], [17, 125, 99, 99, 99, 99, 55, 99, 80],
];

// prettier-ignore
const THIEF: ThiefTable = {
  base: BY_LEVEL,
  armor: {
    None: [], Leather: [],
    Padded: [-30, -10, -10, -20, -20, -10, -30, 0],
    'Studded leather': [-30, -10, -10, -20, -20, -10, -30, 0],
    'Elven chain mail': [-20, -5, -5, -10, -10, -5, -20, 0],
    'Ring mail': [-40, -15, -15, -40, -30, -20, -40, 0],
    'Chain mail': [-40, -15, -15, -40, -30, -20, -40, 0],
    'Scale mail': [-50, -20, -20, -60, -50, -30, -90, 0],
    'Banded mail': [-50, -20, -20, -60, -50, -30, -90, 0],
    'Plate mail': [-75, -40, -40, -80, -75, -50, -99, 0],
  },
};

// prettier-ignore
export const CLASSES: AdndTables['classes'] = [
  {
    name: 'Fighter', names: /fighter|warrior/i, group: 'warrior', prime: ['str'], eachLater: 250000,
    experience: [2001, 4001, 8001, 18001, 35001, 70001, 125001, 250001],
    attacks: WARRIOR_ATTACKS,
  },
  {
    name: 'Paladin', names: /paladin/i, group: 'warrior', prime: ['str', 'wis'], eachLater: 350000,
    experience: [2751, 5501, 12001, 24001, 45001, 95001, 175001, 350001],
    attacks: WARRIOR_ATTACKS, turningLag: 2,
  },
  {
    name: 'Ranger', names: /ranger/i, group: 'warrior', prime: ['str', 'int', 'wis'], eachLater: 325000,
    experience: [2251, 4501, 10001, 20001, 40001, 90001, 150001, 225001, 325001],
    attacks: [[0, 1], [8, 3 / 2], [15, 2]],
  },
  {
    name: 'Cleric', names: /cleric|priest/i, group: 'priest', prime: ['wis'], eachLater: 225000,
    experience: [1501, 3001, 6001, 13001, 27501, 55001, 110001, 225001],
    turningLag: 0,
  },
  {
    name: 'Druid', names: /druid/i, group: 'priest', prime: ['wis', 'cha'],
    experience: [2001, 4001, 7501, 12501, 20001, 35001, 60001, 90001, 125001, 200001, 300001, 750001, 1500001],
  },
  {
    name: 'Illusionist', names: /illusionist/i, group: 'wizard', prime: [], eachLater: 220000,
    experience: [2251, 4501, 9001, 18001, 35001, 60001, 95001, 145001, 220001],
  },
  {
    name: 'Magic-User', names: WIZARD, group: 'wizard', prime: ['int'], eachLater: 375000,
    experience: [2501, 5001, 10001, 22501, 40001, 60001, 90001, 135001, 250001, 375001],
  },
  {
    name: 'Assassin', names: /assassin/i, group: 'rogue', prime: [],
    experience: [
      1501, 3001, 6001, 12001, 25001, 50001, 100001, 200001, 300001, 425001, 575001, 750001, 1000001, 1500001,
    ],
    backstabs: true, thief: { ...THIEF, lag: 2 },
  },
  {
    name: 'Thief', names: /thief|rogue/i, group: 'rogue', prime: ['dex'], eachLater: 220000,
    experience: [1251, 2501, 5001, 10001, 20001, 42501, 70001, 110001, 160001, 220001],
    backstabs: true, thief: THIEF,
  },
  {
    name: 'Monk', names: /\bmonk\b/i, group: 'rogue', prime: [],
    experience: [
      2251, 4751, 10001, 22501, 47501, 98001, 200001, 350001, 500001, 700001, 950001, 1250001, 1750001, 2250001,
      2750001, 3250001,
    ],
    attacksAs: 'priest', thief: { ...THIEF, lacks: ['Pick pockets', 'Read languages'] },
    unarmed: [
      [1, 10, 15, '1d3', 1], [2, 9, 16, '1d4', 1], [3, 8, 17, '1d6', 1], [4, 7, 18, '1d6', 5 / 4],
      [5, 7, 19, '1d6+1', 5 / 4], [6, 6, 20, '2d4', 3 / 2], [7, 5, 21, '2d4+1', 3 / 2], [8, 4, 22, '2d6', 3 / 2],
      [9, 3, 23, '3d4', 2], [10, 3, 24, '2d6+1', 2], [11, 2, 25, '3d4+1', 5 / 2], [12, 1, 26, '4d4', 5 / 2],
      [13, 0, 27, '4d4+1', 5 / 2], [14, -1, 28, '5d4', 3], [15, -1, 29, '6d4', 3], [16, -2, 30, '5d6', 4],
      [17, -3, 32, '8d4', 4],
    ],
  },
  {
    name: 'Bard', names: /\bbard/i, group: 'priest', prime: [],
    experience: [
      2001, 4001, 8001, 16001, 25001, 40001, 60001, 85001, 110001, 150001, 200001, 400001, 600001, 800001, 1000001,
      1200001, 1400001, 1600001, 1800001, 2000001, 2200001, 3000001,
    ],
    attacksAs: null,
  },
];
