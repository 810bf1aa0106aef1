// True state built from what players can see. Anyone down comes out `reported`.
import { DEAD, type State } from '../rules/vitals';
import type { Request } from './actions';
import type { Health } from './health';
import { newMember, newTable, type Member, type Table } from './table';
import type { CharacterView, TableView } from './view';

/** The part of a view that a hand-over or a file needs to carry for someone's health. */
export type PublicHealth = Pick<
  CharacterView,
  | 'hp'
  | 'tempHp'
  | 'quarters'
  | 'healingClock'
  | 'nonlethal'
  | 'shown'
  | 'stabilized'
  | 'staggeredRounds'
  | 'told'
>;

function stateOf({ shown, stabilized, staggeredRounds, told }: PublicHealth): State {
  if (shown === 'up' || shown === 'staggered') return { kind: 'up', staggeredRounds };
  return told?.state === 'dead' ? DEAD : { kind: 'reported', shown, stabilized, downBy: null };
}

export function healthFrom(view: PublicHealth): Health {
  const { hp, tempHp, quarters, healingClock, nonlethal, told } = view;
  return { vitals: { hp, tempHp, quarters, healingClock, state: stateOf(view) }, told, nonlethal };
}

function memberFrom(view: CharacterView, { rules }: TableView): Member {
  // A waiting blow whose amount is hidden cannot be carried over, but its result is plain to see.
  const dropped = view.requests.some(({ drops, action }) => drops && !action);
  const fallen = { hp: 0, tempHp: 0, quarters: 0, healingClock: 0, shown: 'unconscious' } as const;
  const health = healthFrom(dropped ? { ...view, ...fallen } : view);
  return { ...newMember(view.character, rules, view.sheet), health, conditions: view.conditions };
}

function requestsFrom(view: CharacterView): Request[] {
  return view.requests.flatMap(({ id, action, drops, payment }) =>
    action ? [{ id, characterId: view.id, action, drops, payment }] : [],
  );
}

/** A table with no PIN and nobody yet chosen to roll. */
export function tableFrom(view: TableView, id: string): Table {
  const table = newTable(id, view.name, view.rules);
  return {
    ...table,
    setup: { ...table.setup, sources: view.sources },
    clock: view.clock,
    requests: view.party.flatMap(requestsFrom),
    members: Object.fromEntries(view.party.map((each) => [each.id, memberFrom(each, view)])),
  };
}
