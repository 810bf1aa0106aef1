// Queries on the journal, for use inside a transaction.
import { Dexie, type Collection } from 'dexie';
import type { Seen } from '../table/news';
import type { Actor } from '../table/setup';
import { db } from './db';
import type { Entry } from './entry';
import type { Head } from './head';

/** Entries on one shelf, oldest first, strictly between two numbers. */
export function onShelf(
  tableId: string,
  shelf: Entry['shelf'],
  above: number,
  below = Infinity,
): Collection<Entry> {
  return db.journal
    .where('[tableId+shelf+seq]')
    .between([tableId, shelf, above], [tableId, shelf, below], false, false);
}

export function allEntries(tableId: string): Collection<Entry> {
  return db.journal
    .where('[tableId+seq]')
    .between([tableId, Dexie.minKey], [tableId, Dexie.maxKey]);
}

/** A player's undo passes over secret entries as if they were not there. */
export async function nextToUndo({ id, floor }: Head, lane: Actor): Promise<Entry | undefined> {
  const shelves = lane === 'dm' ? (['public', 'secret'] as const) : (['public'] as const);
  const tops = await Promise.all(shelves.map((shelf) => onShelf(id, shelf, floor[lane]).last()));
  return tops.filter((top) => top !== undefined).sort((a, b) => b.seq - a.seq)[0];
}

export function nextToRedo({ id, floor }: Head, lane: Actor): Promise<Entry | undefined> {
  return onShelf(id, 'undone', floor[lane])
    .filter(({ by }) => lane === 'dm' || by === 'player')
    .first();
}

export async function withFreshSteps(head: Head): Promise<Head> {
  const [dmUndo, dmRedo, undo, redo] = await Promise.all([
    nextToUndo(head, 'dm'),
    nextToRedo(head, 'dm'),
    nextToUndo(head, 'player'),
    nextToRedo(head, 'player'),
  ]);
  return {
    ...head,
    hasUndone: dmRedo !== undefined,
    steps: {
      dm: { undo: dmUndo?.label ?? null, redo: dmRedo?.label ?? null },
      player: { undo: undo?.label ?? null, redo: redo?.label ?? null },
    },
  };
}

/** Replaces an entry's lines about one character. @returns The lines that were there. */
export async function amend(
  tableId: string,
  seq: number,
  place: number,
  lines: Seen[],
): Promise<Seen[]> {
  const entry = await db.journal.get([tableId, seq]);
  if (!entry) return [];
  const seen = [...entry.seen.filter((line) => line.place !== place), ...lines].sort(
    (a, b) => a.place - b.place,
  );
  const shown = seen.length > 0 && ({ visible: true, shelf: 'public' } as const);
  await db.journal.put({ ...entry, seen, ...shown });
  return entry.seen.filter((line) => line.place === place);
}
