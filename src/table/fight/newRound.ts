import type { Play } from '../play';

/** The fight's share of passing time, after which a new round begins. */
export function newRound(play: Play, _seconds: number): void {
  if (play.table.fight.done.length > 0) play.table.fight = { ...play.table.fight, done: [] };
}
