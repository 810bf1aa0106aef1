// Brings a whole database up to date, inside the browser's upgrade transaction.
import { patchesBetween, withPatches } from '../../table/patches';
import { undoable } from '../../table/run';
import type { Stores } from '../db';
import { isUndone, type Entry } from '../entry';
import type { Head } from '../head';
import { allEntries, UNDO_DEPTH } from '../journal';
import { assembled, partsOf, storedParts, type RawTable } from '../parts';
import { FORMAT } from '../format';
import { migrated } from './chain';

/**
 * An old patch fits only the old shape. So each one is played on the old table, and worked out
 * again between the migrated tables on either side of it.
 */
function repatch(
  entries: Entry[],
  start: unknown,
  direction: 'undo' | 'redo',
  format: number,
): void {
  let [table, upToDate] = [start, migrated('table', start, format)];
  for (const entry of entries) {
    table = withPatches(table, entry.patches, direction);
    const next = migrated('table', table, format);
    entry.patches = undoable(
      direction === 'undo' ? patchesBetween(next, upToDate) : patchesBetween(upToDate, next),
    );
    upToDate = next;
  }
}

async function upgradeTable(tx: Stores, head: Head, format: number): Promise<void> {
  const { id: tableId } = head;
  const old = assembled(await storedParts(tx, tableId).toArray());
  const parts = partsOf(migrated('table', old, format) as RawTable);
  await storedParts(tx, tableId).delete();
  await tx.parts.bulkPut([...parts].map(([key, value]) => ({ tableId, key, value })));

  const entries = (await allEntries(tx, tableId).toArray()).map(
    (each) => migrated('entry', each, format) as Entry,
  );
  const limit = Math.max(head.undoLimit.dm, entries.at(-1 - UNDO_DEPTH)?.seq ?? 0);
  const recent = entries.filter(({ seq }) => seq > limit);

  repatch(recent.filter((each) => !isUndone(each)).reverse(), old, 'undo', format);
  repatch(recent.filter(isUndone), old, 'redo', format);
  await tx.journal.bulkPut(
    entries.map((each) => (each.seq > limit ? each : { ...each, patches: [] })),
  );
  const undoLimit = { dm: limit, player: Math.max(limit, head.undoLimit.player) };
  await tx.heads.put({ ...head, format: FORMAT, undoLimit, trimmed: limit });
}

export async function upgradeDatabase(tx: Stores): Promise<void> {
  for (const head of await tx.heads.toArray()) {
    // Format 1 did not record its number.
    const { format = 1 } = head as Partial<Head>;
    await upgradeTable(tx, migrated('head', head, format) as Head, format);
  }
}
