// Experience: mcarosio80/adndtk and ADnD-Chaos-Forge/chaos-forge agree. Thief skills: adndtk,
// PointFrankRange/adnd2e-foundryvtt and jodaf/quilvyn-oldschool. The ranger's limit of 99, and what
// armor does to a ranger, are from the Ranger's Handbook alone.
import { WIZARD } from '../../sheet/classes';
import { WARRIOR_ATTACKS, type AdndTables, type ThiefTable } from '../adnd/tables';

const PADDED = [-30, -10, -10, -20, -20, -10, -30, 0];
const CHAIN = [-25, -10, -10, -15, -15, -5, -25, 0];

/** Ruling: a bard may wear scale mail, and it hinders as chain mail does. */
const ARMOR: ThiefTable['armor'] = {
  None: [5, 0, 0, 10, 5, 0, 10, 0],
  Leather: [],
  Padded: PADDED,
  'Studded leather': PADDED,
  Hide: PADDED,
  'Elven chain mail': [-20, -5, -5, -10, -10, -5, -20, 0],
  'Ring mail': CHAIN,
  'Scale mail': CHAIN,
  'Chain mail': CHAIN,
};

const LIGHT = ['None', 'Leather', 'Padded', 'Studded leather'];

const THIEF: ThiefTable = {
  base: [[1, 15, 10, 5, 10, 5, 15, 60, 0]],
  armor: ARMOR,
  allows: [...LIGHT, 'Elven chain mail'],
  most: 95,
  points: { first: 60, each: 30, halfToOne: true },
};

const BARD: ThiefTable = {
  base: [[1, 10, null, null, null, null, 20, 50, 5]],
  armor: ARMOR,
  allows: Object.keys(ARMOR),
  most: 95,
  points: { first: 20, each: 15 },
};

// prettier-ignore
const RANGER: ThiefTable = {
  base: [
    [1, null, null, null, 15, 10], [2, null, null, null, 21, 15], [3, null, null, null, 27, 20],
    [4, null, null, null, 33, 25], [5, null, null, null, 40, 31], [6, null, null, null, 47, 37],
    [7, null, null, null, 55, 43], [8, null, null, null, 62, 49], [9, null, null, null, 70, 56],
    [10, null, null, null, 78, 63], [11, null, null, null, 86, 70], [12, null, null, null, 94, 77],
    [13, null, null, null, 99, 85], [14, null, null, null, 99, 93], [15, null, null, null, 99, 99],
  ],
  armor: ARMOR,
  allows: LIGHT,
  most: 99,
};

// prettier-ignore
export const CLASSES: AdndTables['classes'] = [
  {
    name: 'Fighter', names: /fighter|warrior/i, group: 'warrior', prime: ['str'], eachLater: 250000,
    experience: [2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000],
    attacks: WARRIOR_ATTACKS,
  },
  {
    name: 'Paladin', names: /paladin/i, group: 'warrior', prime: ['str', 'cha'], eachLater: 300000,
    experience: [2250, 4500, 9000, 18000, 36000, 75000, 150000, 300000],
    attacks: WARRIOR_ATTACKS, turningLag: 2,
  },
  {
    name: 'Ranger', names: /ranger/i, group: 'warrior', prime: ['str', 'dex', 'wis'], eachLater: 300000,
    experience: [2250, 4500, 9000, 18000, 36000, 75000, 150000, 300000],
    attacks: WARRIOR_ATTACKS, thief: RANGER,
  },
  {
    name: 'Cleric', names: /cleric|priest/i, group: 'priest', prime: ['wis'], eachLater: 225000,
    experience: [1500, 3000, 6000, 13000, 27500, 55000, 110000, 225000],
    turningLag: 0,
  },
  // A hierophant, from level 17, counts experience from 0 again.
  {
    name: 'Druid', names: /druid/i, group: 'priest', prime: ['wis', 'cha'],
    experience: [
      2000, 4000, 7500, 12500, 20000, 35000, 60000, 90000, 125000, 200000, 300000, 750000, 1500000, 3000000, 3500000,
      500000, 1000000, 1500000, 2000000,
    ],
  },
  {
    name: 'Thief', names: /thief|rogue|assassin/i, group: 'rogue', prime: ['dex'], eachLater: 220000,
    experience: [1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000],
    backstabs: true, thief: THIEF,
  },
  {
    name: 'Bard', names: /\bbard/i, group: 'rogue', prime: ['dex', 'cha'], eachLater: 220000,
    experience: [1250, 2500, 5000, 10000, 20000, 40000, 70000, 110000, 160000, 220000],
    thief: BARD,
  },
  {
    name: 'Mage', names: WIZARD, group: 'wizard', prime: ['int'], eachLater: 375000,
    experience: [2500, 5000, 10000, 20000, 40000, 60000, 90000, 135000, 250000, 375000],
  },
];
