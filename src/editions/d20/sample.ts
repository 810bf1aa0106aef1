import type { Skill } from '../../sheet/familySchemas';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { attack, item, PACK, row, spell, type Sample } from '../sampleRows';
import type { Feat } from './schema';
import { newSkill } from './skills';

const { d20, coins } = EMPTY_SHEET;

function skills(ranks: Record<string, number>, bonuses: Record<string, number> = {}): Skill[] {
  return Object.keys({ ...ranks, ...bonuses }).map((name) => {
    return { ...newSkill(name, name), ranks: ranks[name] ?? 0, bonus: bonuses[name] ?? 0 };
  });
}

function feats(...names: string[]): Feat[] {
  return names.map((name) => row(name, { notes: '' }));
}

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
    attacks: [
      attack('Longsword +1', 'melee', '1d8', { hitBonus: 2, damageBonus: 1, notes: '19–20/×2' }),
      attack('Javelin', 'thrown', '1d6'),
    ],
    spells: [spell(1, 'Cure Light Wounds'), spell(1, 'Bless Weapon')],
    uses: [row('Smite evil', { perDay: 2, used: 0 }), row('Turn undead', { perDay: 6, used: 0 })],
    gear: [
      item('Longsword +1', 4),
      item('Javelin', 2, 3),
      item('Full plate', 50),
      item('Heavy steel shield', 15),
      ...PACK,
    ],
    coins: { ...coins, gp: 47, sp: 8 },
    notes: 'Sworn to see the other three home. They were not asked.',
    d20: {
      ...d20,
      armor: 8,
      shield: 2,
      maxDex: 1,
      checkPenalty: 8,
      speed: 20,
      skills: skills({ Diplomacy: 9, Heal: 5, Ride: 8, 'Knowledge (religion)': 5 }),
      feats: feats('Power Attack', 'Cleave', 'Weapon Focus (longsword)', 'Mounted Combat'),
    },
  },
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
    attacks: [
      attack('Heavy mace', 'melee', '1d8'),
      attack('Light crossbow', 'missile', '1d8', { notes: '19–20/×2' }),
    ],
    spells: [
      spell(0, 'Cure Minor Wounds', 3),
      spell(0, 'Light', 2),
      spell(1, 'Cure Light Wounds', 3),
      spell(1, 'Bless', 2),
      spell(2, 'Cure Moderate Wounds', 3),
      spell(2, 'Hold Person', 2),
      spell(3, 'Cure Serious Wounds', 2),
      spell(3, 'Dispel Magic', 2),
    ],
    uses: [row('Turn undead', { perDay: 7, used: 0 })],
    gear: [
      item('Heavy mace', 8),
      item('Light crossbow', 4),
      item('Bolts', 0.1, 10),
      item('Breastplate', 30),
      item('Heavy wooden shield', 10),
      item('Healer’s kit', 1),
      item('Holy symbol', 1),
      ...PACK,
    ],
    coins: { ...coins, gp: 120, sp: 15 },
    notes: 'A midwife before she took orders, and has seen worse than this.',
    d20: {
      ...d20,
      armor: 5,
      shield: 2,
      maxDex: 3,
      checkPenalty: 6,
      speed: 20,
      skills: skills({ Concentration: 7, Heal: 9, 'Knowledge (religion)': 2 }, { Heal: 2 }),
      feats: feats('Combat Casting', 'Extra Turning', 'Brew Potion'),
    },
  },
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
    attacks: [
      attack('Rapier', 'finesse', '1d4', { notes: '18–20/×2; sneak attack +3d6' }),
      attack('Shortbow', 'missile', '1d4', { notes: '×3' }),
    ],
    gear: [
      item('Rapier', 1),
      item('Shortbow', 1),
      item('Arrows', 0.1, 20),
      item('Leather armor +1', 7.5),
      item('Thieves’ tools', 1),
      item('Potion of cure light wounds', 0.1, 2),
      ...PACK,
    ],
    coins: { ...coins, pp: 6, gp: 73 },
    notes: 'Counts the exits, then the spoons.',
    d20: {
      ...d20,
      size: 'small',
      armor: 3,
      maxDex: 6,
      initiativeBonus: 4,
      speed: 20,
      saveBonuses: { fortitude: 1, reflex: 1, will: 1 },
      skills: skills(
        {
          'Disable Device': 9,
          Hide: 9,
          Listen: 9,
          'Move Silently': 9,
          'Open Lock': 9,
          Search: 9,
          Spot: 9,
          Tumble: 9,
        },
        { Climb: 2, Jump: 2, Listen: 2, 'Move Silently': 2 },
      ),
      feats: feats('Improved Initiative', 'Weapon Finesse', 'Point Blank Shot'),
    },
  },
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
    attacks: [attack('Dagger', 'melee', '1d4'), attack('Light crossbow', 'missile', '1d8')],
    spells: [
      ['Detect Magic', 'Light', 'Mage Hand', 'Prestidigitation'],
      ['Mage Armor', 'Magic Missile', 'Shield', 'Sleep'],
      ['Invisibility', 'Scorching Ray'],
      ['Fireball'],
    ].flatMap((names, level) => names.map((name) => spell(level, name, 0))),
    slots: [6, 7, 6, 4].map((perDay, level) => ({ level, perDay, used: 0 })),
    gear: [
      item('Dagger', 1),
      item('Light crossbow', 4),
      item('Bolts', 0.1, 10),
      item('Ring of protection +1', 0),
      item('Potion of cure moderate wounds', 0.1),
      ...PACK,
    ],
    coins: { ...coins, gp: 54, sp: 30 },
    notes: 'Only ever burned down the one inn.',
    d20: {
      ...d20,
      deflection: 1,
      speed: 30,
      skills: skills({ Bluff: 4, Concentration: 9, 'Knowledge (arcana)': 5, Spellcraft: 9 }),
      feats: feats('Combat Casting', 'Spell Focus (evocation)', 'Empower Spell'),
    },
  },
};

export const D20_PARTY: Sample[] = [edric, fenna, garrow, hesper];
