import { sheetRulesOf } from '../../editions/sheetRules';
import type { Stats } from '../../sheet/sheet';

/** With any effects counted. Null for someone who cannot try. */
export function firstAidSkill(who: Stats): number | null {
  return sheetRulesOf(who).firstAid.skillOf(who);
}
