import type { Edition } from '../rules/options';
import { adndSaves } from './adnd';
import type { Character } from './character';
import type { Rollable } from './checks';
import { d20Saves } from './d20';
import type { Sheet } from './sheet';

/** AD&D's five figures to reach, or 3.5's three bonuses. */
export function savesOf(character: Character, sheet: Sheet, edition: Edition): Rollable[] {
  return edition === 'adnd' ? adndSaves(character, sheet) : d20Saves(character, sheet);
}
