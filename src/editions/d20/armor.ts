// What armor, a shield and a load do together.
import { bonusOf } from '../../sheet/bonuses/bonus';
import type { BonusSource } from '../../sheet/bonuses/stack';
import { splitEnhancement } from '../../sheet/items/enhancement';
import { wornArmor, type ArmorItem } from '../../sheet/items/items';
import type { Armor } from '../../sheet/items/schema';
import type { Stats } from '../../sheet/sheet';
import { cached } from '../../sheet/worked';
import { loadOn, loadText } from './load';

const EASING = { masterwork: 1, darkwood: 2, mithral: 3 };
const MITHRAL_DEX = 2;
const LIGHTER = { heavy: 'medium', medium: 'light', light: 'light', shield: 'shield' } as const;
const HEAVIEST_FIRST = ['heavy', 'medium', 'light'] as const;

/** With its magic and its make. */
export function armorFigures({ name, armor }: ArmorItem): Armor {
  const { plus, make, masterwork } = splitEnhancement(name);
  const isMithral = make === 'mithral';
  const eased = masterwork ? EASING[make ?? 'masterwork'] : 0;
  return {
    ...armor,
    kind: isMithral ? LIGHTER[armor.kind] : armor.kind,
    bonus: armor.bonus + plus,
    maxDex: armor.maxDex !== null && isMithral ? armor.maxDex + MITHRAL_DEX : armor.maxDex,
    checkPenalty: Math.max(0, armor.checkPenalty - eased),
  };
}

/** A figure, and whether the armor or the load sets it. */
type Limit = [cause: string, amount: number];

interface Encumbrance {
  /** The heavier of the armor and what the load counts as. */
  weight: (typeof HEAVIEST_FIRST)[number];
  slowedBy: string;
  /** No armor, no shield and a light load. */
  unarmored: boolean;
  maxDex: Limit;
  checkPenalty: Limit;
  shieldPenalty: number;
}

export const encumbrance = cached((who): Encumbrance => {
  const worn = wornArmor(who.sheet);
  const [suit, shield] = [worn.suit, worn.shield].map((item) => item && armorFigures(item));
  const load = loadOn(who);
  const maxDex = Math.min(suit?.maxDex ?? Infinity, shield?.maxDex ?? Infinity);
  const penalty = (suit?.checkPenalty ?? 0) + (shield?.checkPenalty ?? 0);
  const weight =
    HEAVIEST_FIRST.find((each) => each === suit?.kind || each === load.countsAs) ?? 'light';
  return {
    weight,
    slowedBy: weight === suit?.kind ? 'armor' : loadText(load),
    unarmored: !suit && !shield && weight === 'light',
    maxDex: load.maxDex < maxDex ? [loadText(load), load.maxDex] : ['armor', maxDex],
    checkPenalty:
      load.checkPenalty > penalty ? [loadText(load), load.checkPenalty] : ['armor', penalty],
    shieldPenalty: shield?.checkPenalty ?? 0,
  };
});

export function armorSources({ sheet }: Stats): BonusSource[] {
  return Object.values(wornArmor(sheet)).flatMap((item) => {
    if (!item) return [];
    const { kind, bonus, type } = armorFigures(item);
    const bonuses = [bonusOf(['ac', bonus, kind === 'shield' ? 'shield' : 'armor'])];
    if (type === 'Tower shield') bonuses.push(bonusOf(['attack', -2]));
    return { name: item.name, bonuses };
  });
}
