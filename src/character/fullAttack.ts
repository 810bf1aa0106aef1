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

/** 1.5 for "3/2". */
function rateOf({ aRound }: Attack): number {
  const [attacks = 1, rounds = 1] = aRound.split('/').map(Number);
  return attacks / rounds;
}

/** AD&D gives one figure, which stands for each attack in a round. */
function swingsOf(attack: Attack): Swing[] {
  const { swings, critical, extraDice } = attack;
  const damages = attack.damages.map(({ check }) => check);
  const repeats = swings.length === 1 ? Math.ceil(rateOf(attack)) : 1;
  return swings.flatMap(({ check: toHit }) =>
    Array.from({ length: repeats }, () => ({ toHit, damages, critical, extraDice })),
  );
}

/** For a rate such as 3/2, which rolls a swing that some rounds do not have. */
export function rateNote(attack: Attack): string | null {
  const rate = rateOf(attack);
  if (rate < 1 || Number.isInteger(rate)) return null;
  return `${attack.aRound} a round: the last is not made every round.`;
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
