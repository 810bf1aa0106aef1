import type { Character } from '../../sheet/character';
import type { Sheet } from '../../sheet/sheet';

/** What a table remembers about moving one character between devices. All of it is public. */
export interface Handover {
  /** When the last sheet and the last state that were taken had been made, by the sender's clock. */
  sheetMadeAt: number | null;
  stateMadeAt: number | null;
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
  guest: false,
  inPlay: false,
  began: null,
};
