import { FEATURES } from '../../sheet/lists';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { picking, spell, type Picking, type Sample } from '../sampleRows';
import { featPicks } from './featPicks';
import { skillPicks } from './picks';
import { SKILLS } from './skills';

const { coins } = EMPTY_SHEET;
const PACK = 'Backpack, 4 trail rations, Waterskin';

const skills = (ranks: string): Picking => picking(SKILLS, skillPicks, ranks);
const feats = (names: string): Picking => picking(FEATURES.d20, featPicks, names);

const edric: Sample = {
  basics: {
    name: 'Edric',
    maxHp: 52,
    con: 14,
    classes: [{ name: 'Paladin', level: 6, experience: 16_400 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Human',
    alignment: 'Lawful good',
    abilities: { str: 16, dex: 10, int: 10, wis: 12, cha: 16 },
    spells: [spell(1, 'Cure Light Wounds'), spell(1, 'Bless Weapon')],
    coins: { ...coins, gp: 47, sp: 8 },
    notes: 'Sworn to see the other three home. They were not asked.',
  },
  gear: {
    worn: 'Full plate, Heavy steel shield, Longsword +1',
    carried: `3 javelins, Potion of bull’s strength, ${PACK}`,
    left: 'Lance, Tent',
  },
  picked: [
    skills('Diplomacy 9, Heal 5, Ride 8, Knowledge (religion) 5'),
    feats('Power Attack, Cleave, Weapon Focus (longsword), Mounted Combat'),
  ],
};

const fenna: Sample = {
  basics: {
    name: 'Fenna',
    maxHp: 49,
    con: 16,
    classes: [{ name: 'Cleric', level: 6, experience: 15_900 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Dwarf',
    alignment: 'Neutral good',
    abilities: { str: 13, dex: 10, int: 10, wis: 17, cha: 10 },
    domains: ['Good', 'Healing'],
    spells: [
      spell(0, 'Cure Minor Wounds', 3),
      spell(0, 'Light', 2),
      spell(1, 'Cure Light Wounds', 3),
      spell(1, 'Bless'),
      spell(1, 'Protection from Evil (domain)'),
      spell(2, 'Cure Moderate Wounds', 3),
      spell(2, 'Hold Person'),
      spell(2, 'Aid (domain)'),
      spell(3, 'Cure Serious Wounds', 2),
      spell(3, 'Dispel Magic'),
      spell(3, 'Magic Circle Against Evil (domain)'),
    ],
    coins: { ...coins, gp: 120, sp: 15 },
    notes: 'A midwife before she took orders, and has seen worse than this.',
  },
  gear: {
    worn: 'Breastplate, Heavy wooden shield, Heavy mace, Cloak of resistance +1',
    carried: `Light crossbow, Crossbow bolts, Healer’s kit, Silver holy symbol, Scroll of shield of faith (CL 6), ${PACK}`,
  },
  picked: [
    skills('Concentration 7, Heal 9, Knowledge (religion) 2'),
    feats('Combat Casting, Extra Turning, Brew Potion'),
  ],
};

const garrow: Sample = {
  basics: {
    name: 'Garrow',
    maxHp: 29,
    con: 12,
    classes: [{ name: 'Rogue', level: 6, experience: 15_250 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Halfling',
    alignment: 'Chaotic good',
    abilities: { str: 10, dex: 18, int: 10, wis: 12, cha: 12 },
    coins: { ...coins, pp: 6, gp: 73 },
    notes: 'Counts the exits, then the spoons.',
  },
  gear: {
    worn: 'Leather +1, Rapier, Boots of elvenkind',
    carried: `Shortbow, Arrows, Thieves’ tools, 2 potions of cure light wounds, ${PACK}`,
  },
  picked: [
    skills(
      'Disable Device 9, Hide 9, Listen 9, Move Silently 9, Open Lock 9, Search 9, Spot 9, Tumble 9',
    ),
    feats('Improved Initiative, Weapon Finesse, Point Blank Shot'),
  ],
};

const hesper: Sample = {
  basics: {
    name: 'Hesper',
    maxHp: 17,
    con: 10,
    classes: [{ name: 'Sorcerer', level: 6, experience: 15_600 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Half-elf',
    alignment: 'Neutral',
    abilities: { str: 8, dex: 14, int: 12, wis: 11, cha: 18 },
    spells: [
      ['Detect Magic', 'Light', 'Mage Hand', 'Prestidigitation'],
      ['Mage Armor', 'Magic Missile', 'Shield', 'Sleep'],
      ['Invisibility', 'Scorching Ray'],
      ['Fireball'],
    ].flatMap((names, level) => names.map((name) => spell(level, name, 0))),
    coins: { ...coins, gp: 54, sp: 30 },
    notes: 'Only ever burned down the one inn.',
  },
  gear: {
    worn: 'Ring of protection +1, Dagger',
    carried: `Light crossbow, Crossbow bolts, Potion of cure moderate wounds, Wand of magic missile (CL 3, 18 charges), ${PACK}`,
  },
  picked: [
    skills('Bluff 4, Concentration 9, Knowledge (arcana) 5, Spellcraft 9'),
    feats('Combat Casting, Spell Focus (evocation), Empower Spell'),
  ],
};

export const D20_PARTY: Sample[] = [edric, fenna, garrow, hesper];
