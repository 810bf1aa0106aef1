// True state built from what players can see. Anyone whose state is hidden comes out `reported`.
import { DEAD, type State } from '../rules/vitals';
import type { Health } from './health';
import type { PublicCharacter, PublicHealth, PublicTable } from './handover/public';
import { publicTable } from './handover/public';
import { newMember, newTable, type Member, type Table } from './table';
import type { TableView } from './view';

function stateOf({ shown, stabilized, staggeredRounds, told, downBy }: PublicHealth): State {
  if (shown === 'up' || shown === 'staggered') return { kind: 'up', staggeredRounds };
  if (shown === 'fair') return { kind: 'fair' };
  return told?.state === 'dead' ? DEAD : { kind: 'reported', shown, stabilized, downBy };
}

export function healthFrom(view: PublicHealth): Health {
  const { hp, tempHp, quarters, healingClock, nonlethal, told } = view;
  return { vitals: { hp, tempHp, quarters, healingClock, state: stateOf(view) }, told, nonlethal };
}

/** A PIN never travels with what players see, so where there was one nobody is yet chosen to roll. */
export function tableOf({ setup, clock, party, requests }: PublicTable, id: string): Table {
  const memberOf = ({ character, sheet, health, conditions }: PublicCharacter): Member => ({
    ...newMember(character, setup.rules, sheet),
    health: healthFrom(health),
    conditions,
  });
  return {
    ...newTable(id, setup.name, setup.rules),
    setup: { ...setup, roller: setup.roller === 'dm' ? null : setup.roller },
    clock,
    requests,
    members: Object.fromEntries(party.map((each) => [each.character.id, memberOf(each)])),
  };
}

export function tableFrom(view: TableView, id: string): Table {
  return tableOf(publicTable(view), id);
}
