import * as v from 'valibot';
import type { Rules } from '../../rules/options';
import { bodyOf, type Character } from '../../sheet/character';
import { MAX_OVERRIDES } from '../../sheet/limits';
import { CharacterSchema, SheetSchema } from '../../sheet/schema';
import type { Sheet } from '../../sheet/sheet';
import type { Health } from '../../table/health';
import { healthProblem } from './health';
import { id, keysProblem, sound, type Schema } from './parts';

export const character: Schema<Character> = v.object({
  ...CharacterSchema.entries,
  id,
  originId: id,
});

export const sheet: Schema<Sheet> = v.object({
  ...SheetSchema.entries,
  overrides: v.pipe(
    sound(v.unknown(), (input) => keysProblem(input, MAX_OVERRIDES)),
    SheetSchema.entries.overrides,
  ),
});

/** A sentence about the first of these whose health does not fit them and the rules. */
export function partyProblem(
  party: { character: Character; health: Health }[],
  rules: Rules,
): string | null {
  for (const each of party) {
    const problem = healthProblem(each.health, bodyOf(each.character, rules.edition).maxHp, rules);
    if (problem) return `“${each.character.name}” ${problem}`;
  }
  return null;
}
