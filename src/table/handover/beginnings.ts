import type { Member, Table } from '../table';

/** Remembers `then` as the way this pregen began, unless that is known already. */
export function keepBeginning(member: Member, { character, sheet }: Member): void {
  const { handover } = member;
  if (handover.began || handover.guest) return;
  member.handover = { ...handover, began: { character, sheet } };
}

/**
 * Preparation ends when time first passes or a blow first lands, so the DM need not say when a
 * slot begins. Both are public, and so what is kept gives nothing away.
 */
export function keepBeginnings(table: Table, before: Table): void {
  if (table.setup.roller === 'elsewhere') return;
  const timePassed = table.clock.seconds > before.clock.seconds;
  for (const [id, member] of Object.entries(table.members)) {
    const then = before.members[id];
    if (!then || member.removed) continue;
    // An edit of the maximum moves hit points too, and is still preparation.
    const hurt =
      member.health.vitals.hp < then.health.vitals.hp && member.character === then.character;
    if (timePassed || hurt) keepBeginning(member, then);
  }
}
