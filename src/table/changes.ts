// What an action changed, value by value: small to store, and enough to undo and redo it.
import { dequal } from 'dequal/lite';

/** A missing `before` or `after` means that the key did not exist. */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after) return [];
  const whole = (): Change[] => [
    { path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) },
  ];
  if (!isBranch(before) || !isBranch(after)) return whole();
  const list = Array.isArray(before) || Array.isArray(after);
  if (list && before.length !== after.length) return whole();
  const changes = [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .map((key) => changesBetween(before[key], after[key], [...path, key]))
    .filter((found) => found.length > 0);
  // Half of a reordering would be worse than none of it.
  return list && changes.length > 1 ? whole() : changes.flat();
}

function replaced(value: unknown, [key, ...rest]: string[], from: unknown, to: unknown): unknown {
  if (key === undefined) return dequal(value, from) ? to : value;
  if (!isBranch(value)) return value;
  const child = replaced(value[key], rest, from, to);
  if (child === value[key]) return value;
  if (Array.isArray(value)) return value.with(Number(key), child);
  const copy = { ...value, [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}

/**
 * A value that has moved on since is left alone. That happens only when a player's undo reaches
 * under something that the DM did in secret in another tab, which must neither block it nor be lost.
 */
export function withChanges<T>(state: T, changes: Change[], direction: 'undo' | 'redo'): T {
  return changes.reduce((value, { path, before, after }) => {
    const [from, to] = direction === 'undo' ? [after, before] : [before, after];
    return replaced(value, path, from, to) as T;
  }, state);
}
