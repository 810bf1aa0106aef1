import { dequal } from 'dequal/lite';
import { sheetRulesOf } from '../editions/sheetRules';
import type { Sheet } from '../sheet/schema';
import type { Stats } from '../sheet/sheet';

// A round changes every running effect's time left, and seldom an Armor Class.
const lastOf = new WeakMap<Sheet, { causes: unknown; text: string }>();

/** "AC 19". */
export function armorText(who: Stats): string {
  const effects = who.effects.map((effect) => ({ ...effect, duration: null }));
  const causes = [who.edition, who.character, effects];
  const last = lastOf.get(who.sheet);
  if (last && dequal(last.causes, causes)) return last.text;
  const [usual] = sheetRulesOf(who).armorClasses(who);
  const text = `AC ${usual?.text}`;
  lastOf.set(who.sheet, { causes, text });
  return text;
}

// A sheet asks for this as soon as it is drawn too, and so the two load as one file.
export { levelsDue } from './experience';
