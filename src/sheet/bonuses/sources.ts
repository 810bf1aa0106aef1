// The sources of bonuses that a sheet stores. Each edition adds those that its rulebook gives.
import type { Effect } from '../effects/schema';
import type { Item } from '../items/schema';
import type { Family, Stats } from '../sheet';
import type { Bonus } from './schema';
import type { BonusSource } from './stack';

export function effectSource({ id, name, source, bonuses, traits }: Effect): BonusSource {
  // Each negative level is a source of its own.
  const key = traits.includes('drainsLevel') ? id : source.toLowerCase();
  return { name, key, bonuses, temporary: true };
}

/** What a weapon adds to attacks or damage is for that weapon alone, and needs it only at hand. */
function itemBonuses({ id, place, weapon, bonuses, quantity }: Item): Bonus[] {
  if (quantity === 0) return [];
  return bonuses.flatMap((bonus) => {
    if (weapon && (bonus.target === 'attack' || bonus.target === 'damage'))
      return { ...bonus, on: id };
    return place === 'worn' ? bonus : [];
  });
}

/** Features, items and effects. */
export function ownSources(
  { sheet, effects }: Pick<Stats, 'sheet' | 'effects'>,
  family: Family,
): BonusSource[] {
  return [
    ...sheet[family].features.map(({ id, name, bonuses }) => ({
      name,
      key: `feature ${id}`,
      bonuses,
    })),
    ...sheet.gear
      .filter(({ bonuses }) => bonuses.length > 0)
      .map((item) => ({ name: item.name, key: `item ${item.id}`, bonuses: itemBonuses(item) })),
    ...effects.map(effectSource),
  ];
}
