import { signed } from '../../common/words';
import { derive } from '../../sheet/derived';
import type { Load } from '../../sheet/edition';
import { weightCarried } from '../../sheet/items/items';
import type { Item } from '../../sheet/items/schema';
import { cached } from '../../sheet/worked';
import { tablesOf } from './classes';
import { isMagic } from './magicItems';
import { byStrength } from './strength';
import type { LoadKind } from './tables';

/** Magic armor does not count towards a load. A magic shield does. */
export function adndWeightOf(item: Item): number {
  return item.armor && item.armor.kind !== 'shield' && isMagic(item) ? 0 : item.weight;
}

function costOf({ moves, hit, ac }: LoadKind): string[] {
  const [part, whole] = moves ?? [];
  const costs = [
    part !== whole && (part ? `Movement × ${part}/${whole}` : 'Movement 1'),
    hit && `${signed(hit)} to hit`,
    ac && `Armor Class ${-ac} worse`,
  ];
  return costs.some(Boolean) ? [costs.filter(Boolean).join(', ')] : [];
}

export const adndLoad = cached((who): Load & LoadKind => {
  const { loads, coinsPerPound } = tablesOf(who);
  const weight = weightCarried(who.sheet, coinsPerPound, adndWeightOf);
  const limits = loads.kinds.map((kind, index) => {
    const total = byStrength(who, loads, index, { text: (pounds) => `up to ${pounds} lb` });
    // Stored overrides know the heaviest load by this name in both editions.
    const key = index === loads.kinds.length - 1 ? 'Encumbered' : kind.name;
    return derive(who.sheet, `adnd.load.${key}`, kind.name, { ...total, notes: costOf(kind) });
  });
  const kind = loads.kinds[limits.findIndex(({ value }) => weight.value <= value)] ?? loads.beyond;
  return { ...kind, limits, weight };
});
