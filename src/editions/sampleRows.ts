import type { Attack } from '../sheet/attacks';
import type { CharacterBasics } from '../sheet/character';
import type { Item } from '../sheet/items/schema';
import type { Sheet, Spell } from '../sheet/schema';

export interface Sample {
  basics: CharacterBasics;
  sheet: Sheet;
}

/** An id need only be unique in its own list, so a sample's row goes by its name. */
export function row<T extends object>(name: string, rest: T): T & { id: string; name: string } {
  return { id: name.toLowerCase().replaceAll(/\W+/g, '-'), name, ...rest };
}

export function attack(
  name: string,
  kind: Attack['kind'],
  damage: string,
  more: Partial<Attack> = {},
): Attack {
  return row(name, { kind, damage, hitBonus: 0, damageBonus: 0, notes: '', ...more });
}

export function spell(level: number, name: string, prepared: number = 1): Spell {
  return row(name, { level, prepared, used: 0 });
}

export function item(name: string, weight: number, quantity: number = 1): Item {
  return row(name, { quantity, weight });
}

export const PACK: Item[] = [item('Backpack', 2), item('Rations', 1, 4), item('Waterskin', 4)];
