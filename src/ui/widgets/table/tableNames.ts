// A restored backup and the copy for a forgotten PIN have their original's name and party.
interface Listed {
  name: string;
  /** Undefined if it cannot be read. */
  createdAt?: number;
}

/** "added Jan 5, 2026, 7:02:11 PM", or null for a table whose name is its own. */
export function namesakeNote(table: Listed, tables: Listed[]): string | null {
  const { name, createdAt } = table;
  if (!createdAt || !tables.some((other) => other !== table && other.name === name)) return null;
  return `added ${new Date(createdAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' })}`;
}

export function distinctName(table: Listed, tables: Listed[]): string {
  const note = namesakeNote(table, tables);
  return note ? `${table.name} (${note})` : table.name;
}
