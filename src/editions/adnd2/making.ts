// Minimums, limits, gold and the prices of gear are from the sources that classes.ts names. Prices of
// arms and armor are the Player's Handbook's (TSR). The kits are our own.
import { keysOf } from '../../common/words';
import type { Kit, Making, Scores, StartingClass } from '../../sheet/making';
import type { Ability } from '../../sheet/sheet';

const ANY = Infinity;
const ARMOR = 'Plate mail|Banded mail|Splint mail|Chain mail|Studded leather|Leather';
const SHIELD = 'Medium shield|Small shield';
const SLING = 'Sling (bullet) & Sling bullets';

// prettier-ignore
const KITS = {
  warrior: { weapon: 'Long sword', armor: [ARMOR, SHIELD], spare: ['Dagger', 'Short bow & Flight arrows'] },
  ranger: { weapon: 'Long sword', armor: ['Studded leather|Leather'], spare: ['Short sword', 'Short bow & Flight arrows'] },
  cleric: { weapon: 'Footman’s mace|Warhammer|Club', armor: [ARMOR, SHIELD], tools: ['Holy symbol'] },
  druid: { weapon: 'Scimitar', armor: ['Leather', 'Small shield'], spare: [SLING] },
  wizard: { weapon: 'Quarterstaff', light: true },
  thief: { weapon: 'Short sword', armor: ['Leather'], tools: ['Thieves’ picks'], spare: [`Short bow & Flight arrows|${SLING}`], light: true },
  bard: { weapon: 'Long sword|Short sword', armor: ['Leather'], tools: ['Musical instrument'], spare: [SLING], light: true },
} satisfies Record<string, Kit>;

function wizard(least: Partial<Scores> = {}): StartingClass {
  const favors: Ability[] = ['int', ...keysOf(least), 'dex', 'con'];
  return { favors, least: { int: 9, ...least }, gold: '(1d4+1)x10', kit: KITS.wizard };
}

// prettier-ignore
export const ADND2_MAKING: Making = {
  races: {
    Human: {},
    Dwarf: {
      adjusts: { con: 1, cha: -1 }, least: { str: 8, con: 12 }, most: { dex: 17, cha: 16 },
      classes: { Fighter: 15, Cleric: 10, Thief: 12 },
      multiClasses: ['Fighter/Cleric', 'Fighter/Thief'],
    },
    Elf: {
      adjusts: { dex: 1, con: -1 }, least: { dex: 7, con: 6, int: 8, cha: 8 },
      classes: { Fighter: 12, Ranger: 15, Cleric: 12, Mage: 15, Diviner: 15, Enchanter: 15, Thief: 12 },
      multiClasses: ['Fighter/Mage', 'Fighter/Thief', 'Mage/Thief', 'Fighter/Mage/Thief'],
    },
    Halfling: {
      adjusts: { str: -1, dex: 1 }, least: { str: 6, dex: 8, con: 10, int: 6 }, most: { wis: 17 },
      classes: { Fighter: 9, Cleric: 8, Thief: 15 },
      multiClasses: ['Fighter/Thief'],
      lacksExceptionalStrength: true,
    },
    Gnome: {
      adjusts: { int: 1, wis: -1 }, least: { str: 6, con: 8, int: 7 },
      classes: { Fighter: 11, Cleric: 9, Illusionist: 15, Thief: 13 },
      multiClasses: [
        'Fighter/Cleric', 'Fighter/Illusionist', 'Fighter/Thief', 'Cleric/Illusionist', 'Cleric/Thief',
        'Illusionist/Thief',
      ],
    },
    'Half-Elf': {
      least: { dex: 6, con: 6, int: 4 },
      classes: {
        Fighter: 14, Ranger: 16, Cleric: 14, Druid: 9, Mage: 12, Conjurer: 12, Diviner: 12, Enchanter: 12,
        Transmuter: 12, Thief: 12, Bard: ANY,
      },
      multiClasses: [
        'Fighter/Cleric', 'Fighter/Druid', 'Fighter/Thief', 'Fighter/Mage', 'Cleric/Ranger', 'Cleric/Mage',
        'Druid/Mage', 'Mage/Thief', 'Fighter/Mage/Cleric', 'Fighter/Mage/Druid', 'Fighter/Mage/Thief',
      ],
    },
  },
  classes: {
    Fighter: { favors: ['str', 'con', 'dex'], least: { str: 9 }, gold: '5d4x10', kit: KITS.warrior },
    Cleric: { favors: ['wis', 'con', 'str'], least: { wis: 9 }, gold: '3d6x10', kit: KITS.cleric },
    Mage: wizard(),
    Thief: { favors: ['dex', 'con', 'str'], least: { dex: 9 }, gold: '2d6x10', kit: KITS.thief },
    Paladin: {
      favors: ['cha', 'str', 'wis', 'con'], least: { str: 12, con: 9, wis: 13, cha: 17 },
      gold: '5d4x10', kit: KITS.warrior, alignment: 'Lawful good',
    },
    Ranger: {
      favors: ['str', 'dex', 'con', 'wis'], least: { str: 13, dex: 13, con: 14, wis: 14 },
      gold: '5d4x10', kit: KITS.ranger, alignment: 'Neutral good',
    },
    Druid: { favors: ['wis', 'cha', 'con'], least: { wis: 12, cha: 15 }, gold: '3d6x10', kit: KITS.druid, alignment: 'Neutral' },
    Bard: {
      favors: ['cha', 'dex', 'int', 'con'], least: { dex: 12, int: 13, cha: 15 },
      gold: '2d6x10', kit: KITS.bard, alignment: 'Neutral good',
    },
    Abjurer: wizard({ wis: 15 }), Conjurer: wizard({ con: 15 }), Diviner: wizard({ wis: 16 }),
    Enchanter: wizard({ cha: 16 }), Illusionist: wizard({ dex: 16 }), Invoker: wizard({ con: 16 }),
    Necromancer: wizard({ wis: 16 }), Transmuter: wizard({ dex: 15 }),
  },
  decidesWeapons: [KITS.cleric, KITS.druid, KITS.warrior, KITS.thief],
  decidesArmor: [KITS.wizard, KITS.thief, KITS.druid, KITS.ranger],
  fullFirstDie: false,
  hasExceptionalStrength: true,
  // Ruling: the roll once for each level.
  wealth: (level, rolled) => level * rolled,
  prices: {
    'Bastard sword': 25, 'Battle axe': 5, 'Broad sword': 10, Club: 0, Dagger: 2, Dart: 0.5, 'Footman’s flail': 15,
    'Footman’s mace': 8, Halberd: 10, 'Hand axe': 1, 'Heavy crossbow': 50, Javelin: 0.5, Knife: 0.5, 'Light crossbow': 35,
    'Long bow': 75, 'Long sword': 15, 'Morning star': 10, Quarterstaff: 0, Scimitar: 15, 'Short bow': 30,
    'Short sword': 10, Sickle: 0.6, 'Sling (bullet)': 0.05, Spear: 0.8, 'Two-handed sword': 50, Warhammer: 2,
    Padded: 4, Leather: 5, Hide: 15, 'Studded leather': 20, 'Chain mail': 75, 'Splint mail': 80, 'Ring mail': 100,
    'Scale mail': 120, Brigandine: 120, 'Banded mail': 200, 'Bronze plate mail': 400, 'Plate mail': 600, 'Field plate': 2000,
    Buckler: 1, 'Small shield': 3, 'Medium shield': 7, 'Body shield': 10,
    'Flight arrows': 0.6, 'Sheaf arrows': 1.2, Quarrels: 2, 'Sling bullets': 0.2, Backpack: 2, 'Bullseye lantern': 12,
    Candle: 0.01, Chalk: 0.01, 'Dry rations (1 week)': 10, 'Flint and steel': 0.5, 'Grappling hook': 0.8,
    'Hemp rope (50 ft)': 1, 'Holy symbol': 25, 'Holy water': 25, 'Hooded lantern': 7, 'Iron rations (1 week)': 5,
    'Lamp oil': 0.06, 'Large belt pouch': 1, 'Large sack': 0.2, 'Musical instrument': 5, Piton: 0.03, Quiver: 0.8,
    'Silk rope (50 ft)': 10, 'Small metal mirror': 10, 'Small sack': 0.05, 'Small tent': 5, 'Standard rations (1 week)': 3,
    'Thieves’ picks': 30, Torch: 0.01, Wineskin: 0.8, 'Winter blanket': 0.5,
  },
  bundles: { 'Flight arrows': 24, 'Sheaf arrows': 24, Quarrels: 20, 'Sling bullets': 20 },
  provisions: ['Backpack', 'Wineskin', 'Iron rations (1 week)'],
  pack: ['Flint and steel', 'Torch & Torch & Torch|Torch', 'Winter blanket'],
};
