import { LIMITS, numberProblem } from '../../common/limits';
import { refuseIf } from '../../common/refusal';
import { EDITIONS } from '../../editions/editions';
import { lessNonlethal, moreNonlethal } from '../../rules/nonlethal';
import type { Command } from '../play';

/** It rolls nothing and drops nobody, so it never waits for the DM. @param amount Below 0 to remove. */
export function changeNonlethal(id: string, amount: number): Command {
  return (play) => {
    const points = Math.abs(amount);
    refuseIf(!EDITIONS[play.rules.edition].hasNonlethal && 'This edition has no nonlethal damage.');
    refuseIf(numberProblem(points, LIMITS.amount));
    const member = play.member(id);
    const nonlethal = (amount > 0 ? moreNonlethal : lessNonlethal)(member.health.nonlethal, points);
    member.health = { ...member.health, nonlethal };
    play.record(id, { kind: 'nonlethal', by: amount });
    return `${member.character.name}: ${points} nonlethal damage${amount > 0 ? '' : ' removed'}`;
  };
}
