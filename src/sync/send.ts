// Builds each code from the player view. Its number is given when it is shown.
import { ownerOf } from '../sheet/character';
import { idOf, keyOf, longKeyOf } from '../table/keys';
import type { DmLink, SentAction } from '../table/schema/handover';
import type { PublicCharacter } from '../table/schema/public';
import type { Setup } from '../table/schema/setup';
import type { Step } from '../table/schema/steps';
import { originOf, publicCharacter } from '../table/view/public';
import type { CharacterView, TableView } from '../table/view/view';
import { emptyOutbox, MOST_SENT, sinceHandOver, stampOf, standing, waitingIn } from './outbox';
import type { News, NewsLine, Sender, SheetCode, Snapshot, TableCode, Whole } from './protocol';
import { basicsOf, withoutExperience } from './steps';
import { talliesOf, valuesOf, type Tally } from './tallies';

/** The last few that were acknowledged go again, in case the DM has undone that scan. */
const REPEATED = 6;
const CURES_REPEATED = 3;

export function rulesKey({ rules, sources }: Pick<Setup, 'rules' | 'sources'>): string {
  // Equal rules may hold their fields in any order.
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value;
  return keyOf(JSON.stringify([rules, sources], sorted));
}

function shortId<T extends { id: string }>(row: T): T {
  return { ...row, id: idOf(keyOf(row.id)) };
}

function withShortIds(step: Step): Step {
  const own = 'id' in step ? shortId(step) : step;
  return 'effect' in own ? { ...own, effect: shortId(own.effect) } : own;
}

export function snapshotOf(
  who: PublicCharacter,
  isSent = ({ value, usual }: Tally): boolean => value !== usual,
): Snapshot {
  const { character, health, effects } = who;
  return {
    key: longKeyOf(character.originId),
    ...basicsOf(character),
    classes: withoutExperience(character.classes),
    conDamage: character.conDamage,
    health,
    // An effect needs an id in a code only if another has its name.
    effects: effects.map((effect) => {
      const isAlone = effects.every((other) => other === effect || other.name !== effect.name);
      return shortId(isAlone ? { ...effect, id: effect.name } : effect);
    }),
    tallies: valuesOf([...talliesOf(who).values()].filter(isSent)),
  };
}

function sending(
  who: CharacterView,
  view: TableView,
): Pick<Whole, 'after' | 'actions' | 'complete'> {
  const { dm } = who.handover;
  const outbox = sinceHandOver(who.outbox ?? emptyOutbox(keyOf(view.id)), dm);
  const all = outbox.actions;
  const waiting = waitingIn(outbox, dm);
  const live = standing(all);
  const tooOld = live.at(-1 - MOST_SENT);
  const firstWaiting = all.length - (waiting ?? all).length;
  const start = Math.max(firstWaiting - REPEATED, tooOld ? all.indexOf(tooOld) + 1 : 0);
  const actions = all.slice(start).map((action): SentAction => {
    const { from, number, heard, withdraws, steps, fell } = action;
    const rest = { from, number, heard, withdraws };
    return live.includes(action)
      ? { ...rest, fell, steps: steps.map(withShortIds) }
      : { ...rest, fell: null, steps: [] };
  });
  const after = stampOf(all[start - 1] ?? outbox.after);
  return { after, actions, complete: waiting !== null && start <= firstWaiting };
}

export function lastHeard(dm: DmLink | null): NewsLine['dm'] {
  const code = keyOf(`${dm?.stamp.from} ${dm?.stamp.number}`);
  return dm && { table: dm.slot.table, slot: dm.slot.number, code };
}

function senderOf(view: TableView): Sender {
  const cures = view.cures.slice(-CURES_REPEATED);
  return { from: keyOf(view.id), number: 0, rules: rulesKey(view), cures };
}

export function tableCodeOf(view: TableView, withRules: boolean): TableCode {
  const { setup, clock } = originOf(view);
  const party = view.party.map((who) => {
    const { acks, marks, nights, slot } = who.handover;
    const isUnsent = ({ key }: Tally): boolean => who.outbox?.tallies.includes(key) ?? false;
    return { ...snapshotOf(publicCharacter(who, view.rules), isUnsent), acks, marks, nights, slot };
  });
  return {
    ...senderOf(view),
    table: view.slot.table,
    clock,
    setup: withRules ? setup : null,
    party,
  };
}

/** One code serves the whole phone. It leaves out anyone with no DM and nothing to tell. */
export function newsOf(view: TableView): News {
  const party = view.party
    .filter(({ handover, outbox, hp }) => handover.dm ?? outbox?.actions.length ?? hp <= 0)
    .map((who): NewsLine => ({
      ...snapshotOf(publicCharacter(who, view.rules)),
      ...sending(who, view),
      name: who.character.name,
      dm: lastHeard(who.handover.dm),
    }));
  return { ...senderOf(view), party };
}

function wholeOf(who: CharacterView, view: TableView): Whole {
  const { acks, marks, nights, slot, dm, sheet } = who.handover;
  return {
    ...publicCharacter(who, view.rules),
    ...{ acks, marks, nights, slot, dm },
    ...sending(who, view),
    base: sheet && { copy: sheet.copy, stamp: sheet.stamp },
  };
}

/** Their companions go with them. */
export function sheetCodeOf(view: TableView, who: CharacterView): SheetCode {
  const companions = view.party.filter((each) => ownerOf(each, view.party)?.id === who.id);
  return {
    ...senderOf(view),
    ...originOf(view),
    table: view.slot.table,
    who: wholeOf(who, view),
    companions: companions.map((each) => wholeOf(each, view)),
  };
}
