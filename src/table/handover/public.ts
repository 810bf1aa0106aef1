// What may leave the device without the PIN. All of it is taken from the player view.
import type { Rules } from '../../rules/options';
import { EMPTY_BANK } from '../../rules/vitals';
import type { Character } from '../../sheet/character';
import type { Sheet } from '../../sheet/sheet';
import type { Request } from '../actions';
import type { Condition } from '../conditions';
import type { Clock, Setup } from '../setup';
import type { CharacterView, TableView } from '../view';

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
  | 'downBy'
>;

/** The DM's part of a character. */
export interface PublicState {
  health: PublicHealth;
  conditions: Condition[];
}

export interface PublicCharacter extends PublicState {
  character: Character;
  sheet: Sheet;
}

/** One line of the party's state. Lasting injuries come with it, since the DM deals them. */
export type PartyLine = PublicState & Pick<Character, 'originId' | 'name' | 'injuries'>;

/** The table that something came from. */
export interface Origin {
  setup: Setup;
  clock: Clock;
}

export interface PublicTable extends Origin {
  party: PublicCharacter[];
  requests: Request[];
}

export function publicHealth(who: CharacterView): PublicHealth {
  const { hp, tempHp, quarters, healingClock, nonlethal } = who;
  const { shown, stabilized, staggeredRounds, told, downBy } = who;
  const figures = { hp, tempHp, quarters, healingClock, nonlethal };
  return { ...figures, shown, stabilized, staggeredRounds, told, downBy };
}

/** Where a blow that waits for the DM cannot travel, its plain result does. */
export function healthAfterWaitingBlow(who: CharacterView, rules: Rules): PublicHealth {
  const health = publicHealth(who);
  const blow = who.requests.find(({ drops }) => drops);
  // The DM may have dropped them another way meanwhile.
  if (!blow || who.hp <= 0) return health;
  const amount = blow.action?.kind === 'damage' ? blow.action.amount : 0;
  const fallen = { ...health, ...EMPTY_BANK, tempHp: 0, staggeredRounds: 0 };
  if (rules.dying === 'checks') return { ...fallen, hp: 0, shown: 'unconscious' };
  return { ...fallen, hp: Math.min(0, who.hp + who.tempHp - amount), shown: 'down' };
}

export function publicCharacter(who: CharacterView, rules: Rules): PublicCharacter {
  const { character, sheet, conditions } = who;
  return { character, sheet, conditions, health: healthAfterWaitingBlow(who, rules) };
}

export function partyLine(who: CharacterView, rules: Rules): PartyLine {
  const { originId, name, injuries } = who.character;
  const health = healthAfterWaitingBlow(who, rules);
  return { originId, name, injuries, health, conditions: who.conditions };
}

export function originOf({ name, rules, sources, roller, clock }: TableView): Origin {
  return { setup: { name, rules, sources, roller }, clock };
}

/** Requests travel with a whole table, unless their amount is hidden. */
export function publicTable(view: TableView): PublicTable {
  const party = view.party.map((who) => {
    const hidden = who.requests.filter(({ action }) => !action);
    return publicCharacter({ ...who, requests: hidden }, view.rules);
  });
  const requests = view.party.flatMap((who) =>
    who.requests.flatMap(({ id, action, drops, payment }) =>
      action ? [{ id, characterId: who.id, action, drops, payment }] : [],
    ),
  );
  return { ...originOf(view), party, requests };
}
