// How one copy of a character differs from another, in a player's words. It follows the sheet's
// structure, and so needs no word of a new field.
import { dequal } from 'dequal/lite';
import { sortedJson } from '../../common/json';
import { capitalized, count } from '../../common/words';
import { TARGET_NAMES, type BonusTarget } from '../../sheet/bonuses/bonus';
import { classText } from '../../sheet/character';
import { withoutAnyOption } from '../../sheet/combatOptions';
import { PLACE_VERBS } from '../../sheet/items/items';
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
    features: 'feats and features',
    uses: 'limited uses',
    slots: 'spell slots',
    handsUsed: 'laying on hands, used',
  }),
);

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A row is known by its id, or else by its name, its level, or all that it holds but an amount. */
export function rowsByKey(rows: unknown): Map<string, unknown> {
  const byKey = new Map<string, unknown>();
  for (const row of Array.isArray(rows) ? rows : []) {
    let key = sortedJson(
      isFields(row) ? (row.id ?? row.name ?? row.level ?? { ...row, amount: 0 }) : row,
    );
    while (byKey.has(key)) key += ' again';
    byKey.set(key, row);
  }
  return byKey;
}

export function rowName(row: unknown): string {
  const { name, level, target }: Fields = isFields(row) ? row : { name: row };
  if (target) return TARGET_NAMES[target as BonusTarget];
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
  const altered = [...now].filter(([key, row]) => !dequal(was.get(key) ?? row, row));
  const movedTo = (key: string): unknown => {
    const [from, to] = [was, now].map((rows) => (Object(rows.get(key)) as Fields).place);
    return from !== to && to;
  };
  const moves = Object.entries(PLACE_VERBS).map(
    ([place, verb]) => [verb, altered.filter(([key]) => movedTo(key) === place)] as const,
  );
  const groups = {
    gains: [...now].filter(([key]) => !was.has(key)),
    loses: [...was].filter(([key]) => !now.has(key)),
    ...Object.fromEntries(moves),
    changes: altered.filter(([key]) => !movedTo(key)),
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

/** "Charge, Power Attack 3". */
function optionsText({ sheet }: Copy): string {
  const on = Object.entries(sheet.combatOptions);
  return on
    .map(([name, amount]) => (amount > 1 ? `${name} ${amount}` : name))
    .sort()
    .join(', ');
}

function detailsOf({ sheet }: Copy): Fields {
  return { ...withoutAnyOption(sheet), moved: null };
}

export function sheetChanges(before: Copy, after: Copy): string[] {
  const lines = [
    ...VALUES.flatMap(([label, read]) =>
      changed(label, read(before.character), read(after.character)),
    ),
    ...changesAt([], detailsOf(before), detailsOf(after)),
    ...changed('Combat options', optionsText(before), optionsText(after)),
  ];
  const same =
    dequal(before.character, after.character) && dequal(detailsOf(before), detailsOf(after));
  return same || lines.length > 0 ? lines : ['Small details of the sheet change'];
}
