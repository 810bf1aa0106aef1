import { sheetRulesOf } from '../editions/sheetRules';
import { classesOf } from '../sheet/classes';
import type { Stats } from '../sheet/sheet';

/** The levels that experience has reached, and that have yet to be gained: "Thief 7". */
export function levelsDue(who: Stats): string[] {
  if (classesOf(who.character).length === 0) return [];
  return sheetRulesOf(who)
    .nextLevels(who)
    .flatMap(({ name, has, needs }) => (has >= needs ? name : []));
}
