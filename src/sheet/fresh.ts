import type { Character } from './character';
import { renew } from './costs';
import { EMPTY_SHEET, type Sheet } from './sheet';

interface Whole {
  character: Character;
  sheet: Sheet;
}

/** As a pregen or a copy begins: with no ability damage, and nothing used. */
export function fresh({ character, sheet }: Whole): Whole {
  const d20 = { ...sheet.d20, abilityDamage: EMPTY_SHEET.d20.abilityDamage };
  return { character: { ...character, conDamage: 0 }, sheet: { ...renew(sheet), d20 } };
}
