export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export interface Attack {
  id: string;
  name: string;
  /** Decides which ability helps to hit and to hurt. */
  kind: 'melee' | 'twoHanded' | 'finesse' | 'thrown' | 'missile';
  /** Dice notation, without Strength. It is kept as typed, so it may not parse. */
  damage: string;
  /** From magic, specialization and feats. */
  hitBonus: number;
  damageBonus: number;
  notes: string;
}

export interface Spell {
  id: string;
  name: string;
  level: number;
  /** 0 for a spell that is only known, which a spontaneous caster casts from a slot. */
  prepared: number;
  used: number;
}

/** A spontaneous caster's spells a day at one spell level. */
export interface Slots {
  level: number;
  perDay: number;
  used: number;
}

export interface LimitedUse {
  id: string;
  name: string;
  perDay: number;
  used: number;
}

export interface Item {
  id: string;
  name: string;
  quantity: number;
  /** Of one, in pounds. May be a fraction. */
  weight: number;
}

export interface Feat {
  id: string;
  name: string;
  notes: string;
}

export interface WeaponProficiency {
  id: string;
  name: string;
  slots: number;
}

/** A non-weapon proficiency, checked against an ability plus its modifier. */
export interface Proficiency {
  id: string;
  name: string;
  ability: Ability;
  modifier: number;
}

export interface ThiefSkill {
  id: string;
  name: string;
  percent: number;
}

export interface Skill {
  id: string;
  name: string;
  ability: Ability;
  /** May end in a half, for a cross-class skill. */
  ranks: number;
  bonus: number;
}

/** Bonuses are positive when they help, although AD&D counts Armor Class downwards. */
interface AdndSheet {
  /** 1 to 100, where 100 is 18/00. */
  exceptionalStrength: number | null;
  /** The Armor Class of the armor alone: 10 for none, 5 for chain mail. */
  armor: number;
  shield: number;
  acBonus: number;
  /** Added to the die of every save. */
  saveBonus: number;
  movement: number | null;
  weapons: WeaponProficiency[];
  proficiencies: Proficiency[];
  thiefSkills: ThiefSkill[];
}

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge'] as const;

/** What only 3.5 has. */
interface D20Sheet {
  size: (typeof SIZES)[number];
  /** Con damage is on the `Character`. */
  abilityDamage: Record<Exclude<Ability, 'con'>, number>;
  armor: number;
  shield: number;
  natural: number;
  deflection: number;
  dodge: number;
  acBonus: number;
  maxDex: number | null;
  /** Without its sign: 5 takes 5 from a check. */
  checkPenalty: number;
  initiativeBonus: number;
  saveBonuses: Record<'fortitude' | 'reflex' | 'will', number>;
  /** In feet. */
  speed: number | null;
  /** Only those that something was typed for. */
  skills: Skill[];
  feats: Feat[];
}

/**
 * All of a character that the dying rules do not read: plain JSON, never changed in place. Both
 * editions sit side by side, so a change of edition loses nothing.
 */
export interface Sheet {
  player: string;
  race: string;
  alignment: string;
  /** Null until typed. Con is on the `Character`. */
  abilities: Record<Exclude<Ability, 'con'>, number | null>;
  attacks: Attack[];
  spells: Spell[];
  slots: Slots[];
  uses: LimitedUse[];
  /** Laying on hands since the last rest: points in 3.5, times in AD&D. */
  handsUsed: number;
  gear: Item[];
  coins: Record<'pp' | 'gp' | 'ep' | 'sp' | 'cp', number>;
  notes: string;
  adnd: AdndSheet;
  d20: D20Sheet;
  /** By the `key` of a derived number. */
  overrides: Record<string, number>;
}

export const MAX_QUANTITY = 99_999;

export const EMPTY_SHEET: Sheet = {
  player: '',
  race: '',
  alignment: '',
  abilities: { str: null, dex: null, int: null, wis: null, cha: null },
  attacks: [],
  spells: [],
  slots: [],
  uses: [],
  handsUsed: 0,
  gear: [],
  coins: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
  notes: '',
  adnd: {
    exceptionalStrength: null,
    armor: 10,
    shield: 0,
    acBonus: 0,
    saveBonus: 0,
    movement: null,
    weapons: [],
    proficiencies: [],
    thiefSkills: [],
  },
  d20: {
    size: 'medium',
    abilityDamage: { str: 0, dex: 0, int: 0, wis: 0, cha: 0 },
    armor: 0,
    shield: 0,
    natural: 0,
    deflection: 0,
    dodge: 0,
    acBonus: 0,
    maxDex: null,
    checkPenalty: 0,
    initiativeBonus: 0,
    saveBonuses: { fortitude: 0, reflex: 0, will: 0 },
    speed: null,
    skills: [],
    feats: [],
  },
  overrides: {},
};
