import { bodyOf } from '../../../character/body';
import { oddsText, wholePercent } from '../../../rules/dying/chance';
import { blowOdds } from '../../../rules/dying/odds';
import type { Rules } from '../../../rules/options';
import type { Member } from '../../../table/schema/table';

/** The odds of a blow about to land. Null if it leaves them up, or the truth is held elsewhere. */
export function blowText(member: Member, amount: number, rules: Rules): string | null {
  const odds = blowOdds(member.health.vitals, amount, {
    body: bodyOf(member, rules.edition),
    rules,
  });
  return odds && !odds.up ? oddsText(odds, wholePercent) : null;
}
