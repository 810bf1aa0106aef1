import { applyEvent, type EventContext, type RuleEvent } from '../rules/events';
import { fadeNonlethal, lessNonlethal, NO_NONLETHAL, type Nonlethal } from '../rules/nonlethal';
import type { Rules } from '../rules/options';
import { roundSeconds } from '../rules/time';
import { isStabilized, shownOf, upWith, type State, type Vitals } from '../rules/vitals';
import type { Clock } from './setup';
import type { Told } from './told';

/** All of a character that a hidden die can change. */
export interface Health {
  vitals: Vitals;
  told: Told | null;
  nonlethal: Nonlethal;
}

export function healthWith(hp: number): Health {
  return { vitals: upWith(hp), told: null, nonlethal: NO_NONLETHAL };
}

export function snapshotOf(state: State, asOf: Clock | null): Told | null {
  if (state.kind === 'up' || state.kind === 'reported') return null;
  return { state: state.kind, stabilized: isStabilized(state), asOf };
}

/** Only what players can see clears a snapshot, or its going would be news. */
function toldAfter(
  { vitals, told }: Health,
  after: Vitals,
  event: RuleEvent,
  rules: Rules,
): Told | null {
  if (told?.state === 'dead') return after.state.kind === 'dead' ? told : null;
  const hurt = event.kind === 'downBy' || (event.kind === 'damage' && event.amount > vitals.tempHp);
  const shown = shownOf(after.state, rules);
  const bandaged = shown === 'serious' && isStabilized(vitals.state) !== isStabilized(after.state);
  return hurt || bandaged || shown !== shownOf(vitals.state, rules) ? null : told;
}

function nonlethalAfter(
  health: Health,
  after: Vitals,
  event: RuleEvent,
  context: EventContext,
): Nonlethal {
  const { vitals, nonlethal } = health;
  if (nonlethal.total === 0) return nonlethal;
  if (event.kind === 'heal') {
    // For the down it goes by the hit points that players see gained, not by the hidden state.
    if (vitals.state.kind !== 'up') return lessNonlethal(nonlethal, after.hp - vitals.hp);
    return lessNonlethal(nonlethal, event.amount === 'all' ? Infinity : event.amount);
  }
  if (event.kind !== 'time' && event.kind !== 'rest') return nonlethal;
  const seconds = event.kind === 'time' ? event.seconds : roundSeconds(context.rules.edition);
  return fadeNonlethal(nonlethal, seconds, context.body.level);
}

export function healthAfter(health: Health, event: RuleEvent, context: EventContext): Health {
  const vitals = applyEvent(health.vitals, event, context);
  return {
    vitals,
    told: toldAfter(health, vitals, event, context.rules),
    nonlethal: nonlethalAfter(health, vitals, event, context),
  };
}
