import type { Proficiency, WeaponProficiency } from '../../sheet/familySchemas';
import { EMPTY_SHEET, type Ability } from '../../sheet/sheet';
import { newProficiency } from '../adnd/proficiencies';
import { attack, item, PACK, row, spell, type Sample } from '../sampleRows';

const { adnd, coins } = EMPTY_SHEET;

function weapons(...names: string[]): WeaponProficiency[] {
  return names.map((name) => row(name, { slots: 1 }));
}

function knows(name: string, ability: Ability, modifier: number = 0): Proficiency {
  return row(name, { ability, modifier });
}

const aldith: Sample = {
  basics: {
    name: 'Aldith',
    maxHp: 48,
    con: 16,
    classes: [{ name: 'Fighter', level: 6, experience: 41_500 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Human',
    alignment: 'Lawful good',
    abilities: { str: 18, dex: 12, int: 10, wis: 11, cha: 13 },
    attacks: [
      attack('Long sword +1', 'melee', '1d8', {
        hitBonus: 2,
        damageBonus: 3,
        notes: 'Specialist: three attacks in two rounds',
      }),
      attack('Spear', 'thrown', '1d6'),
      attack('Long bow', 'missile', '1d6'),
    ],
    gear: [
      item('Long sword +1', 4),
      item('Spear', 5),
      item('Long bow', 3),
      item('Arrows', 0.1, 20),
      item('Chain mail', 40),
      item('Shield', 10),
      item('Potion of healing', 0.5),
      ...PACK,
    ],
    coins: { ...coins, gp: 62, sp: 14 },
    notes: 'Held the ford at Harrow Mill for a night and a day. First through every door.',
    adnd: {
      ...adnd,
      exceptionalStrength: 45,
      armor: 5,
      shield: 1,
      movement: 12,
      weapons: [row('Long sword', { slots: 2 }), ...weapons('Spear', 'Long bow', 'Dagger', 'Mace')],
      proficiencies: [
        knows('Endurance', 'con'),
        knows('Riding', 'wis', 3),
        knows('Swimming', 'str'),
      ],
    },
  },
};

const brannoc: Sample = {
  basics: {
    name: 'Brannoc',
    maxHp: 30,
    con: 14,
    classes: [{ name: 'Cleric', level: 5, experience: 19_200 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Dwarf',
    alignment: 'Neutral good',
    abilities: { str: 14, dex: 9, int: 11, wis: 17, cha: 12 },
    attacks: [attack('Mace', 'melee', '1d6+1'), attack('Sling', 'missile', '1d4+1')],
    spells: [
      spell(1, 'Cure Light Wounds', 3),
      spell(1, 'Bless'),
      spell(1, 'Light'),
      spell(2, 'Cure Moderate Wounds', 2),
      spell(2, 'Hold Person', 2),
      spell(2, 'Slow Poison'),
      spell(3, 'Dispel Magic'),
      spell(3, 'Prayer'),
    ],
    gear: [
      item('Mace', 10),
      item('Sling', 0),
      item('Sling bullets', 0.5, 10),
      item('Chain mail', 40),
      item('Shield', 10),
      item('Holy symbol', 0),
      item('Potion of extra-healing', 0.5),
      ...PACK,
    ],
    coins: { ...coins, gp: 35, sp: 40 },
    notes: 'Keeps a list of everyone he has patched up, and of what they owe the temple.',
    adnd: {
      ...adnd,
      armor: 5,
      shield: 1,
      movement: 6,
      weapons: weapons('Mace', 'Sling', 'Warhammer'),
      proficiencies: [
        newProficiency('healing', 'Healing'),
        knows('Herbalism', 'int', -2),
        knows('Religion', 'wis'),
      ],
    },
  },
};

const corvin: Sample = {
  basics: {
    name: 'Corvin',
    maxHp: 22,
    con: 12,
    classes: [{ name: 'Thief', level: 5, experience: 14_750 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Half-elf',
    alignment: 'Chaotic good',
    abilities: { str: 11, dex: 17, int: 13, wis: 9, cha: 14 },
    attacks: [
      attack('Short sword', 'melee', '1d6', { notes: 'Backstab: +4 to hit, triple damage' }),
      attack('Dagger', 'thrown', '1d4'),
    ],
    gear: [
      item('Short sword', 3),
      item('Dagger', 1, 3),
      item('Leather armor', 15),
      item('Thieves’ picks', 1),
      item('Silk rope, 50 ft', 8),
      item('Potion of healing', 0.5, 2),
      ...PACK,
    ],
    coins: { ...coins, pp: 4, gp: 88, cp: 12 },
    notes: 'Says the key he wears opens something in the capital. Has yet to find out what.',
    adnd: {
      ...adnd,
      armor: 8,
      movement: 12,
      weapons: weapons('Short sword', 'Dagger', 'Short bow'),
      proficiencies: [
        knows('Appraising', 'int'),
        knows('Rope use', 'dex'),
        knows('Tumbling', 'dex'),
      ],
      thiefSkills: Object.entries({
        'Pick pockets': 40,
        'Open locks': 55,
        'Find/remove traps': 50,
        'Move silently': 50,
        'Hide in shadows': 45,
        'Detect noise': 30,
        'Climb walls': 70,
        'Read languages': 5,
      }).map(([name, percent]) => row(name, { percent })),
    },
  },
};

const dunna: Sample = {
  basics: {
    name: 'Dunna',
    maxHp: 4,
    con: 10,
    classes: [{ name: 'Mage', level: 2, experience: 3100 }],
  },
  sheet: {
    ...EMPTY_SHEET,
    race: 'Human',
    alignment: 'Neutral',
    abilities: { str: 8, dex: 15, int: 17, wis: 12, cha: 11 },
    attacks: [attack('Quarterstaff', 'twoHanded', '1d6')],
    spells: [
      spell(1, 'Sleep'),
      spell(1, 'Magic Missile'),
      spell(1, 'Detect Magic', 0),
      spell(1, 'Read Magic', 0),
    ],
    uses: [row('Grandmother’s lantern ring', { perDay: 1, used: 0 })],
    gear: [item('Quarterstaff', 4), item('Spell book', 5), item('Candles', 0.1, 6), ...PACK],
    coins: { ...coins, gp: 9, sp: 23 },
    notes: 'Left her apprenticeship early, with the book. Stands behind Aldith.',
    adnd: {
      ...adnd,
      movement: 12,
      weapons: weapons('Quarterstaff'),
      proficiencies: [
        knows('Spellcraft', 'int', -2),
        knows('Reading and writing', 'int', 1),
        knows('Ancient history', 'int', -1),
      ],
    },
  },
};

export const ADND_PARTY: Sample[] = [aldith, brannoc, corvin, dunna];
