// A table is stored as one row for each of its fields and each field of each member.
import type { Table } from '../table/table';
import type { Stores } from './db';

export interface Part {
  tableId: string;
  /** "clock", or "<member id>/health". */
  key: string;
  value: unknown;
}

function partsOf(table: Table | null): Map<string, unknown> {
  if (!table) return new Map();
  const { members, ...own } = table;
  const parts = new Map<string, unknown>(Object.entries(own));
  for (const [id, member] of Object.entries(members)) {
    for (const [field, value] of Object.entries(member)) parts.set(`${id}/${field}`, value);
  }
  return parts;
}

/** Writes only what is not the same object as before. */
export function writeTable(tx: Stores, before: Table | null, after: Table): Promise<unknown> {
  const [old, now] = [partsOf(before), partsOf(after)];
  const tableId = after.id;
  const changed = [...now].filter(([key, value]) => old.get(key) !== value);
  const gone = [...old.keys()].filter((key) => !now.has(key));
  return Promise.all([
    tx.parts.bulkPut(changed.map(([key, value]) => ({ tableId, key, value }))),
    gone.length > 0 && tx.parts.bulkDelete(gone.map((key) => [tableId, key])),
  ]);
}

export async function readTable(tx: Stores, id: string): Promise<Table> {
  const parts = await tx.parts.where('[tableId+key]').between([id, ''], [id, '\uffff']).toArray();
  const members: Record<string, Record<string, unknown>> = {};
  const table: Record<string, unknown> = { members };
  for (const { key, value } of parts) {
    const [first = '', field] = key.split('/');
    if (field === undefined) table[first] = value;
    else (members[first] ??= {})[field] = value;
  }
  if (!table.setup) throw new Error('Part of this table’s stored data is missing.');
  return table as unknown as Table;
}
