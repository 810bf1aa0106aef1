// A three-way merge of any stored shape: objects by key, and lists by row.
import { dequal } from 'dequal/lite';
import type { Play } from '../table/play';
import { isFields, pathText, rowName, rowsByKey, valueText } from '../table/view/sheetChanges';
import type { Fields } from '../table/view/sheetChanges';

/** Settles what both devices have changed, each in its own way. */
export type Decide = (path: string[], base: unknown, mine: unknown, theirs: unknown) => unknown;

function mergeRows(
  path: string[],
  [was, here, there]: Map<string, unknown>[],
  decide: Decide,
): unknown[] {
  if (!was || !here || !there) return [];
  const plain = (row: unknown): unknown => (isFields(row) ? { ...row, id: null } : row);
  const written = [...here].filter(([key]) => !was.has(key) && !there.has(key));
  return [...new Set([...here.keys(), ...there.keys()])].flatMap((key) => {
    const [own, other] = [here.get(key), there.get(key)];
    const isNew = !was.has(key) && !here.has(key);
    // Both wrote the same row down.
    if (isNew && written.some(([, row]) => dequal(plain(row), plain(other)))) return [];
    return merged([...path, rowName(own ?? other)], was.get(key), own, other, decide) ?? [];
  });
}

export function merged(
  path: string[],
  base: unknown,
  mine: unknown,
  theirs: unknown,
  decide: Decide,
): unknown {
  if (dequal(mine, theirs) || dequal(base, theirs)) return mine;
  if (dequal(base, mine)) return theirs;
  if (Array.isArray(mine) && Array.isArray(theirs))
    return mergeRows(path, [base, mine, theirs].map(rowsByKey), decide);
  if (!isFields(mine) || !isFields(theirs)) return decide(path, base, mine, theirs);
  const was: Fields = isFields(base) ? base : {};
  const entries = Object.keys({ ...mine, ...theirs }).map((key) => [
    key,
    merged([...path, key], was[key], mine[key], theirs[key], decide),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Both changes at once, or undefined where they cannot be added up. */
export function added(path: string[], base: unknown, mine: unknown, theirs: unknown): unknown {
  if (typeof base === 'number' && typeof mine === 'number' && typeof theirs === 'number')
    return mine + theirs >= base ? mine + theirs - base : undefined;
  if (typeof base !== 'string' || typeof mine !== 'string' || typeof theirs !== 'string')
    return undefined;
  // Both have written more at the end of the notes.
  return path[0] === 'notes' && mine.startsWith(base) && theirs.startsWith(base)
    ? `${mine}\n${theirs.slice(base.length).trimStart()}`
    : undefined;
}

/** Starts the subject of each question about a difference. */
export const MERGE = 'merge/';

function otherSide(play: Play): string {
  return play.table.setup.roller === 'elsewhere' ? 'the DM’s' : 'the phone’s';
}

function differenceText(play: Play, path: string[], mine: unknown, theirs: unknown): string {
  return `${pathText(path)}: ${valueText(mine)} here, and ${otherSide(play)} is ${valueText(theirs)}.`;
}

export function askWhich(play: Play, title: string, lines: string[], adds = false): string {
  play.requireUnlocked();
  const choices = [
    ...(adds ? [{ value: 'both', label: 'Both changes' }] : []),
    { value: 'theirs', label: `Take ${otherSide(play)}` },
    { value: 'mine', label: 'Keep this device’s' },
  ];
  return play.choose(`${MERGE}${title} ${lines.join(' ')}`, { title, lines, choices });
}

const MOST_LINES = 8;

/** One answer settles every difference. */
export function askingOnce(play: Play, title: string, sides: [unknown, unknown, unknown]): Decide {
  const open: Parameters<Decide>[] = [];
  merged([], ...sides, (...difference) => open.push(difference));
  const lines = open.slice(0, MOST_LINES).map(([path, , a, b]) => differenceText(play, path, a, b));
  const adds = open.every((difference) => added(...difference) !== undefined);
  const choice = open.length > 0 && askWhich(play, title, lines, adds);
  return (path, base, mine, theirs) =>
    choice === 'both' ? added(path, base, mine, theirs) : choice === 'mine' ? mine : theirs;
}

export function askingEach(play: Play, title: string): Decide {
  return (path, base, mine, theirs) => {
    const line = differenceText(play, path, mine, theirs);
    const both = added(path, base, mine, theirs);
    const choice = askWhich(play, title, [line], both !== undefined);
    return choice === 'both' ? both : choice === 'mine' ? mine : theirs;
  };
}
