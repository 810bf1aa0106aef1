import { dequal } from 'dequal/lite';
import type { Member, Table } from '../table';

/** From now on, a change to this pregen's sheet is play, which a reset takes back. */
export function putInPlay(member: Member): void {
  const { handover } = member;
  if (!handover.inPlay && !handover.guest) member.handover = { ...handover, inPlay: true };
}

/**
 * Preparation ends when time first passes or a blow first lands, so the DM need not say when a
 * slot begins. Both are public, and so what is kept gives nothing away. A sheet is copied only
 * when it first changes after that, which keeps a hit small.
 */
export function keepBeginnings(table: Table, before: Table): void {
  if (table.setup.roller === 'elsewhere') return;
  const pairs = Object.entries(table.members).flatMap(([id, now]) => {
    const then = before.members[id];
    return then && !now.removed ? [{ now, then }] : [];
  });
  // An edit of the maximum moves hit points too, and is still preparation.
  const blow = pairs.some(
    ({ now, then }) =>
      now.health.vitals.hp < then.health.vitals.hp && dequal(now.character, then.character),
  );
  for (const { now, then } of pairs) {
    if (blow || table.clock.seconds > before.clock.seconds) putInPlay(now);
    const { handover } = now;
    const { character, sheet } = then;
    if (!handover.inPlay || handover.began) continue;
    if (!dequal(now.sheet, sheet) || !dequal(now.character, character))
      now.handover = { ...handover, began: { character, sheet } };
  }
}
