export type Edition = 'adnd' | '3.5';
export type DyingRuleName = 'shock' | 'checks';
export type Preset = 'combined' | 'clark' | 'kerrick';

/** The one set of rules that a table shares. */
export interface Rules {
  edition: Edition;
  dying: DyingRuleName;
  naturalHealing: 'clark' | 'book';
  staggerRounds: number;
  deathMargin: number;
  checkDc: number;
  stabilizeMargin: number;
  failuresToDie: number;
  wakePercent: number;
  shockPenalty: number;
  untreatedWorsens: boolean;
  recoveryDays: number;
  perConAbove: number;
  perConBelow: number;
}

export type NumericOption = {
  [K in keyof Rules]: Rules[K] extends number ? K : never;
}[keyof Rules];

const DEFAULTS = {
  naturalHealing: 'clark',
  deathMargin: 0,
  checkDc: 10,
  stabilizeMargin: 5,
  failuresToDie: 3,
  wakePercent: 10,
  shockPenalty: 10,
  untreatedWorsens: true,
  recoveryDays: 56,
  perConAbove: 3,
  perConBelow: 5,
} as const;

export const PRESETS: Record<Preset, Rules> = {
  combined: { ...DEFAULTS, edition: 'adnd', dying: 'shock', staggerRounds: 10 },
  clark: { ...DEFAULTS, edition: 'adnd', dying: 'shock', staggerRounds: 0 },
  kerrick: { ...DEFAULTS, edition: '3.5', dying: 'checks', staggerRounds: 10 },
};

export const EDITION_NAMES: Record<Edition, string> = { adnd: 'AD&D', '3.5': 'D&D 3.5' };

export function startingRules(edition: Edition): Rules {
  return edition === 'adnd' ? PRESETS.combined : PRESETS.kerrick;
}

/** The preset that these rules are closest to. Either dying rule works in either edition. */
export function presetOf(rules: Rules): Preset {
  if (rules.dying === 'checks') return 'kerrick';
  return rules.staggerRounds === 0 ? 'clark' : 'combined';
}

export const PRESET_NAMES: Record<Preset, string> = {
  combined: 'Combined rules',
  clark: 'Clark’s rules',
  kerrick: 'Kerrick’s rules',
};
