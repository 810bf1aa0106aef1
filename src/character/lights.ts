import { sheetRulesOf } from '../editions/sheetRules';
import { MINUTE, spanText } from '../rules/time';
import { burnsOil, lightIn, type Light } from '../sheet/items/lights';
import type { Item } from '../sheet/items/schema';
import type { Stats } from '../sheet/sheet';

export interface Burning {
  light: Light;
  seconds: number;
}

/** Null for an item that gives no light in this edition. */
export function burningOf(who: Stats, item: Item): Burning | null {
  const light = lightIn(item);
  const minutes = light && sheetRulesOf(who).lights[light];
  return light && minutes ? { light, seconds: minutes * MINUTE } : null;
}

/** "1 hour", or "6 hours on a flask of oil". */
export function burningText({ light, seconds }: Burning, { edition }: Stats): string {
  return spanText(seconds, edition, true) + (burnsOil(light) ? ' on a flask of oil' : '');
}
