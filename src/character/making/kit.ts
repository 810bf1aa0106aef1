// What a new character buys, and what is left in the purse.
import { MAKING } from '../../editions/making';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { Catalog } from '../../sheet/catalog';
import { rounded } from '../../sheet/derived';
import { idFor, type Shares } from '../../sheet/growth';
import { withPlace } from '../../sheet/items/items';
import type { Item } from '../../sheet/items/schema';
import { GEAR } from '../../sheet/lists';
import type { Kit, Want } from '../../sheet/making';
import { findNamed } from '../../sheet/picking/names';
import type { Sheet } from '../../sheet/schema';
import { EMPTY_SHEET, type Stats } from '../../sheet/sheet';
import { coinsHeld, moneyText } from '../coins';

/** A fortune in coin could not be lifted, so past twice this it is carried in gems of this worth. */
const GEM = 100;

export function costOf({ edition }: Pick<Stats, 'edition'>, kit: Shares): number {
  const { prices } = MAKING[edition];
  return rounded([...kit].reduce((total, [name, n]) => total + n * (prices[name] ?? 0), 0));
}

function inCoins(who: Stats, gold: number): Sheet['coins'] {
  const { cp, sp } = sheetRulesOf(who).coinWorth;
  const [toGold, toSilver] = [Math.round(1 / cp), Math.round(sp / cp)];
  const coppers = Math.round(gold * toGold);
  return {
    ...EMPTY_SHEET.coins,
    gp: Math.floor(coppers / toGold),
    sp: Math.floor((coppers % toGold) / toSilver),
    cp: coppers % toSilver,
  };
}

/** "1 gp, 5 sp". */
export function priceText(who: Stats, gold: number, none = 'Free'): string {
  return moneyText(coinsHeld({ ...who.sheet, coins: inCoins(who, gold) })) || none;
}

/** How many come for its price. */
export function bundleOf(who: Pick<Stats, 'edition'>, name: string, { items }: Catalog): number {
  return MAKING[who.edition].bundles?.[name] ?? findNamed(items, name)?.quantity ?? 1;
}

/** With the best armor on, the first weapon in hand, and the change in the purse. */
export function equipped(who: Stats, kit: Shares, gold: number, catalog: Catalog): Stats {
  const gear: Item[] = [];
  for (const [name, bought] of kit) {
    const { also: _, ...listed } = findNamed(catalog.items, name) ?? { name };
    const quantity = bought * bundleOf(who, name, catalog);
    gear.push({ ...GEAR.fresh(idFor(name, gear), name), ...listed, quantity });
  }
  const left = Math.max(0, gold - costOf(who, kit));
  const gems = left < 2 * GEM ? 0 : Math.floor(left / GEM);
  if (gems > 0) gear.push({ ...GEAR.fresh('gems', `Gem, worth ${GEM} gold`), quantity: gems });

  const coins = inCoins(who, left - gems * GEM);
  const armor = gear.filter((item) => item.armor);
  const worn = [
    ...gear.filter((item) => item.weapon).slice(0, 1),
    ...armor.sort((a, b) => (a.armor?.bonus ?? 0) - (b.armor?.bonus ?? 0)),
  ];
  const sheet = worn.reduce((was, { id }) => withPlace(was, id, 'worn'), {
    ...who.sheet,
    gear,
    coins,
  });
  return { ...who, sheet };
}

/** From 0 for the lightest load. */
function loadOf(who: Stats): number {
  const { limits, weight } = sheetRulesOf(who).load(who);
  return limits.filter(({ value }) => weight.value > value).length;
}

/** The cheapest of everything first, so that fine armor never leaves a cleric without a symbol. */
export function usualKit(who: Stats, kit: Kit, gold: number, catalog: Catalog): Shares {
  const { provisions, pack } = MAKING[who.edition];
  const { weapon, tools = [], armor = [], spare = [] } = kit;
  const needs = [weapon, ...tools, ...armor];
  const wants = [...needs, ...spare, ...provisions, ...pack];
  const bought = new Map<Want, string>();
  const basket = (all: Map<Want, string>): Shares =>
    new Map(wants.flatMap((want) => all.get(want)?.split('+') ?? []).map((name) => [name, 1]));
  const loadWith = (all: Map<Want, string>): number =>
    loadOf(equipped(who, basket(all), gold, catalog));

  function buy(want: Want, offers: string[], heaviest: number): void {
    // The first thing is a weapon, which even the weakest takes.
    const allowed = bought.size === 0 ? Infinity : Math.max(heaviest, loadWith(bought));
    const offer = offers.find((each) => {
      const all = new Map(bought).set(want, each);
      return costOf(who, basket(all)) <= gold && loadWith(all) <= allowed;
    });
    if (offer) bought.set(want, offer);
  }

  const forArms = kit.light ? 0 : 1;
  for (const want of needs) buy(want, want.split('|').slice(-1), forArms);
  for (const want of provisions) buy(want, [want], forArms);
  for (const want of [...needs, ...spare]) buy(want, want.split('|'), forArms);
  for (const want of pack) buy(want, [want], 0);
  return basket(bought);
}
