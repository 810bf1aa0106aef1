// When combat options end by themselves. It reads only the clock and the party's own order, which
// players see, so that an ending tells them nothing of the foes.
import { roundSeconds, TEN_MINUTES } from '../../rules/time';
import { UNTIL_NEXT_TURN, withoutAnyOption, withoutOptions } from '../../sheet/combatOptions';
import type { Play } from '../play';
import type { Clock } from '../schema/setup';
import { partyOrder } from '../view/view';

export function endAllOptions(play: Play): void {
  for (const member of play.party) member.sheet = withoutAnyOption(member.sheet);
}

/** With no turn order, or one by sides, everyone's turn comes as the round begins. */
export function endOptionsDue(play: Play, since: Clock): void {
  const passed = play.table.clock.seconds - since.seconds;
  // A player's own phone learns that a fight has ended only from the rounds starting again.
  if (passed >= TEN_MINUTES || play.table.clock.round < since.round) return endAllOptions(play);
  for (const member of play.party) {
    const { combatOptions, optionsEnding } = member.sheet;
    const brief = UNTIL_NEXT_TURN.filter((name) => name in combatOptions);
    const ending = passed > 0 ? brief : (optionsEnding ?? []);
    if (ending.length === 0) continue;
    const next = partyOrder(play.table).find((each) => each.next);
    const isLate = passed > roundSeconds(play.rules.edition) || (passed > 0 && optionsEnding);
    member.sheet =
      isLate || !next || next.id === member.character.id
        ? withoutOptions(member.sheet, ending)
        : { ...member.sheet, optionsEnding: ending };
  }
}
