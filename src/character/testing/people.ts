import { sheetRulesOf } from '../../editions/sheetRules';
import type { EditionName } from '../../rules/rulebooks';
import { newCharacter } from '../../sheet/character';
import type { Effect } from '../../sheet/effects/schema';
import type { Character, Sheet } from '../../sheet/schema';
import { EMPTY_SHEET, type Stats } from '../../sheet/sheet';

/** From classes as a sheet writes them: "Fighter 4 / Thief 5". */
export function person(classes = '', more: Partial<Character> = {}) {
  const levels = Array.from(classes.matchAll(/\s*(\D+) (\d+)(?: \/)?/g), ([, name, level]) => {
    return { name: name!, level: Number(level), experience: 0 };
  });
  return newCharacter('id', 0, { name: 'Wyn', maxHp: 30, con: 10, classes: levels, ...more });
}

type Parts = 'abilities' | 'adnd' | 'd20';

export function sheetWith(
  more: Partial<Omit<Sheet, Parts>> & { [K in Parts]?: Partial<Sheet[K]> },
): Sheet {
  return {
    ...EMPTY_SHEET,
    ...more,
    abilities: { ...EMPTY_SHEET.abilities, ...more.abilities },
    adnd: { ...EMPTY_SHEET.adnd, ...more.adnd },
    d20: { ...EMPTY_SHEET.d20, ...more.d20 },
  };
}

export const values = (numbers: { value: number }[]) => numbers.map(({ value }) => value);

export function stats(
  character: Character,
  sheet: Sheet,
  edition: EditionName,
  effects: Effect[] = [],
): Stats {
  return { character, sheet, edition, effects };
}

export const savesOf = (who: Stats) => sheetRulesOf(who).saves(who);
