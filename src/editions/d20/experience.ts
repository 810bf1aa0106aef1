/** The rulebook gives no figure for a foe further than this from a character's level. */
const WIDEST_GAP = 7;
const MOST_FOR_RATING_1 = 300;

/**
 * What one foe is worth to a whole party of this level. It doubles with every two steps of
 * Challenge Rating. Null where the foe is too strong to have a figure.
 */
export function experienceByChallenge(rating: number, level: number): number | null {
  if (rating < 1) return Math.round(rating * (experienceByChallenge(1, level) ?? 0));
  // The first three levels earn alike.
  const counted = Math.max(3, level);
  const gap = rating - counted;
  if (Math.abs(gap) > WIDEST_GAP) return gap > 0 ? null : 0;
  const odd = gap > 0 && counted !== 4 ? 3 / 2 : 4 / 3;
  const award = Math.round(300 * counted * 2 ** Math.floor(gap / 2) * (gap % 2 === 0 ? 1 : odd));
  return rating === 1 ? Math.min(award, MOST_FOR_RATING_1) : award;
}
