// The tables on this device: making them, listing them and putting them away.
import { draw, newId } from '../random';
import { nameProblem } from '../rules/limits';
import type { Rules } from '../rules/options';
import { Refusal, refuseIf } from '../rules/refusal';
import type { Character } from '../sheet/character';
import { tableFrom } from '../table/fromView';
import type { Command } from '../table/play';
import { run } from '../table/run';
import type { Setup } from '../table/setup';
import { newTable, type Table } from '../table/table';
import { playerView } from '../table/view';
import { laneOf } from './commit';
import { transact, type Stores } from './db';
import { publicLines, type Entry } from './entry';
import { newHead, type Head } from './head';
import { onShelf } from './journal';
import { writeTable } from './parts';
import { update, updateHead, type Snapshot } from './snapshot';

/** Stores a whole new table. Its log can be read but not undone. */
export async function insertTable(tx: Stores, table: Table, log: Entry[] = []): Promise<void> {
  await tx.heads.add(newHead(table.id, log.at(-1)?.seq ?? 0));
  await writeTable(tx, null, table);
  await tx.journal.bulkAdd(log.map((entry) => ({ ...entry, tableId: table.id })));
}

/** @param commands What to set it up with. They are not logged. @returns Its id. */
export async function createTable(
  name: string,
  rules: Rules,
  commands: Command[],
): Promise<string> {
  refuseIf(nameProblem(name));
  const table = commands.reduce(
    (before, command) => {
      const outcome = run(before, command, { by: 'dm', entry: 0, answers: {}, draw, newId });
      if (outcome.kind === 'done') return outcome.table;
      throw new Refusal(
        outcome.kind === 'refused' ? outcome.message : 'The table could not be set up.',
      );
    },
    newTable(newId(), name.trim(), rules),
  );
  await transact('rw', (tx) => insertTable(tx, table));
  return table.id;
}

export interface TableSummary extends Pick<Head, 'id' | 'status'> {
  /** Null if it cannot be read. The table is listed all the same, so that it can be rescued. */
  setup: Setup | null;
  names: string[];
}

async function summaryOf(tx: Stores, { id, status }: Head): Promise<TableSummary> {
  const keys = await tx.parts
    .where('[tableId+key]')
    .between([id, ''], [id, '\uffff'])
    .primaryKeys();
  const wanted = keys.filter(([, key]) => /^setup$|\/(character|removed)$/.test(key));
  const parts = new Map((await tx.parts.bulkGet(wanted)).map((part) => [part?.key, part?.value]));
  const names = [...parts]
    .filter(([key]) => key?.endsWith('/character'))
    .map(([, value]) => value as Character)
    .filter((character) => !parts.get(`${character.id}/removed`))
    .sort((a, b) => a.place - b.place)
    .map(({ name }) => name);
  return { id, status, setup: (parts.get('setup') as Setup | undefined) ?? null, names };
}

/** Newest first, and never by last use, which secret actions would move. */
export function listTables(): Promise<TableSummary[]> {
  return transact('r', async (tx) => {
    const heads = await tx.heads.toArray();
    return Promise.all(
      heads.sort((a, b) => b.createdAt - a.createdAt).map((head) => summaryOf(tx, head)),
    );
  });
}

/** The table is kept whole, and can be brought back. */
export function deleteTable(id: string, key: string | null): Promise<[Snapshot, true]> {
  return update(id, ({ head, table }) => {
    refuseIf(laneOf(table, key) === 'player' && 'Only the DM can delete this table.');
    return [{ table, head: { ...head, status: 'deleted' } }, true];
  });
}

export function restoreTable(id: string): Promise<Snapshot> {
  return updateHead(id, (head) => ({ ...head, status: 'active' }));
}

/** For a forgotten PIN: archives the table as it is. @returns The id of a copy of what players see. */
export async function startOverWithoutPin(id: string): Promise<string> {
  const [, copyId] = await update(id, async ({ head, table }, tx) => {
    const copy = tableFrom(playerView(table), newId());
    const entries = await onShelf(tx, id, 'public', 0).toArray();
    const log = entries
      .filter((entry) => publicLines(entry).length > 0)
      .map(({ when, said, seen }, index): Entry => {
        const blank = { label: '', notes: [], changes: [], fold: null, amends: null };
        return {
          ...blank,
          tableId: copy.id,
          seq: index + 1,
          shelf: 'public',
          by: 'player',
          visible: true,
          when,
          said,
          seen,
        };
      });
    await insertTable(tx, copy, log);
    return [{ table, head: { ...head, status: 'archived' } }, copy.id];
  });
  return copyId;
}
