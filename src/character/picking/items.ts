// How gear, weapons and armor are picked.
import { clamp } from '../../common/limits';
import { sheetRulesOf } from '../../editions/sheetRules';
import { readAttack } from '../../sheet/attackNotation';
import { bonusText } from '../../sheet/bonuses/bonus';
import type { Catalog, ListedItem } from '../../sheet/catalog';
import { chargesOf } from '../../sheet/costs';
import { weighed } from '../../sheet/counts';
import { rounded } from '../../sheet/derived';
import { withPlace } from '../../sheet/items/items';
import type { Item } from '../../sheet/items/schema';
import { SHEET_LIMITS } from '../../sheet/limits';
import { withOthers, type Choice, type Picks } from '../../sheet/picking/reading';
import type { Stats } from '../../sheet/sheet';
import { attackRow, fitted } from './attackRow';

/** Armor and magic that can be worn are put on. */
function choiceOf({ name, also, ...figures }: ListedItem): Choice<Item> {
  const isWorn = Boolean(figures.armor ?? figures.slot ?? (!figures.weapon && figures.bonuses));
  return { name, also, figures: { ...figures, ...(isWorn && { place: 'worn' }) } };
}

/** "+6 armor · Dex up to +3 · −3 checks · 30 lb" */
export function itemText(who: Stats, item: Item): string {
  const rules = sheetRulesOf(who);
  const weight = rounded(item.quantity * rules.weightOf(who, item));
  return [
    ...rules.itemFacts(who, item),
    ...item.bonuses.map((bonus) => bonusText(bonus)),
    ...(weight > 0 ? [`${weight}\u00a0lb`] : []),
  ].join(' · ');
}

/** Only plain things pile up. Two swords can each be changed, and two wands each run down. */
function isSameStock(kept: Item, added: Item): boolean {
  return (
    kept.weight === added.weight &&
    [kept, added].every(
      (each) =>
        each.place === 'carried' &&
        chargesOf(each) === null &&
        (!each.weapon || each.weapon.kind === 'thrown'),
    )
  );
}

function itemPicks(who: Stats, choices: Choice<Item>[]): Picks<Item> {
  return {
    choices,
    endings: choices.filter(({ figures }) => figures.weapon ?? figures.armor),
    keepsName: true,
    describe: (item) =>
      [item.quantity !== 1 && `× ${item.quantity}`, itemText(who, item)]
        .filter(Boolean)
        .join(' · '),
    merged: (kept, added) =>
      isSameStock(kept, added)
        ? { ...kept, quantity: clamp(kept.quantity + added.quantity, SHEET_LIMITS.quantity) }
        : null,
    added: (sheet, { id, place }) => withPlace(sheet, id, place),
  };
}

/** @param healing The table's potions and the like. */
export function gearPicks(who: Stats, { items }: Catalog, healing: string[] = []): Picks<Item> {
  return { ...itemPicks(who, withOthers(items.map(choiceOf), healing)), written: weighed };
}

export function attackPicks(who: Stats, { items }: Pick<Catalog, 'items'>): Picks<Item> {
  const weapons = itemPicks(who, items.filter(({ weapon }) => weapon).map(choiceOf));
  return {
    ...weapons,
    written(entry) {
      const given = readAttack(entry);
      if (!given?.name || (!given.damage && given.bonuses.length === 0)) return [entry, {}];
      const read = attackRow(who, given, 'new', weapons);
      // With no figure but its magic, it is only a name, perhaps half typed.
      if (!given.damage && read.toHit === undefined) return [entry, {}];
      const { id: _, name, quantity: _quantity, ...figures } = fitted(who, read);
      return [name, figures];
    },
  };
}
