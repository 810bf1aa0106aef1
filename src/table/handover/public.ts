// What may leave the device without the PIN. All of it is taken from the player view.
import type { Rules } from '../../rules/options';
import { EMPTY_BANK } from '../../rules/vitals';
import type { Character } from '../../sheet/character';
import type { Sheet } from '../../sheet/sheet';
import type { Request } from '../actions';
import type { Condition } from '../conditions';
import type { Clock, Setup } from '../setup';
import type { CharacterView, TableView } from '../view';
import { figuresOf, type Figures } from './figures';
import type { Edits } from './record';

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
  edits: Edits;
  /** Names the drop that `health.downBy` tells of. */
  dropId: string | null;
}

/** One line of the party's state. Injuries and figures come with it, since the DM changes them. */
export interface PartyLine extends PublicState, Pick<Character, 'originId' | 'name' | 'injuries'> {
  figures: Figures;
  edits: Edits;
}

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
  const { character, sheet, conditions, downBy } = who;
  const { edits, drop } = who.handover;
  const health = healthAfterWaitingBlow(who, rules);
  const dropId = drop && downBy !== null ? drop.id : null;
  return { character, sheet, conditions, health, edits, dropId };
}

export function partyLine(who: CharacterView, rules: Rules): PartyLine {
  const { originId, name, injuries } = who.character;
  const health = healthAfterWaitingBlow(who, rules);
  const [figures, { edits }] = [figuresOf(who.character), who.handover];
  return { originId, name, injuries, figures, edits, health, conditions: who.conditions };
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
