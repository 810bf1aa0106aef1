// The game's words for how someone is doing. Each dying rule uses some of them.
export const DOWN_NAMES = ['disabled', 'stable', 'dying', 'fair', 'serious', 'critical'] as const;
export type DownName = (typeof DOWN_NAMES)[number];
export type StateName = 'up' | DownName | 'dead';

/** What players see of someone down. 'down' stands in until a DM elsewhere names the wound. */
export const VISIBLE_DOWN = [
  'down',
  'unconscious',
  'disabled',
  'fair',
  'serious',
  'critical',
] as const;
export const VISIBLE_UP = ['up', 'staggered', 'weak'] as const;
export type VisibleDownState = (typeof VISIBLE_DOWN)[number];
export type VisibleState = (typeof VISIBLE_UP)[number] | VisibleDownState;

export function looksUp(visibleState: VisibleState): visibleState is (typeof VISIBLE_UP)[number] {
  return VISIBLE_UP.some((each) => each === visibleState);
}

export function stateText(state: StateName | VisibleState, stabilized: boolean): string {
  // Alone, "fair" would read as healthy.
  if (state === 'fair') return 'down, fair';
  return stabilized ? `${state}, stabilized` : state;
}
