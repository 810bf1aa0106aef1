// Races are from the 3.5 System Reference Document. Starting gold and wealth by level are not in
// it, and are the core rulebooks' figures (Wizards of the Coast). The kits are our own.
import type { Kit, Making } from '../../sheet/making';
import { PRICES } from './lists/prices';

// prettier-ignore
const WEALTH_FROM_LEVEL_2 = [
  900, 2700, 5400, 9000, 13_000, 19_000, 27_000, 36_000, 49_000, 66_000, 88_000, 110_000, 150_000, 200_000, 260_000,
  340_000, 440_000, 580_000, 760_000,
];

const HEAVY_ARMOR =
  'Full plate|Banded mail|Breastplate|Chainmail|Scale mail|Studded leather|Leather';
const LIGHT_ARMOR = 'Chain shirt|Studded leather|Leather';
const SHIELD = 'Heavy steel shield|Heavy wooden shield';
const SLING = 'Sling+Sling bullets';
const CROSSBOW = `Light crossbow+Crossbow bolts|${SLING}`;
const BOW = `Longbow+Arrows|Shortbow+Arrows|${SLING}`;
const SYMBOL = 'Wooden holy symbol';
const POUCH = 'Spell component pouch';

// prettier-ignore
const KITS = {
  fighter: { weapon: 'Longsword', armor: [HEAVY_ARMOR, SHIELD], spare: [BOW] },
  paladin: { weapon: 'Longsword', armor: [HEAVY_ARMOR, SHIELD], tools: [SYMBOL], spare: [BOW] },
  barbarian: { weapon: 'Greataxe', armor: [`Breastplate|${LIGHT_ARMOR}`], spare: [BOW] },
  ranger: { weapon: 'Longsword', armor: [LIGHT_ARMOR], spare: [BOW, 'Short sword'], light: true },
  cleric: { weapon: 'Heavy mace', armor: [HEAVY_ARMOR, SHIELD], tools: [SYMBOL, POUCH], spare: [CROSSBOW] },
  druid: { weapon: 'Scimitar|Club', armor: ['Hide|Leather', 'Heavy wooden shield'], tools: ['Holly and mistletoe', POUCH], spare: [SLING] },
  monk: { weapon: 'Quarterstaff', tools: ['Unarmed strike'], spare: [SLING], light: true },
  rogue: { weapon: 'Rapier|Short sword', armor: ['Studded leather|Leather'], tools: ['Thieves’ tools'], spare: [`Shortbow+Arrows|${SLING}`], light: true },
  bard: { weapon: 'Rapier|Short sword', armor: [LIGHT_ARMOR], tools: ['Musical instrument', POUCH], spare: [CROSSBOW], light: true },
  sorcerer: { weapon: 'Dagger', tools: [POUCH], spare: [CROSSBOW], light: true },
  wizard: { weapon: 'Quarterstaff', tools: ['Spellbook', POUCH], spare: ['Light crossbow+Crossbow bolts'], light: true },
} satisfies Record<string, Kit>;

// prettier-ignore
export const D20_MAKING: Making = {
  races: {
    Human: {},
    Dwarf: { adjusts: { con: 2, cha: -2 } },
    Elf: { adjusts: { dex: 2, con: -2 } },
    Halfling: { adjusts: { dex: 2, str: -2 } },
    Gnome: { adjusts: { con: 2, str: -2 } },
    'Half-Elf': {},
    'Half-Orc': { adjusts: { str: 2, int: -2, cha: -2 } },
  },
  // No class asks for a score, but a caster needs 11 for a spell of level 1.
  classes: {
    Fighter: { favors: ['str', 'con', 'dex', 'wis'], gold: '6d4x10', kit: KITS.fighter },
    Cleric: { favors: ['wis', 'con', 'str', 'cha'], least: { wis: 11 }, gold: '5d4x10', kit: KITS.cleric },
    Wizard: { favors: ['int', 'dex', 'con', 'wis'], least: { int: 11 }, gold: '3d4x10', kit: KITS.wizard },
    Rogue: { favors: ['dex', 'int', 'con', 'str'], gold: '5d4x10', kit: KITS.rogue },
    Barbarian: { favors: ['str', 'con', 'dex', 'wis'], gold: '4d4x10', kit: KITS.barbarian, alignment: 'Chaotic good' },
    Bard: { favors: ['cha', 'dex', 'con', 'int'], least: { cha: 11 }, gold: '4d4x10', kit: KITS.bard, alignment: 'Chaotic good' },
    Druid: { favors: ['wis', 'con', 'dex', 'str'], least: { wis: 11 }, gold: '2d4x10', kit: KITS.druid, alignment: 'Neutral' },
    Monk: { favors: ['wis', 'dex', 'str', 'con'], gold: '5d4', kit: KITS.monk, alignment: 'Lawful neutral' },
    Paladin: { favors: ['str', 'cha', 'wis', 'con'], gold: '6d4x10', kit: KITS.paladin, alignment: 'Lawful good' },
    Ranger: { favors: ['dex', 'str', 'wis', 'con'], gold: '6d4x10', kit: KITS.ranger },
    Sorcerer: { favors: ['cha', 'dex', 'con', 'wis'], least: { cha: 11 }, gold: '3d4x10', kit: KITS.sorcerer },
  },
  fullFirstDie: true,
  hasExceptionalStrength: false,
  wealth: (level, rolled) => WEALTH_FROM_LEVEL_2[Math.min(level, 20) - 2] ?? rolled,
  prices: PRICES,
  provisions: ['Backpack', 'Waterskin', 'Trail rations'],
  pack: ['Flint and steel', 'Torch', 'Bedroll', 'Hempen rope (50 ft)'],
};
