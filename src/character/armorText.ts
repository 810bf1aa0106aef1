import { sheetRulesOf } from '../editions/sheetRules';
import type { Stats } from '../sheet/sheet';

/** "AC 19". */
export function armorText(who: Stats): string {
  const [usual] = sheetRulesOf(who).armorClasses(who);
  return `AC ${usual?.text}`;
}

// A sheet asks for this as soon as it is drawn too, and so the two load as one file.
export { levelsDue } from './experience';
