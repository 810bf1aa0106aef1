import type { Condition } from '../conditions';

/** Foes skip the dying rules: at 0 hit points they are out of the fight. */
export interface Foe {
  id: string;
  name: string;
  hp: number;
  maxHp: number;
  ac: number | null;
  /** Added to the initiative die. */
  initiative: number;
  conditions: Condition[];
}

/** "4 ogres, 4d8+11", before their hit points are rolled. */
export interface FoeGroup {
  /** Of one of them. */
  name: string;
  count: number;
  /** A number, or dice. */
  hitPoints: string;
  ac: number | null;
  initiative: number;
}

/** A character's or a foe's place in the turn order. A character may since have been deleted. */
export interface Place {
  id: string;
  score: number;
}

/** The DM's side of a fight. None of it reaches the player view. */
export interface Fight {
  foes: Foe[];
  /** Empty when the DM runs rounds with no initiative. */
  order: Place[];
  bySide: boolean;
  /** The app rolls initiative again as each round begins. */
  rerolls: boolean;
  /** Those whose turn has ended this round, so that their round has passed already. */
  done: string[];
  /** Those of them whose turn was in this fight. A new fight in the same round gives everyone one. */
  acted: string[];
  /** Saved, to be used again. */
  groups: FoeGroup[];
}

export const NO_FIGHT: Fight = {
  foes: [],
  order: [],
  bySide: false,
  rerolls: false,
  done: [],
  acted: [],
  groups: [],
};
