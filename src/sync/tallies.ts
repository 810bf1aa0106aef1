// The figures that play counts up or down. They travel as actions, and stay out of the sheet merge.
import { clamp, LIMITS, nameProblem, type Range } from '../common/limits';
import { keysOf } from '../common/words';
import { MAX_ROWS, SHEET_LIMITS } from '../sheet/limits';
import { ABILITY_NAMES } from '../sheet/sheet';
import { keyOf } from '../table/keys';
import type { Copy } from '../table/schema/handover';

export interface Tally {
  key: string;
  label: string;
  value: number;
  /** The value that codes leave out. */
  usual: number;
  /** A night's rest renews what is `daily`. */
  kind: 'daily' | 'goods' | 'wealth' | 'harm';
}

/** Starts the key of a use that a class gives. Its row is made from the rest of the key. */
const CLASS_USE = 'use ';

/** The one list of them: it visits each, and writes back what `visit` returns. */
function mapTallies({ character, sheet }: Copy, visit: (tally: Tally) => number): Copy {
  const counting =
    (kind: Tally['kind'], range: Range, usual = 0) =>
    (key: string, label: string, value: number): number =>
      clamp(visit({ key, label, value, usual, kind }), range);
  const daily = counting('daily', SHEET_LIMITS.uses);
  const rowKey = (field: string, id: string): string => keyOf(`${field} ${id}`, 5);
  const each = <K extends string>(
    figures: Record<K, number>,
    count: (name: K, value: number) => number,
  ): Record<K, number> => ({
    ...figures,
    ...Object.fromEntries(keysOf(figures).map((name) => [name, count(name, figures[name])])),
  });

  const classes = character.classes.map((row, index, all) => {
    const repeats = all.slice(0, index).filter(({ name }) => name === row.name).length;
    const key = `x${keyOf(`${row.name} ${repeats}`, 3)}`;
    const experience = counting('wealth', LIMITS.experience)(key, 'experience', row.experience);
    return { ...row, experience };
  });
  const gear = sheet.gear.map(({ stocked = 0, spent: before = 0, ...row }) => {
    const held = counting('goods', SHEET_LIMITS.quantity, 1);
    const quantity = held(rowKey('quantity', row.id), row.name, row.quantity);
    const charges = counting('goods', SHEET_LIMITS.uses);
    const spent = charges(rowKey('spent', row.id), `charges spent of ${row.name}`, before);
    const most = Math.max(stocked, row.quantity);
    return { ...row, quantity, ...(most > quantity && { stocked: most }), ...(spent && { spent }) };
  });
  const unlisted = Array.from({ length: SHEET_LIMITS.spellLevel.max + 1 }, (_, level) => level)
    .filter((level) => !sheet.slots.some((row) => row.level === level))
    .map((level) => ({ level, perDay: 0, used: 0 }));
  const slots = [...sheet.slots, ...unlisted]
    .map((row) => ({ ...row, used: daily(`s${row.level}`, `a level ${row.level} slot`, row.used) }))
    .filter(({ used }, index) => index < sheet.slots.length || used > 0);
  const abilityDamage = each(sheet.abilityDamage, (ability, value) =>
    counting('harm', LIMITS.abilityDamage)(ability, `${ABILITY_NAMES[ability]} damage`, value),
  );
  const hands = counting('daily', SHEET_LIMITS.handsUsed);
  return {
    character: { ...character, classes },
    sheet: {
      ...sheet,
      gear,
      slots,
      spells: sheet.spells.map((row) => ({
        ...row,
        used: daily(rowKey('spell', row.id), row.name, row.used),
      })),
      uses: sheet.uses.map((row) => {
        const key = row.id === row.name ? CLASS_USE + row.id : rowKey('use', row.id);
        return { ...row, used: daily(key, row.name, row.used) };
      }),
      handsUsed: hands('hands', 'laying on hands', sheet.handsUsed),
      coins: each(sheet.coins, (coin, value) =>
        counting('wealth', SHEET_LIMITS.coins)(coin, coin, value),
      ),
      abilityDamage,
    },
  };
}

export function talliesOf(copy: Copy): Map<string, Tally> {
  const all = new Map<string, Tally>();
  mapTallies(copy, (tally) => {
    all.set(tally.key, tally);
    return tally.value;
  });
  return all;
}

/** @param values By key. One that is for a row which this sheet lacks is passed over. */
export function withTallies(copy: Copy, values: Record<string, number>): Copy {
  const { uses } = copy.sheet;
  const firstSpent = Object.keys(values)
    .filter((key) => key.startsWith(CLASS_USE) && Number(values[key]) > 0)
    .map((key) => key.slice(CLASS_USE.length))
    .filter((name) => !nameProblem(name) && !uses.some(({ id }) => id === name))
    .map((name) => ({ id: name, name, perDay: 0, used: 0 }));
  const sheet = { ...copy.sheet, uses: [...uses, ...firstSpent].slice(0, MAX_ROWS) };
  return mapTallies({ ...copy, sheet }, ({ key, value }) => values[key] ?? value);
}

export function valuesOf(tallies: Iterable<Tally>): Record<string, number> {
  return Object.fromEntries([...tallies].map(({ key, value }) => [key, value]));
}

/** The same for two sheets that differ only in what play has counted. */
export function withoutTallies(copy: Copy): Copy {
  const { character, sheet } = mapTallies(copy, ({ usual }) => usual);
  const gear = sheet.gear.map(({ stocked: _stocked, ...row }) => row);
  return { character, sheet: { ...sheet, gear } };
}
