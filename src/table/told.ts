import { stateText, type StateName } from '../rules/stateNames';
import { dayOf, type Clock } from './setup';

/** What the DM last told the table. A snapshot: it never follows later hidden rolls. */
export interface Told {
  state: Exclude<StateName, 'up'>;
  stabilized: boolean;
  /** Null at an open table, where it is always current. */
  asOf: Clock | null;
}

/** "stable, as of round 4". */
export function toldText({ state, stabilized, asOf }: Told, now: Clock): string {
  const text = stateText(state, stabilized);
  if (!asOf || state === 'dead') return text;
  const day = dayOf(asOf) === dayOf(now) ? '' : `day ${dayOf(asOf)}, `;
  return `${text}, as of ${day}round ${asOf.round}`;
}
