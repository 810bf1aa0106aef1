import type { DyingRuleName } from './options';

export type StateName = 'up' | 'stable' | 'dying' | 'fair' | 'serious' | 'critical' | 'dead';

/** What players see of someone down. 'down' stands in until a DM elsewhere names the wound. */
export type ShownDown = 'down' | 'unconscious' | 'fair' | 'serious' | 'critical';
export type Shown = 'up' | 'staggered' | ShownDown;

/** The states between up and dead. */
export const DOWN_STATES = {
  checks: ['stable', 'dying'],
  shock: ['fair', 'serious', 'critical'],
} as const satisfies Record<DyingRuleName, StateName[]>;

export function shownAs(state: Exclude<StateName, 'up'>, dying: DyingRuleName): ShownDown {
  if (dying === 'checks') return 'unconscious';
  return state === 'fair' || state === 'serious' ? state : 'critical';
}

export function stateText(state: StateName | Shown, stabilized: boolean): string {
  return stabilized ? `${state}, stabilized` : state;
}
