// People and catalogs for the tests of pick lists and of the tables behind them.
import { MAX_NAME_LENGTH } from '../../common/limits';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { EditionName } from '../../rules/rulebooks';
import { newCharacter } from '../../sheet/character';
import type { List, Row } from '../../sheet/lists';
import { withList } from '../../sheet/picking/adding';
import { refitted } from '../../sheet/picking/changing';
import { readEntry, readList, suggestionsFor, type Picks } from '../../sheet/picking/reading';
import type { Sheet } from '../../sheet/schema';
import { EMPTY_SHEET, type Stats } from '../../sheet/sheet';
import { effectFrom, templatesOf } from '../effects';

export function person(
  edition: EditionName,
  classes: Record<string, number>,
  scores: Partial<Sheet['abilities']> = {},
  more: Partial<Sheet> = {},
): Stats {
  const character = newCharacter('a', 0, {
    name: 'Ada',
    maxHp: 30,
    con: 12,
    classes: Object.entries(classes).map(([name, level]) => ({ name, level, experience: 0 })),
  });
  const sheet = { ...EMPTY_SHEET, abilities: { ...EMPTY_SHEET.abilities, ...scores }, ...more };
  return { character, sheet, edition, effects: [] };
}

export function under(who: Stats, name: string): Stats {
  const template = templatesOf(who.edition).find((each) => each.name.replace('’', "'") === name)!;
  const effect = effectFrom(template, { ...who, level: 5, bearer: who, draw: () => 1 });
  return { ...who, effects: [...who.effects, { ...effect, id: `e${who.effects.length}` }] };
}

export function pasted<T extends Row>(
  who: Stats,
  list: List<T>,
  picks: Picks<T>,
  text: string,
): Sheet {
  const all = readList(list, picks, text, { usual: {}, longest: MAX_NAME_LENGTH });
  return withList(who.sheet, list, picks, 'new', all);
}

/** Taps the first suggestion for the text over an older row, or types the text in full. */
export function renamed<T extends Row>(
  who: Stats,
  list: List<T>,
  picks: Picks<T>,
  [from, text]: [from: string, text: string],
  how: 'tapped' | 'typed',
): Stats {
  const rows = list.rowsOf(who.sheet);
  const { id } = rows.find(({ name }) => name === from)!;
  const tapped = how === 'tapped';
  const to = tapped ? suggestionsFor(list, picks, text)[0]! : readEntry(list, picks, text);
  const sheet = list.withRows(
    who.sheet,
    rows.map((row) => (row.id === id ? { ...row, name: to.name } : row)),
  );
  return { ...who, sheet: refitted(sheet, list, picks, { id, from, to, tapped }) };
}

export const catalogOf = (edition: EditionName) => sheetRulesOf({ edition }).catalog();
export const [D20, FIRST, SECOND] = await Promise.all([
  catalogOf('3.5'),
  catalogOf('adnd1'),
  catalogOf('adnd'),
]);
export const cleric = person(
  '3.5',
  { Cleric: 7 },
  { str: 14, dex: 12, wis: 18 },
  { race: 'Human' },
);
export const small = { ...cleric, sheet: { ...cleric.sheet, race: 'Halfling' } };
