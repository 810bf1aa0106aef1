import { HOUR } from '../../rules/time';
import { bodyOf } from '../../sheet/character';
import type { Play } from '../play';
import type { Member, Table } from '../table';
import { keepBeginnings, type Pair } from './beginnings';
import { nameDrop } from './drop';
import { countEdits } from './figures';

function noteHurt(play: Play, { now, then }: Pair, rested: boolean): void {
  const wounds = ({ character, health }: Member): number =>
    bodyOf(character, play.rules.edition).maxHp - health.vitals.hp;
  const hurt =
    wounds(now) > wounds(then) || now.health.nonlethal.total > then.health.nonlethal.total;
  if (hurt || rested) now.handover = { ...now.handover, justHurt: hurt };
}

/** Brings each character's `handover` up to date after any command. */
export function remember(play: Play, before: Table): void {
  const pairs = play.party.flatMap((now) => {
    const then = before.members[now.character.id];
    return then ? [{ now, then }] : [];
  });
  const rested = play.table.clock.seconds - before.clock.seconds >= HOUR;
  for (const pair of pairs) {
    countEdits(pair.now, pair.then);
    nameDrop(play, pair.now, pair.then);
    // A changed die is no blow, and must leave no trace.
    if (!play.amends) noteHurt(play, pair, rested);
  }
  keepBeginnings(play, before, pairs);
}
