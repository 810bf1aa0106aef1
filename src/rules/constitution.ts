import type { Edition } from './options';

/** All that the rules read of a character. */
export interface Body {
  maxHp: number;
  /** After ability damage, so it can be 0. */
  con: number;
  /** Replaces the system shock figure that Con gives. */
  shock: number | null;
  warrior: boolean;
  level: number;
}

// AD&D 2nd edition, from Con 1 upwards. The last figure holds for every higher score.
// prettier-ignore
const SYSTEM_SHOCK = [25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100];
const RESURRECTION = [30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98, 100];
// prettier-ignore
const WARRIOR_HP = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7];
const OTHERS_BEST_HP = 2;

function byCon(figures: number[], con: number): number {
  return figures[Math.min(Math.max(con, 1), figures.length) - 1] ?? 0;
}

export function modifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function systemShock({ con, shock }: Pick<Body, 'con' | 'shock'>): number {
  return shock ?? byCon(SYSTEM_SHOCK, con);
}

export function resurrectionSurvival(con: number): number {
  return byCon(RESURRECTION, con);
}

export function hitPointBonus(body: Pick<Body, 'con' | 'warrior'>, edition: Edition): number {
  if (edition === '3.5') return modifier(body.con);
  const bonus = byCon(WARRIOR_HP, body.con);
  return body.warrior ? bonus : Math.min(bonus, OTHERS_BEST_HP);
}
