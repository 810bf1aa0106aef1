import type { Character } from '../../sheet/character';
import type { Sheet } from '../../sheet/sheet';

/** What both the player and the DM change: by a level gained, say, or by Raise Dead. */
export const FIGURES = ['con', 'conDamage', 'maxHp', 'classes'] as const;
export type Figure = (typeof FIGURES)[number];

/** How often each has been changed, on any device. It tells which of two copies is behind. */
export type Edits = Partial<Record<Figure, number>>;

/** What a table remembers about moving one character between devices. All of it is public. */
export interface Handover {
  /** When the last sheet and the last state that were taken had been made, by the sender's clock. */
  sheetMadeAt: number | null;
  stateMadeAt: number | null;
  edits: Edits;
  /** The last drop on a player's own phone: made there, or taken here. */
  drop: { id: string; downBy: number } | null;
  /** Hurt since an hour last passed. */
  justHurt: boolean;
  /** Came from a player's own phone, and leaves when the slot ends. */
  guest: boolean;
  /** A pregen whose slot has begun. */
  inPlay: boolean;
  /** The pregen as the slot began. Null while it is still the same. */
  began: { character: Character; sheet: Sheet } | null;
}

export const NO_HANDOVER: Handover = {
  sheetMadeAt: null,
  stateMadeAt: null,
  edits: {},
  drop: null,
  justHurt: false,
  guest: false,
  inPlay: false,
  began: null,
};
