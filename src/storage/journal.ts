import { Dexie, type Collection } from 'dexie';
import type { Seen } from '../table/news';
import type { Actor } from '../table/setup';
import type { Stores } from './db';
import type { Entry } from './entry';
import type { Head } from './head';

/** Entries on one shelf, oldest first, strictly between two numbers. */
export function onShelf(
  tx: Stores,
  tableId: string,
  shelf: Entry['shelf'],
  above: number,
  below = Infinity,
): Collection<Entry> {
  return tx.journal
    .where('[tableId+shelf+seq]')
    .between([tableId, shelf, above], [tableId, shelf, below], false, false);
}

export function allEntries(tx: Stores, tableId: string): Collection<Entry> {
  return tx.journal
    .where('[tableId+seq]')
    .between([tableId, Dexie.minKey], [tableId, Dexie.maxKey]);
}

/** A player's undo passes over secret entries as if they were not there. */
export async function nextToUndo(
  tx: Stores,
  { id, floor }: Head,
  lane: Actor,
): Promise<Entry | undefined> {
  const shelves = lane === 'dm' ? (['public', 'secret'] as const) : (['public'] as const);
  const tops = await Promise.all(
    shelves.map((shelf) => onShelf(tx, id, shelf, floor[lane]).last()),
  );
  return tops.filter((top) => top !== undefined).sort((a, b) => b.seq - a.seq)[0];
}

export function nextToRedo(
  tx: Stores,
  { id, floor }: Head,
  lane: Actor,
): Promise<Entry | undefined> {
  return onShelf(tx, id, 'undone', floor[lane])
    .filter(({ by }) => lane === 'dm' || by === 'player')
    .first();
}

export async function withFreshSteps(tx: Stores, head: Head): Promise<Head> {
  const [dmUndo, dmRedo, undo, redo] = await Promise.all([
    nextToUndo(tx, head, 'dm'),
    nextToRedo(tx, head, 'dm'),
    nextToUndo(tx, head, 'player'),
    nextToRedo(tx, head, 'player'),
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
  tx: Stores,
  tableId: string,
  seq: number,
  place: number,
  lines: Seen[],
): Promise<Seen[]> {
  const entry = await tx.journal.get([tableId, seq]);
  if (!entry) return [];
  const seen = [...entry.seen.filter((line) => line.place !== place), ...lines].sort(
    (a, b) => a.place - b.place,
  );
  const shown = seen.length > 0 && ({ visible: true, shelf: 'public' } as const);
  await tx.journal.put({ ...entry, seen, ...shown });
  return entry.seen.filter((line) => line.place === place);
}
