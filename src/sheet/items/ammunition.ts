import { count } from '../../common/words';
import type { Sheet } from '../schema';
import type { WeaponItem } from './items';
import type { Weapon } from './schema';

const AMMUNITION: Partial<Record<Weapon['kind'], [noun: string, name: RegExp]>> = {
  bow: ['arrow', /\barrows?\b/i],
  crossbow: ['bolt', /\b(bolt|quarrel)s?\b/i],
  sling: ['bullet', /\b(bullet|sling ?stone)s?\b/i],
};
/** A wand of acid arrow is no arrow, and nor is an empty quiver. */
const SOMETHING_ELSE = /^\s*(wand|scroll|potion|oil|staff|rod|quiver|case)s?\b|\b(case|pouch)\s*$/i;

/** "20 arrows" for a bow, and "3 left" for javelins. Null where the gear keeps no count. */
export function ammunitionText({ gear }: Sheet, { weapon, quantity }: WeaponItem): string | null {
  const ammunition = AMMUNITION[weapon.kind];
  if (!ammunition) return quantity > 1 ? `${quantity} left` : null;
  const [noun, pattern] = ammunition;
  const stocks = gear.filter(
    (item) => !item.weapon && pattern.test(item.name) && !SOMETHING_ELSE.test(item.name),
  );
  const atHand = stocks.reduce((sum, item) => sum + (item.place === 'left' ? 0 : item.quantity), 0);
  return stocks.length > 0 ? count(atHand, noun) : null;
}
