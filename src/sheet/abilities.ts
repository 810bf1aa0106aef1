import type { Edition } from '../rules/options';
import type { Character } from './character';
import type { Check } from './checks';
import { ABILITY_NAMES, abilityModifier, scoreOf } from './scores';
import type { Ability, Sheet } from './sheet';

export function abilityCheck(
  character: Character,
  sheet: Sheet,
  edition: Edition,
  ability: Ability,
): Check {
  const label = `${ABILITY_NAMES[ability]} check`;
  if (edition === 'adnd') {
    return { kind: 'under', label, target: scoreOf(character, sheet, edition, ability).score };
  }
  const bonus = abilityModifier(character, sheet, ability).value;
  return { kind: 'd20', label, bonus, naturals: false };
}
