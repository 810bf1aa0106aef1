// Apart from `sheetRules.ts`, since it loads only for a new level or a new character.
// AD&D's proficiency slots are those of each Player's Handbook (TSR).
import type { EditionName } from '../rules/rulebooks';
import type { Growth } from '../sheet/growth';
import { adndGrowth } from './adnd/growth';
import { D20_GROWTH } from './d20/growth';

// prettier-ignore
export const GROWTH: Record<EditionName, Growth> = {
  adnd: adndGrowth({
    weapons: { warrior: [4, 3], priest: [2, 4], rogue: [2, 4], wizard: [1, 6] },
    others: { warrior: [3, 3], priest: [4, 3], rogue: [3, 4], wizard: [4, 3] },
    countsFrom: 0,
  }),
  adnd1: adndGrowth({
    weapons: {
      Fighter: [4, 3], warrior: [3, 3], priest: [2, 4], Druid: [2, 5], rogue: [2, 4], Assassin: [3, 4], Monk: [1, 2],
      wizard: [1, 6],
    },
    others: {},
    countsFrom: 1,
  }),
  '3.5': D20_GROWTH,
};
