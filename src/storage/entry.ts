import type { Seen } from '../table/news';
import type { Happening } from '../table/run';

/** One action in a table's journal. */
export interface Entry extends Omit<Happening, 'final' | 'amends'> {
  tableId: string;
  seq: number;
  /** Indexed, so that players' reads never walk past a secret entry. */
  shelf: 'public' | 'secret' | 'undone';
  /** Consecutive edits with the same key fold into one entry. */
  fold: string | null;
  /** A changed die's rewriting of an earlier entry's lines about one character. */
  amends: { entry: number; place: number; before: Seen[]; after: Seen[] } | null;
}

export function shelfOf({ visible }: Pick<Entry, 'visible'>): Entry['shelf'] {
  return visible ? 'public' : 'secret';
}

export function publicLines({ said, seen }: Pick<Entry, 'said' | 'seen'>): string[] {
  return [...said, ...seen.map(({ text }) => text)];
}
