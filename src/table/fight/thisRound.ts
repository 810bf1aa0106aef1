import type { Play } from '../play';
import type { Table } from '../schema/table';
import { isAble } from './likeFoes';
import { isTied } from './turns';

/** Keeps what holds for one round only: how the fight opened, and who was stopped in a tie. */
export function settleRound({ table }: Play, before: Table): void {
  const { opening, stoppedInTie, ...fight } = table.fight;
  if (table.clock.seconds !== before.clock.seconds || fight.foes.length === 0) {
    if (opening || stoppedInTie) table.fight = fight;
    return;
  }
  const stopped = before.fight.foes.flatMap((was) =>
    isAble(was) && fight.foes.some((foe) => foe.id === was.id && !isAble(foe)) ? was.id : [],
  );
  if (stopped.length > 0 && isTied(before))
    table.fight = {
      ...table.fight,
      stoppedInTie: [...new Set([...(stoppedInTie ?? []), ...stopped])],
    };
}
