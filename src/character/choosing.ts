// Spending what a level gives, for Level up and for a new character alike.
import { GROWTH } from '../editions/growth';
import type { Catalog } from '../sheet/catalog';
import { pointsIn, type Choice, type Option, type Shares } from '../sheet/growth';
import type { ClassLevel } from '../sheet/schema';
import type { Stats } from '../sheet/sheet';
import type { NextLevel } from './levelUp';

/** By the noun of each choice. */
export type Chosen = Partial<Record<string, Shares>>;

export interface Spending {
  choice: Choice;
  points: number;
  taken: Shares;
}

export interface Outcome {
  who: Stats;
  spendings: Spending[];
}

export const NO_SHARES: Shares = new Map();

/** Grants wishes in their order, as far as the points and each option's limit allow. */
export function granted(wishes: Shares, points: number, options: Option[]): Shares {
  const taken = new Map<string, number>();
  let left = points;
  for (const [name, wish] of wishes) {
    const { step = 1, most = 0 } = options.find((option) => option.name === name) ?? {};
    const share = step * Math.floor(Math.min(wish, most, left) / step);
    if (share > 0) taken.set(name, share);
    left -= Math.max(0, share);
  }
  return taken;
}

/**
 * @param risen At the new level, with nothing chosen for it yet.
 * @param wishesOf What is wanted of a choice, by the character as earlier choices left them.
 * @param unspent Points kept from earlier levels.
 */
export function choose(
  risen: Stats,
  gained: ClassLevel,
  catalog: Catalog,
  wishesOf: (choice: Choice, who: Stats) => Shares,
  unspent: (choice: Choice) => number = () => 0,
): Outcome {
  let who = risen;
  const spendings: Spending[] = [];
  for (const choice of GROWTH[who.edition].choices) {
    const points = choice.given(who, gained);
    const inHand = points + unspent(choice);
    if (inHand <= 0) continue;
    const options = choice.options(who, gained, catalog);
    const taken = granted(wishesOf(choice, who), inHand, options);
    for (const [name, share] of taken)
      who = options.find((option) => option.name === name)?.take(who, share) ?? who;
    spendings.push({ choice, points, taken });
  }
  return { who, spendings };
}

/** The character at the next level, with these hit points more and these choices made. */
export function afterLevel(
  who: Stats,
  { classes, gained }: NextLevel,
  hitPoints: number,
  chosen: Chosen,
  catalog: Catalog,
): Outcome {
  const character = { ...who.character, classes, maxHp: who.character.maxHp + hitPoints };
  return choose({ ...who, character }, gained, catalog, ({ noun }) => chosen[noun] ?? NO_SHARES);
}

export function pointsLeft({ points, taken }: Spending): number {
  return points - pointsIn(taken);
}

/** "Hide × 4, Spot". */
export function sharesText(shares: Shares): string {
  const each = Array.from(shares, ([name, n]) => (n > 1 ? `${name}\u00a0×\u00a0${n}` : name));
  return each.join(', ');
}
