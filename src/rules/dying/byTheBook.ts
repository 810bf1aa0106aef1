// What both rulebooks' rules share: hit points go below 0, and death comes at a fixed depth.
import { figure } from '../../common/words';
import type { Rules } from '../options';
import { DEAD, type Context, type DownState, type Vitals } from '../vitals';
import type { Face, Guess } from './rule';
import { guessStable } from './unconscious';

export const DEATH_OPTION = {
  deathAt: { label: 'Points below 0 that kill', usual: 10, min: 0, max: 99 },
};

/** Sets the hit points, and the state that goes with them unless they kill. */
export function sinkTo(
  vitals: Vitals,
  hp: number,
  alive: DownState,
  why: string,
  { rules, note }: Context,
): Vitals {
  const state = hp <= -rules.deathAt ? DEAD : alive;
  note(`${why} ${figure(hp)}: ${state.kind}`);
  return { ...vitals, hp, state };
}

export function sparedHp({ deathAt }: Rules): number {
  return Math.min(0, 1 - deathAt);
}

/** At a point a round. */
export function roundsToLive(hp: number, { deathAt }: Rules): number {
  return Math.max(1, hp + deathAt);
}

export function tooDeep({ hp }: Vitals, rules: Rules): string | null {
  return hp < sparedHp(rules) ? `is at ${figure(hp)}` : null;
}

/** Players know only that the unconscious are somewhere between this depth and death. */
export function guessDepth<S>(
  face: Face,
  seen: Vitals,
  [best, worst]: [S, S],
  shallowest: number,
  rules: Rules,
): Guess<S> {
  const deepest = sparedHp(rules);
  return guessStable(
    face,
    { ...seen, state: best, hp: Math.max(shallowest, deepest) },
    { ...seen, state: worst, hp: deepest },
  );
}
