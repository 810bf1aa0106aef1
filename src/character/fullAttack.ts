import { sheetRulesOf } from '../editions/sheetRules';
import type { Swing } from '../sheet/attackRolls';
import { optionAmount, type Attack } from '../sheet/attacks';
import { withoutOptions } from '../sheet/combatOptions';
import type { Stats } from '../sheet/sheet';

export interface FullAttack {
  swings: Swing[];
  /** The combat options that the first swing uses up. */
  spent: string[];
}

function swingsOf({ swings, damages, critical, extraDice }: Attack): Swing[] {
  const checks = damages.map(({ check }) => check);
  return swings.map(({ check }) => ({ toHit: check, damages: checks, critical, extraDice }));
}

/** An option that is for one blow, such as a smite, goes to the first swing that it helps. */
export function fullAttack(who: Stats, attack: Attack): FullAttack {
  const rules = sheetRulesOf(who);
  const helping = [...attack.toHit.effects, ...attack.damageBonus.effects].map(([name]) => name);
  const spent = rules
    .combatOptions(who)
    .filter(({ name, once }) => once && optionAmount(who, name) > 0 && helping.includes(name))
    .map(({ name }) => name);
  if (spent.length === 0) return { swings: swingsOf(attack), spent };
  const after = rules
    .attacks({ ...who, sheet: withoutOptions(who.sheet, spent) })
    .filter(({ item }) => item.id === attack.item.id)
    .flatMap(swingsOf);
  return { swings: [...swingsOf(attack).slice(0, 1), ...after.slice(1)], spent };
}
