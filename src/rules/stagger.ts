/** What being staggered costs on every roll. */
export const STAGGER_PENALTY = 2;
