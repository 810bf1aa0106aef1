import type { Range } from '../common/limits';

/** What a sheet's fields and importers all accept. Scores and levels are in the rules' `LIMITS`. */
export const SHEET_LIMITS = {
  bonus: { min: -99, max: 99 },
  /** Armor's bonus, maximum Dex and check penalty; proficiency slots. */
  rating: { min: 0, max: 99 },
  combatOption: { min: 1, max: 99 },
  movement: { min: 0, max: 999 },
  spellLevel: { min: 0, max: 9 },
  /** Prepared, a day, and used. */
  uses: { min: 0, max: 999 },
  handsUsed: { min: 0, max: 9999 },
  thiefSkill: { min: -99, max: 200 },
  quantity: { min: 0, max: 99_999 },
  coins: { min: 0, max: 999_999_999 },
  override: { min: -9999, max: 9999 },
  /** These two take fractions. */
  weight: { min: 0, max: 99_999 },
  ranks: { min: 0, max: 99 },
} as const satisfies Record<string, Range>;

export const MAX_GEAR = 750;
export const MAX_SPELLS = 500;
export const MAX_SPELL_NOTES = 2000;
export const MAX_SPELL_SETS = 20;
export const MAX_DOMAINS = 2;
/** Of one item, feature or effect. */
export const MAX_BONUSES = 200;
/** Limited uses, proficiencies, thief skills, skills and features. */
export const MAX_ROWS = 200;
export const MAX_OVERRIDES = 5000;
