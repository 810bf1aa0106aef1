// What picking another name does to a row that is already on a sheet.
import { dequal } from 'dequal/lite';
import type { Bonus } from '../bonuses/schema';
import type { List, Row } from '../lists';
import type { Sheet } from '../schema';
import { readEntry, type Picked, type Picks } from './reading';

export interface Renaming<T> {
  id: string;
  /** The name that the row's figures came with. */
  from: string;
  to: Picked<T>;
  tapped: boolean;
}

/** Whether the lists say anything of a name. A row that is given any other keeps its figures. */
export function isListed<T>(picks: Picks<T>, { name, choice }: Picked<T>): boolean {
  return Boolean(choice) || Object.keys(picks.fromName?.(name) ?? {}).length > 0;
}

/** Brings a row's figures into line with its new name. */
export function refitted<T extends Row>(
  sheet: Sheet,
  list: List<T>,
  picks: Picks<T>,
  { id, from, to, tapped }: Renaming<T>,
): Sheet {
  const rows = list.rowsOf(sheet);
  const row = rows.find((each) => each.id === id);
  if (!row || !isListed(picks, to)) return sheet;
  const changed =
    picks.changed?.(row, readEntry(list, picks, from), to, tapped) ??
    (tapped ? { ...row, ...to.figures } : row);
  const after = list.withRows(sheet, rows.with(rows.indexOf(row), changed));
  return picks.added?.(after, changed) ?? after;
}

/** Swaps the bonuses that one name brought for those of another, and keeps the player's own. */
export function swapBonuses(held: Bonus[], before: Bonus[] = [], after: Bonus[] = []): Bonus[] {
  if (dequal(before, after)) return held;
  const own = [...held];
  for (const brought of before) {
    const at = own.findIndex((each) => dequal({ ...each, amount: brought.amount }, brought));
    if (at >= 0) own.splice(at, 1);
  }
  return [...after, ...own];
}
