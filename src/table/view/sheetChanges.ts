// How one copy of a character differs from another, in a player's words. It follows the sheet's
// structure, and so needs no word of a new field.
import { dequal } from 'dequal/lite';
import { capitalized, count } from '../../common/words';
import { classText } from '../../sheet/character';
import { ABILITY_NAMES } from '../../sheet/sheet';
import type { Copy } from '../schema/handover';

type Value = string | number | null;
export type Fields = Record<string, unknown>;

const MOST_NAMED = 4;
const MOST_LETTERS = 60;

/** The fields whose own names would puzzle a player. A blank one is left unsaid. */
const FIELD_NAMES = new Map(
  Object.entries({
    ...ABILITY_NAMES,
    ...{ abilities: '', adnd: '', d20: '', character: '' },
    maxHp: 'maximum hit points',
    shock: 'system shock',
    uses: 'limited uses',
    slots: 'spell slots',
    handsUsed: 'laying on hands, used',
  }),
);

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A row is known by its id, or else by its name, its level or all that it holds. */
export function rowsByKey(rows: unknown): Map<string, unknown> {
  const byKey = new Map<string, unknown>();
  for (const row of Array.isArray(rows) ? rows : []) {
    let key = JSON.stringify(isFields(row) ? (row.id ?? row.name ?? row.level ?? row) : row);
    while (byKey.has(key)) key += ' again';
    byKey.set(key, row);
  }
  return byKey;
}

export function rowName(row: unknown): string {
  const { name, level } = isFields(row) ? row : { name: row, level: null };
  if (typeof name === 'string' && name !== '') return name;
  return typeof level === 'number' && name === undefined ? `level ${level}` : 'one with no name';
}

/** "Coins, gp". */
export function pathText(path: string[]): string {
  const spaced = (name: string): string =>
    /^[a-z]/.test(name) ? name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`) : name;
  const words = path.map((name) => FIELD_NAMES.get(name) ?? spaced(name));
  return capitalized(words.filter(Boolean).join(', '));
}

export function valueText(value: unknown): string {
  if (value === undefined || value === null || value === '') return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'string') return typeof value === 'number' ? String(value) : 'changed';
  return value.length > MOST_LETTERS ? `…${value.slice(-MOST_LETTERS)}` : value;
}

export function changed(label: string, before: Value, after: Value): string[] {
  return before === after ? [] : [`${label}: ${valueText(before)} → ${valueText(after)}`];
}

function listChanges(label: string, before: unknown, after: unknown): string[] {
  const [was, now] = [rowsByKey(before), rowsByKey(after)];
  const groups = {
    gains: [...now].filter(([key]) => !was.has(key)),
    loses: [...was].filter(([key]) => !now.has(key)),
    changes: [...now].filter(([key, row]) => !dequal(was.get(key) ?? row, row)),
  };
  const parts = Object.entries(groups).flatMap(([verb, rows]) => {
    const names = rows.slice(0, MOST_NAMED).map(([, row]) => rowName(row));
    const more = rows.length > MOST_NAMED ? ` and ${count(rows.length - MOST_NAMED, 'other')}` : '';
    return rows.length > 0 ? `${verb} ${names.join(', ')}${more}` : [];
  });
  return parts.length > 0 ? [`${label}: ${parts.join('; ')}`] : [];
}

function changesAt(path: string[], before: unknown, after: unknown): string[] {
  if (dequal(before, after)) return [];
  if (Array.isArray(before) || Array.isArray(after))
    return listChanges(pathText(path), before, after);
  if (isFields(before) && isFields(after))
    return Object.keys({ ...before, ...after }).flatMap((name) =>
      changesAt([...path, name], before[name], after[name]),
    );
  if (path[0] === 'notes') return ['The notes change'];
  return [`${pathText(path)}: ${valueText(before)} → ${valueText(after)}`];
}

/** What is worked out from the character, or is named otherwise on the sheet. */
const VALUES: [string, (character: Copy['character']) => Value][] = [
  ['Name', ({ name }) => name],
  ['Class', classText],
  ['Experience', ({ classes }) => classes.reduce((sum, { experience }) => sum + experience, 0)],
  ['Maximum hit points', ({ maxHp }) => maxHp],
  ['Constitution', ({ con }) => con],
  ['Constitution damage', ({ conDamage }) => conDamage],
  ['System shock', ({ shock }) => shock],
  ['Lasting injuries', ({ injuries }) => injuries.join(', ')],
];

export function sheetChanges(before: Copy, after: Copy): string[] {
  const lines = [
    ...VALUES.flatMap(([label, read]) =>
      changed(label, read(before.character), read(after.character)),
    ),
    ...changesAt([], before.sheet, after.sheet),
  ];
  const same = dequal(before.character, after.character) && dequal(before.sheet, after.sheet);
  return same || lines.length > 0 ? lines : ['Small details of the sheet change'];
}
