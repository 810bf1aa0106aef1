// Items and features of a player's own making, for tests that need only their figures.
import { sheetRulesOf } from '../../editions/sheetRules';
import { bonusOf, type BonusRow } from '../../sheet/bonuses/bonus';
import type { Feature } from '../../sheet/familySchemas';
import type { Armor, Item, Weapon } from '../../sheet/items/schema';
import { GEAR } from '../../sheet/lists';
import type { Stats } from '../../sheet/sheet';

/** Its id is its name. */
export function weapon(name: string, kind: Weapon['kind'], damage: string): Item {
  return { ...GEAR.fresh(name, name), weapon: { type: '', kind, damage } };
}

export function worn(bonus: number, more: Partial<Armor> = {}): Item {
  const armor: Armor = { kind: 'light', type: '', bonus, maxDex: null, checkPenalty: 0, ...more };
  return { ...GEAR.fresh(armor.kind, armor.kind), place: 'worn', armor };
}

export function feature(name: string, ...bonuses: BonusRow[]): Feature {
  return { id: name, name, notes: '', bonuses: bonuses.map(bonusOf) };
}

/** The attack that they would have, if this were added to their gear. */
export function attackWith(who: Stats, item: Item) {
  const gear = [...who.sheet.gear.filter(({ id }) => id !== item.id), item];
  const attacks = sheetRulesOf(who).attacks({ ...who, sheet: { ...who.sheet, gear } });
  return attacks.find((attack) => attack.item.id === item.id)!;
}
