// True state built from what players can see. Anyone whose state is hidden comes out `reported`.
import type { Rules } from '../rules/options';
import { DEAD, type State } from '../rules/vitals';
import type { Health } from './health';
import type { PublicCharacter, PublicHealth, PublicTable } from './handover/public';
import { publicCharacter, publicTable } from './handover/public';
import { NO_HANDOVER } from './handover/record';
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

function memberOf(who: PublicCharacter, rules: Rules): Member {
  const { character, sheet, health, conditions, edits, dropId } = who;
  const { downBy } = health;
  const drop = dropId === null || downBy === null ? null : { id: dropId, downBy };
  return {
    ...newMember(character, rules, sheet),
    health: healthFrom(health),
    conditions,
    handover: { ...NO_HANDOVER, edits, drop },
  };
}

/** A PIN never travels with what players see, so where there was one nobody is yet chosen to roll. */
export function tableOf({ setup, clock, party, requests }: PublicTable, id: string): Table {
  return {
    ...newTable(id, setup.name, setup.rules),
    setup: { ...setup, roller: setup.roller === 'dm' ? null : setup.roller },
    clock,
    requests,
    members: Object.fromEntries(
      party.map((each) => [each.character.id, memberOf(each, setup.rules)]),
    ),
  };
}

/** All that the view holds, with the deleted and the pregens' beginnings, which no file carries. */
export function tableFrom(view: TableView, id: string): Table {
  const table = tableOf(publicTable(view), id);
  for (const who of view.removed) {
    const member = memberOf(publicCharacter(who, view.rules), view.rules);
    table.members[who.id] = { ...member, removed: true };
  }
  for (const { id: memberId, handover } of [...view.party, ...view.removed])
    Object.assign(table.members[memberId] ?? {}, { handover });
  return table;
}
