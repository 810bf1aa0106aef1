/** The DM's side of a fight. None of it reaches the player view. */
export interface Fight {
  /** Those whose turn has ended this round, so that their round has passed already. */
  done: string[];
}

export const NO_FIGHT: Fight = { done: [] };
