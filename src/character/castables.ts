// All that a character can cast now: spells, scrolls and wands, and the daily uses that start an effect.
import type { Catalog } from '../sheet/catalog';
import { leftOf } from '../sheet/costs';
import type { NewEffect } from '../sheet/effects/schema';
import type { EffectTemplate } from '../sheet/effects/templates';
import type { Item } from '../sheet/items/schema';
import { nameWithoutCharges, spellItem } from '../sheet/items/spellItems';
import { nameOf, SPELLS } from '../sheet/lists';
import type { Stats } from '../sheet/sheet';
import type { WorkedSpell } from '../sheet/spells/workedSpell';
import { templateFor } from './effects';
import { spellFor } from './spellFigures';
import { costOfUsing, heldSpell } from './spellItems';
import { castCost, slotsOf } from './spells';
import { usesOf } from './uses';

/** The row of a sheet that a casting is spent from. */
export interface SpellSource {
  kind: 'spell' | 'item' | 'use';
  id: string;
}

export interface Castable {
  name: string;
  source: SpellSource;
  left: number;
  /** Null for a daily use. */
  spell: WorkedSpell | null;
  /** The effect that it starts. */
  template: EffectTemplate | null;
}

function isCastFrom(item: Item): boolean {
  const kind = spellItem(item)?.kind;
  return !!kind && kind !== 'potion' && kind !== 'oil' && item.place !== 'left';
}

function dailyUses(who: Stats, kept: NewEffect[]): Castable[] {
  return usesOf(who).flatMap(({ id, name, cost }): Castable[] => {
    const [left, template] = [leftOf(who.sheet, cost), templateFor(who, name, true, kept)];
    const source = { kind: 'use', id } as const;
    return template && left > 0 ? [{ name, source, left, spell: null, template }] : [];
  });
}

/** It needs no lists, so a row can offer Cast before they have loaded. */
export function isCaster(who: Stats, kept: NewEffect[]): boolean {
  const { spells, gear } = who.sheet;
  return spells.length > 0 || gear.some(isCastFrom) || dailyUses(who, kept).length > 0;
}

/** Spells come highest first. Those that are spent are listed too, with none left. */
export function castablesOf(who: Stats, catalog: Catalog, kept: NewEffect[]): Castable[] {
  const { sheet } = who;
  const slots = slotsOf(who);
  const spells = sheet.spells
    .toSorted((a, b) => b.level - a.level)
    .flatMap((row) => {
      const cost = castCost(slots, row);
      if (!cost) return [];
      const [name, spell] = [nameOf(SPELLS, row), spellFor(who, row, catalog)];
      const template = templateFor(who, name, false, kept, spell);
      return { name, source: { kind: 'spell', id: row.id } as const, cost, spell, template };
    });
  const items = sheet.gear.filter(isCastFrom).flatMap((item) => {
    const [cost, held] = [costOfUsing(item), heldSpell(who, item, catalog)];
    if (!cost || !held) return [];
    const [name, spell] = [nameWithoutCharges(item), held.worked];
    const template = templateFor(who, held.spell, false, kept, spell);
    return { name, source: { kind: 'item', id: item.id } as const, cost, spell, template };
  });
  return [
    ...[...spells, ...items].map(({ cost, ...rest }) => ({ ...rest, left: leftOf(sheet, cost) })),
    ...dailyUses(who, kept),
  ];
}
