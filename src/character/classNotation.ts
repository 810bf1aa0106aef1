// Classes and levels as people write them: "Ftr5/Rog4", "Fighter/Thief 4/5", "7th-level cleric".
import { LIMITS, MAX_CLASSES, MAX_LINE_LENGTH, nameProblem } from '../common/limits';
import { capitalized } from '../common/words';
import { EDITIONS } from '../editions/editions';
import { sheetRulesOf } from '../editions/sheetRules';
import type { EditionName } from '../rules/rulebooks';
import { spelledOut } from '../sheet/classes';
import type { ClassLevel } from '../sheet/schema';

export interface WrittenClasses {
  names: string[];
  /** In the same order. There may be fewer or more of them than names. */
  levels: number[];
}

const LEVEL = /^(\d+)(?:st|nd|rd|th)?$/i;
const LEVEL_WORD = /(?<![\p{L}])-?(?:levels?|lvl?|lev|l(?=\d))(?!\p{L})[.:]?/giu;
/** A remark in brackets is part of a name, whatever it holds. */
const PIECES =
  /\d+(?:(?:st|nd|rd|th)\b)?|(?:\([^()]*\)|\[[^[\]]*\]|(?!\sand\s)[^\d/,;&+|\\])+|\sand\s|[^]/giu;
const SEPARATOR = /^([-–—:./,;&+|\\]|and)?$/i;
const REMARK = /^(\([^()]*\)|\[[^[\]]*\])$/;

function tidyName(piece: string): string {
  const name = piece.replace(/^[-–—:\s]+|[-–—:\s]+$/g, '').replace(/\s+/g, ' ');
  return capitalized(name.replace(/^[^([]*[^([\s]/, spelledOut));
}

/** The names and the levels, however they are laid out. Null for text that is no such list. */
export function writtenClasses(text: string): WrittenClasses | null {
  if (text.length > MAX_LINE_LENGTH * 2 || /\d[.]\d|(^|\s)[-−+]\d/.test(text)) return null;
  const bare = text.replace(/[([]([\d/ ]+)[)\]]/g, ' $1 ').replace(LEVEL_WORD, ' ');
  const names: string[] = [];
  const levels: number[] = [];
  for (const piece of bare.match(PIECES)?.map((each) => each.trim()) ?? []) {
    const level = LEVEL.exec(piece)?.[1];
    if (level !== undefined) levels.push(Number(level));
    else if (REMARK.test(piece) && names.length > 0) names.push(`${names.pop()} ${piece}`);
    else if (!SEPARATOR.test(piece)) names.push(tidyName(piece));
  }
  const fits =
    names.length <= MAX_CLASSES &&
    names.every((name) => /\p{L}/u.test(name) && !nameProblem(name)) &&
    levels.every((level) => level <= LIMITS.level.max);
  return fits ? { names, levels } : null;
}

/** Null unless each class has a level of its own. A name need not be one that an edition knows. */
export function readClassList(text: string): ClassLevel[] | null {
  const { names = [], levels = [] } = writtenClasses(text) ?? {};
  if (names.length === 0 || names.length !== levels.length) return null;
  return names.map((name, index) => ({ name, level: levels[index] ?? 1, experience: 0 }));
}

/**
 * The classes that one row of a sheet names, such as "Fighter/Mage" or "Ftr5/Rog4". Null where
 * their levels are in doubt. The row's experience stays with the first.
 */
export function classesInRow(row: ClassLevel, edition: EditionName): ClassLevel[] | null {
  const { names, levels } = writtenClasses(row.name) ?? { names: [], levels: [] };
  // A comma or an "and" may be part of one name.
  const isOneName =
    names.length > 1 &&
    levels.length === 0 &&
    !row.name.includes('/') &&
    !names.every(sheetRulesOf({ edition }).hasTables);
  if (names.length === 0 || isOneName) return [row];
  const [level = row.level] = levels;
  // Where levels add up, one figure for two classes may be their total.
  const forEach = level <= 1 || EDITIONS[edition].level(names.map(() => level)) === level;
  if (levels.length !== names.length && (levels.length > 1 || !forEach)) return null;
  return names.map((name, index) => ({
    ...(index === 0 ? row : { experience: 0 }),
    name,
    level: levels[index] ?? level,
  }));
}

/** One class to a row, as far as that is certain and there is room. */
export function separated(classes: ClassLevel[], edition: EditionName): ClassLevel[] {
  const rows = classes.flatMap((row) => classesInRow(row, edition) ?? row);
  return rows.length > MAX_CLASSES ? classes : rows;
}
