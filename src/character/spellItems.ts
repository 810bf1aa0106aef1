// The spells that items hold, as the lists know them.
import { capitalized } from '../common/words';
import { sheetRulesOf } from '../editions/sheetRules';
import type { Catalog } from '../sheet/catalog';
import { chargesOf } from '../sheet/costs';
import type { Item } from '../sheet/items/schema';
import { spellItem, type SpellItem } from '../sheet/items/spellItems';
import { findNamed } from '../sheet/picking/names';
import { namesOnly, type Choice } from '../sheet/picking/reading';
import type { Cost } from '../sheet/schema';
import type { Stats } from '../sheet/sheet';

interface KnownSpell {
  name: string;
  /** Its level on each list that has it. */
  levels: Record<string, number>;
}

const known = new WeakMap<Catalog, KnownSpell[]>();

function spellsOf(catalog: Catalog): KnownSpell[] {
  const cached = known.get(catalog);
  if (cached) return cached;
  const byName = new Map<string, KnownSpell['levels']>();
  for (const [list, levels] of Object.entries({ ...catalog.spells, ...catalog.domains }))
    for (const [level, names] of levels.entries())
      for (const name of names.split('; ').filter(Boolean))
        byName.set(name, { ...byName.get(name), [list]: level });
  const spells = Array.from(byName, ([name, levels]) => ({ name, levels }));
  known.set(catalog, spells);
  return spells;
}

/** What one use takes. Null for an item that is not used up. */
export function costOfUsing(item: Item): Cost | null {
  if (chargesOf(item) !== null) return { kind: 'charge', id: item.id };
  const kind = spellItem(item)?.kind;
  return kind && kind !== 'staff' && kind !== 'rod' ? { kind: 'item', id: item.id } : null;
}

export interface HeldSpell extends SpellItem {
  casterLevel: number;
}

/** Null unless the lists know the spell. */
export function heldSpell(who: Stats, item: Item, catalog: Catalog): HeldSpell | null {
  const held = costOfUsing(item) && spellItem(item);
  if (!held) return null;
  const spells = spellsOf(catalog);
  const spell =
    findNamed(spells, held.spell) ?? findNamed(spells, held.spell.replace(/[([].*/, ''));
  if (!spell) return null;
  const casterLevel = held.casterLevel ?? sheetRulesOf(who).itemLevel(held.kind, spell.levels);
  return { kind: held.kind, spell: spell.name, casterLevel };
}

/** The highest spell level that each is suggested for. */
const HOLDS = { potion: 3, oil: 3, wand: 4, scroll: 9, staff: 9 };
/** A staff has no usual charges to tell it from a walking stick by. */
const NEW_STAFF = { charges: 50 };

/** They are too many to list always, so they are offered to text that begins as one does. */
export function spellItemChoices(who: Stats, catalog: Catalog, text: string): Choice<Item>[] {
  const [, first = ''] = /^(\p{L}{3,}) +\S/u.exec(text.trim().toLowerCase()) ?? [];
  const [kind, most = 0] =
    Object.entries(HOLDS).find(([each]) => first && `${each}s`.startsWith(first)) ?? [];
  if (!kind) return [];
  const effects = new Set(sheetRulesOf(who).effects.map(({ name }) => name.toLowerCase()));
  // Most potions are of a cure or of a spell that helps, so those come first.
  const helps = ({ name }: KnownSpell): number =>
    Number(/^cure /i.test(name) || effects.has(name.toLowerCase()));
  const names = spellsOf(catalog)
    .filter(({ levels }) => Math.min(...Object.values(levels)) <= most)
    .sort((a, b) => helps(b) - helps(a))
    // The numeral of Summon Monster II keeps its capitals.
    .map(({ name }) => name.replace(/\p{Lu}\p{Ll}/gu, (start) => start.toLowerCase()))
    .map((name) => `${capitalized(kind)} of ${name}`);
  return kind === 'staff' ? names.map((name) => ({ name, figures: NEW_STAFF })) : namesOnly(names);
}
