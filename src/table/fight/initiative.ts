import { shownOf } from '../../rules/vitals';
import { STAGGER_PENALTY } from '../../rules/stagger';
import { initiative } from '../../sheet/initiative';
import type { Play } from '../play';
import type { Place } from './fight';

/** By side, these take the place of ids. */
export type Side = 'party' | 'foes';

export interface Entrant {
  id: string;
  side: Side;
  bonus: number;
}

export function entrantsOf({ party, rules, table }: Play): Entrant[] {
  return [
    ...party.map(({ character, sheet, health }): Entrant => {
      const staggered = shownOf(health.vitals.state, rules) === 'staggered';
      // It counts against them, and in AD&D the lowest goes first.
      const penalty = staggered ? STAGGER_PENALTY * (rules.edition === 'adnd' ? 1 : -1) : 0;
      const bonus = initiative(character, sheet, rules.edition).value + penalty;
      return { id: character.id, side: 'party', bonus };
    }),
    ...table.fight.foes.map(({ id, initiative: bonus }): Entrant => ({ id, side: 'foes', bonus })),
  ];
}

/** The app rolls it, even with real dice on: a player's Next round can ask nothing. */
export function rollInitiative(play: Play, bonus: number): number {
  return play.draw(play.rules.edition === 'adnd' ? 10 : 20, 'initiative') + bonus;
}

/** Under 0 if `a` acts first. AD&D counts up; 3.5 counts down, and a tie goes to the higher modifier. */
export function precedence(play: Play, a: Entrant & Place, b: Entrant & Place): number {
  if (play.rules.edition === 'adnd') return a.score - b.score;
  return b.score - a.score || (play.table.fight.bySide ? 0 : b.bonus - a.bonus);
}

/** @param typed Totals by id, or by side. The rest are rolled. */
export function rollOrder(play: Play, typed: Record<string, number> = {}): Place[] {
  const { bySide } = play.table.fight;
  const scores = { ...typed };
  return entrantsOf(play)
    .map((each) => {
      const score = (scores[bySide ? each.side : each.id] ??= rollInitiative(
        play,
        bySide ? 0 : each.bonus,
      ));
      return { ...each, score };
    })
    .sort((a, b) => precedence(play, a, b))
    .map(({ id, score }) => ({ id, score }));
}
