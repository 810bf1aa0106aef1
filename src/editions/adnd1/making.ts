// Minimums, limits and gold: an-jack511/adnd1e-cn, jodaf/quilvyn-oldschool and OSRIC. Prices of gear:
// adnd1e-cn and tunesmith/adnd-combat-tools. Those of arms and armor are the Players Handbook's (TSR).
// The kits are our own. A bard begins as a fighter, and so is not among the classes.
import type { Kit, Making } from '../../sheet/making';

const ANY = Infinity;
const ARMOR = 'Plate mail|Banded mail|Chain mail|Scale mail|Studded leather|Leather';
const SHIELD = 'Large shield|Small wooden shield';
const SLING = 'Sling (bullet) & Sling bullets';

// prettier-ignore
const KITS = {
  warrior: { weapon: 'Long sword', armor: [ARMOR, SHIELD], spare: ['Dagger', 'Short bow & Arrows'] },
  cleric: { weapon: 'Footman’s mace', armor: [ARMOR, SHIELD], tools: ['Wooden holy symbol'] },
  druid: { weapon: 'Scimitar', armor: ['Leather', 'Small wooden shield'], spare: [SLING] },
  wizard: { weapon: 'Dagger', light: true },
  thief: { weapon: 'Short sword', armor: ['Leather'], tools: ['Thieves’ tools'], spare: [SLING], light: true },
  monk: { weapon: 'Quarterstaff', light: true },
} satisfies Record<string, Kit>;

// prettier-ignore
export const ADND1_MAKING: Making = {
  races: {
    Human: {},
    Dwarf: {
      adjusts: { con: 1, cha: -1 }, least: { str: 8, con: 12 }, most: { dex: 17, cha: 16 },
      classes: { Fighter: 9, Thief: ANY, Assassin: 9 },
      multiClasses: ['Fighter/Thief'],
    },
    Elf: {
      adjusts: { dex: 1, con: -1 }, least: { dex: 7, con: 6, int: 8, cha: 8 },
      classes: { Fighter: 7, 'Magic-User': 11, Thief: ANY, Assassin: 10 },
      multiClasses: ['Fighter/Magic-User', 'Fighter/Thief', 'Magic-User/Thief', 'Fighter/Magic-User/Thief'],
    },
    Halfling: {
      adjusts: { str: -1, dex: 1 }, least: { str: 6, dex: 8, con: 10, int: 6 }, most: { dex: 18, wis: 17 },
      classes: { Fighter: 4, Thief: ANY },
      multiClasses: ['Fighter/Thief'],
      lacksExceptionalStrength: true,
    },
    Gnome: {
      least: { str: 6, con: 8, int: 7 },
      classes: { Fighter: 6, Illusionist: 7, Thief: ANY, Assassin: 8 },
      multiClasses: ['Fighter/Illusionist', 'Fighter/Thief', 'Illusionist/Thief'],
    },
    'Half-Elf': {
      least: { dex: 6, con: 6, int: 4 },
      classes: { Fighter: 8, Ranger: 8, Cleric: 5, Druid: ANY, 'Magic-User': 8, Thief: ANY, Assassin: 11 },
      multiClasses: [
        'Cleric/Fighter', 'Cleric/Ranger', 'Cleric/Magic-User', 'Fighter/Magic-User', 'Fighter/Thief',
        'Magic-User/Thief', 'Cleric/Fighter/Magic-User', 'Fighter/Magic-User/Thief',
      ],
    },
    'Half-Orc': {
      adjusts: { str: 1, con: 1, cha: -2 }, least: { str: 6, con: 13 }, most: { str: 18, dex: 17, int: 17, wis: 14, cha: 12 },
      classes: { Fighter: 10, Cleric: 4, Thief: 8, Assassin: ANY },
      multiClasses: ['Cleric/Fighter', 'Cleric/Thief', 'Cleric/Assassin', 'Fighter/Thief', 'Fighter/Assassin'],
    },
  },
  classes: {
    Fighter: { favors: ['str', 'con', 'dex'], least: { str: 9, con: 7 }, gold: '5d4x10', kit: KITS.warrior },
    Cleric: { favors: ['wis', 'con', 'str'], least: { wis: 9 }, gold: '3d6x10', kit: KITS.cleric },
    'Magic-User': { favors: ['int', 'dex', 'con'], least: { int: 9, dex: 6 }, gold: '2d4x10', kit: KITS.wizard },
    Thief: { favors: ['dex', 'con', 'str'], least: { dex: 9 }, gold: '2d6x10', kit: KITS.thief },
    Paladin: {
      favors: ['cha', 'str', 'wis', 'con'], least: { str: 12, con: 9, int: 9, wis: 13, cha: 17 },
      gold: '5d4x10', kit: KITS.warrior, alignment: 'Lawful good',
    },
    Ranger: {
      favors: ['str', 'con', 'wis', 'int'], least: { str: 13, con: 14, int: 13, wis: 14 },
      gold: '5d4x10', kit: KITS.warrior, alignment: 'Neutral good',
    },
    Druid: { favors: ['wis', 'cha', 'con'], least: { wis: 12, cha: 15 }, gold: '3d6x10', kit: KITS.druid, alignment: 'Neutral' },
    Illusionist: { favors: ['int', 'dex', 'con'], least: { int: 15, dex: 16 }, gold: '2d4x10', kit: KITS.wizard },
    Assassin: {
      favors: ['dex', 'str', 'int', 'con'], least: { str: 12, dex: 12, int: 11 },
      gold: '2d6x10', kit: KITS.thief, alignment: 'Neutral evil',
    },
    Monk: {
      favors: ['dex', 'wis', 'str', 'con'], least: { str: 15, dex: 15, con: 11, wis: 15 },
      gold: '5d4', kit: KITS.monk, alignment: 'Lawful neutral',
    },
  },
  decidesWeapons: [KITS.warrior, KITS.cleric, KITS.thief],
  decidesArmor: [KITS.thief, KITS.warrior, KITS.cleric],
  fullFirstDie: false,
  hasExceptionalStrength: true,
  // Ruling: the roll once for each level.
  wealth: (level, rolled) => level * rolled,
  prices: {
    'Bastard sword': 25, 'Battle axe': 5, 'Broad sword': 10, Club: 0, Dagger: 2, Dart: 0.25, 'Footman’s flail': 3,
    'Footman’s mace': 8, Halberd: 9, Hammer: 1, 'Hand axe': 1, 'Heavy crossbow': 20, Javelin: 0.5, 'Light crossbow': 12,
    'Long bow': 60, 'Long sword': 15, 'Morning star': 5, Quarterstaff: 0, Scimitar: 15, 'Short bow': 15,
    'Short sword': 8, 'Sling (bullet)': 0.75, Spear: 1, 'Two-handed sword': 30,
    Padded: 4, Leather: 5, 'Studded leather': 15, 'Ring mail': 30, 'Scale mail': 45, 'Chain mail': 75, 'Splint mail': 80,
    'Banded mail': 90, 'Plate mail': 400, 'Small wooden shield': 1, 'Small shield': 10, 'Large shield': 15,
    Arrows: 2, 'Light quarrels': 1, 'Heavy quarrels': 2, 'Sling bullets': 0.5, Backpack: 2, 'Bullseye lantern': 12, Candle: 0.005,
    Cloak: 0.25, Garlic: 0.025, 'Holy water': 25, 'Hooded lantern': 7, 'Iron rations (1 week)': 5, 'Iron spike': 0.005,
    'Large belt pouch': 1, 'Large sack': 0.08, Oil: 1, 'Pole (10 ft)': 0.015, Quiver: 0.6, 'Rope (50 ft)': 0.2,
    'Scroll case': 0.75, 'Silver holy symbol': 50, 'Small belt pouch': 0.75, 'Small sack': 0.05, 'Small silver mirror': 20,
    'Standard rations (1 week)': 3, 'Thieves’ tools': 30, 'Tinder box': 1, Torch: 0.005, Waterskin: 0.75, Wolvesbane: 0.5,
    'Wooden holy symbol': 0.35,
  },
  bundles: { Arrows: 20, 'Light quarrels': 20, 'Heavy quarrels': 20, 'Sling bullets': 20 },
  provisions: ['Backpack', 'Waterskin', 'Iron rations (1 week)'],
  pack: ['Tinder box', 'Torch & Torch & Torch|Torch', 'Rope (50 ft)'],
};
