// Two copies of a sheet, merged a field and a row at a time.
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { Refusal } from '../../common/refusal';
import { capitalized } from '../../common/words';
import { withoutAnyOption } from '../../sheet/combatOptions';
import type { Sheet } from '../../sheet/schema';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { replaceSheet, revise } from '../commands/party';
import { Play } from '../play';
import { CopySchema, type Copy, type TakenSheet } from '../schema/handover';
import type { Handed } from '../schema/public';
import type { Member } from '../schema/table';
import { askWhich, otherSide } from './figures';

type Fields = Record<string, unknown>;
type Decide = (path: string[], base: unknown, mine: unknown, theirs: unknown) => unknown;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Spell slots have no id, and go by their level. */
function byKey(rows: unknown): Map<unknown, Fields> {
  return new Map(
    (Array.isArray(rows) ? (rows as Fields[]) : []).map((row) => [row.id ?? row.level, row]),
  );
}

function mergeRows(
  path: string[],
  base: unknown,
  mine: unknown[],
  theirs: unknown[],
  decide: Decide,
): unknown[] {
  const [was, here, there] = [byKey(base), byKey(mine), byKey(theirs)];
  const isNew = (key: unknown, others: Map<unknown, Fields>): boolean =>
    !was.has(key) && !others.has(key);
  const written = [...here]
    .filter(([key]) => isNew(key, there))
    .map(([, row]) => ({ ...row, id: null }));
  return [...new Set([...here.keys(), ...there.keys()])].flatMap((key) => {
    const [own, other] = [here.get(key), there.get(key)];
    // Both wrote the same row down.
    if (isNew(key, here) && written.some((row) => dequal(row, { ...other, id: null }))) return [];
    const { name, level } = own ?? other ?? {};
    const label = typeof name === 'string' ? name : `level ${Number(level)}`;
    return merged([...path, label], was.get(key), own, other, decide) ?? [];
  });
}

function merged(
  path: string[],
  base: unknown,
  mine: unknown,
  theirs: unknown,
  decide: Decide,
): unknown {
  if (dequal(mine, theirs) || dequal(base, theirs)) return mine;
  if (dequal(base, mine)) return theirs;
  if (Array.isArray(mine) && Array.isArray(theirs) && [...mine, ...theirs].every(isFields))
    return mergeRows(path, base, mine, theirs, decide);
  if (!isFields(mine) || !isFields(theirs)) return decide(path, base, mine, theirs);
  const entries = Object.keys({ ...mine, ...theirs }).map((key) => [
    key,
    merged([...path, key], isFields(base) ? base[key] : undefined, mine[key], theirs[key], decide),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** All but the figures and injuries, which travel in every code and merge there. */
function detailsOf({ character, sheet }: Copy): Fields {
  const { name, shock, warrior, owner } = character;
  const classes = character.classes.map(({ level: _level, ...rest }) => ({
    ...rest,
    id: rest.name,
  }));
  return { name, shock, warrior, owner, classes, ...withoutAnyOption(sheet) };
}

const SHOWN = 60;

function lineOf(play: Play, path: string[], mine: unknown, theirs: unknown): string {
  const text = (value: unknown): string => {
    if (typeof value === 'string')
      return `“${value.length > SHOWN ? `…${value.slice(-SHOWN)}` : value}”`;
    if (value === undefined || value === null) return 'none';
    return typeof value === 'object' ? 'changed' : JSON.stringify(value);
  };
  const words = path.filter(
    (step) =>
      !(step in EMPTY_SHEET && isFields(EMPTY_SHEET[step as keyof Sheet]) && path.length > 1),
  );
  const label = words
    .join(', ')
    .replace(/([a-z])([A-Z])/g, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`);
  return `${capitalized(label)}: ${text(mine)} here, and ${otherSide(play)} is ${text(theirs)}.`;
}

function added(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (typeof base === 'number' && typeof mine === 'number' && typeof theirs === 'number')
    return mine + theirs - base;
  const [was, here, there] = [base, mine, theirs].map((each) =>
    typeof each === 'string' ? each : null,
  );
  // Both have written more at the end of the notes.
  if (typeof was === 'string' && here?.startsWith(was) && there?.startsWith(was))
    return `${here}\n${there.slice(was.length).trimStart()}`;
  return undefined;
}

const MOST_LINES = 8;

export function mergeSheet(play: Play, member: Member, base: Copy | null, theirs: Copy): void {
  const title = `${member.character.name}’s sheet differs on the two devices`;
  const sides = [base && detailsOf(base), detailsOf(member), detailsOf(theirs)] as const;
  // Each device ends combat options by its own clock, so a difference in them is no conflict.
  const { combatOptions, optionsEnding } = member.sheet;
  const askEach: Decide = (path, was, mine, other) => {
    const both =
      typeof was === 'number' || path[0] === 'notes' ? added(was, mine, other) : undefined;
    const choice = askWhich(
      play,
      title,
      [lineOf(play, path, mine, other)],
      (both !== undefined && Number(both) >= 0) || typeof both === 'string',
    );
    return choice === 'both' ? both : choice === 'mine' ? mine : other;
  };
  // With nothing agreed every difference is open, so one answer does for them all.
  const askOnce = (): Decide => {
    const lines: string[] = [];
    merged([], ...sides, (path, _, mine, other) => lines.push(lineOf(play, path, mine, other)));
    const takes =
      lines.length > 0 && askWhich(play, title, lines.slice(0, MOST_LINES), false) === 'theirs';
    return (_path, _base, mine, other) => (takes ? other : mine);
  };
  const { name, shock, warrior, owner, classes, ...sheet } = merged(
    [],
    ...sides,
    base ? askEach : askOnce(),
  ) as Fields;
  const { owner: _, ...own } = member.character;
  const details = byKey(classes);
  const character = {
    ...own,
    ...{ name, shock, warrior },
    ...(owner !== undefined && { owner }),
    classes: own.classes.map((each) => ({
      ...(details.get(each.name) ?? each),
      name: each.name,
      level: each.level,
    })),
  };
  const { success, output } = v.safeParse(CopySchema, { character, sheet });
  if (!success) throw new Refusal('Together the two sheets hold more than a sheet can.');
  const { id, originId: _originId, place: _place, ...edit } = output.character;
  member.character = own;
  revise(play, id, edit);
  replaceSheet(play, id, {
    ...output.sheet,
    combatOptions,
    ...(optionsEnding && { optionsEnding }),
  });
}

/** The sheet that both devices started from, if there is one. */
export function sheetBase(taken: TakenSheet | undefined, sent: Handed['base']): Copy | null {
  // Unless they have since taken one of ours, or undone that, the last of theirs is the later.
  return taken?.ack === (sent?.number ?? 0) ? taken.copy : (sent?.copy ?? null);
}
