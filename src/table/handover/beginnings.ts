import { dequal } from 'dequal/lite';
import type { Play } from '../play';
import type { Member, Table } from '../table';

/** One character after a command, and before it. */
export interface Pair {
  now: Member;
  then: Member;
}

/** From now on, a change to this pregen's sheet is play, which a reset takes back. */
export function putInPlay(member: Member): void {
  const { handover } = member;
  if (!handover.inPlay && !handover.guest) member.handover = { ...handover, inPlay: true };
}

function isPlay(play: Play, before: Table, pairs: Pair[]): boolean {
  if (play.by === 'player' && before.setup.roller === 'dm') return true;
  if (play.table.clock.seconds > before.clock.seconds) return true;
  // A reset changes sheets in front of the table too.
  if (pairs.some(({ now, then }) => then.handover.inPlay && !now.handover.inPlay)) return false;
  return pairs.some(
    ({ now, then }) =>
      // An edit of the maximum moves hit points too, and is still preparation.
      (now.health.vitals.hp < then.health.vitals.hp && dequal(now.character, then.character)) ||
      // A spell cast, a potion drunk and coins paid get a line in the log. An edit does not.
      (play.said.length + play.notes.length > 0 && !dequal(now.sheet, then.sheet)),
  );
}

/**
 * Preparation ends at the first sign of play, so the DM need not say when a slot begins. Every sign
 * is public, and so what is kept gives nothing away. A sheet is copied only when it first changes
 * after that, which keeps a hit small.
 */
export function keepBeginnings(play: Play, before: Table, pairs: Pair[]): void {
  if (play.table.setup.roller === 'elsewhere') return;
  const begun = isPlay(play, before, pairs);
  for (const { now, then } of pairs) {
    if (begun) putInPlay(now);
    const { handover } = now;
    const { character, sheet } = then;
    if (!handover.inPlay || handover.began) continue;
    if (!dequal(now.sheet, sheet) || !dequal(now.character, character))
      now.handover = { ...handover, began: { character, sheet } };
  }
}
