// The table code, on a player's phone: the DM's last word, with the waiting actions played on top.
import { refuseIf } from '../common/refusal';
import { listed } from '../common/words';
import { HOUR } from '../rules/time';
import { takeHealth } from '../table/commands/arrivals';
import type { Command, Play } from '../table/play';
import type { DmLink, SentAction } from '../table/schema/handover';
import type { Member } from '../table/schema/table';
import { noteCures, perform, performTold, reverse, seated, withOwnExperience } from './apply';
import { passDmsTime } from './dmsTime';
import { follow } from './follow';
import {
  isOld,
  isSame,
  lastOf,
  outboxIn,
  stampOf,
  standing,
  unacked,
  withdrawnBefore,
  withOutbox,
} from './outbox';
import type { DmTable, PartyLine, TableCode } from './protocol';
import { FELL, hashOf } from './record';
import { takeBasics } from './snapshot';
import { basicsOf, onBody, signatureOf, STEP_KINDS } from './steps';
import { LAST_SLOT } from './takeNews';
import { talliesOf, valuesOf, withTallies } from './tallies';
import { wordIn } from './words';

/** Above 0 if the DM has reset this character since the phone last heard. */
export function slotsAhead(dm: DmLink | null, table: string | null, slot: number): number {
  return dm && dm.slot.table === table ? slot - dm.slot.number : 0;
}

/** Until the DM scans them, the marks in the table code say which actions were entered there too. */
function doubledIn(
  member: Member,
  waiting: SentAction[],
  line: PartyLine,
  sent: DmTable,
): number[] {
  const { dm } = member.handover;
  const doubled = new Set(
    waiting.map(({ number }) => number).filter((each) => dm?.doubled.includes(each)),
  );
  const heard = dm?.stamp.from === sent.from ? dm.stamp.number : 0;
  for (const { hash } of line.marks.filter(({ shown }) => shown >= heard)) {
    const open = waiting.filter(({ number }) => !doubled.has(number));
    const index = open.findIndex(({ steps, fell }) =>
      hash === FELL ? fell !== null : hash === hashOf(signatureOf(steps, member) ?? ''),
    );
    // A drop holds all the hit points before it.
    const before = hash === FELL ? open.slice(0, Math.max(0, index)) : [];
    const blows = before.filter(({ steps }) =>
      steps.every(({ kind }) => STEP_KINDS[kind] === 'hitPoints'),
    );
    for (const { number } of index < 0 ? [] : [...blows, ...open.slice(index, index + 1)])
      doubled.add(number);
  }
  return [...doubled];
}

function playOnTop(play: Play, member: Member, waiting: SentAction[], doubled: number[]): void {
  const told = waiting.findLastIndex(wordIn);
  for (const [at, action] of waiting.entries()) {
    const isDouble = doubled.includes(action.number);
    for (const step of action.steps) {
      const isCounted = isDouble && (onBody(step) || !action.steps.some(onBody));
      if (isCounted || (at <= told && STEP_KINDS[step.kind] === 'hitPoints')) continue;
      (at <= told ? performTold : perform)(play, member, step);
    }
    const word = at === told ? wordIn(action) : undefined;
    if (!word) continue;
    const who = play.view(member.character.id);
    const unheard = waiting
      .slice(0, at)
      .some(({ fell, number }) => fell !== null && !doubled.includes(number));
    // What the DM said by voice stands until the DM's device says otherwise.
    const agrees =
      !who.announced && who.hp === word.health.hp && who.visibleState === word.health.visibleState;
    if (!word.spoken || (unheard && who.hp > 0) || (agrees && who.hp <= 0))
      takeHealth(play, member, word.health, play.table.clock);
  }
}

function rebase(
  play: Play,
  member: Member,
  line: PartyLine,
  unacknowledged: SentAction[],
  doubled: number[],
): void {
  const { id } = member.character;
  const { actions } = outboxIn(play.table, id);
  const undone = withdrawnBefore(unacknowledged).map((number) =>
    actions.find((each) => each.number === number),
  );
  const own = { ...member };
  takeBasics(play, member, line);
  takeHealth(play, member, line.health, play.table.clock);
  Object.assign(member, withTallies(member, line.tallies));
  reverse(
    play,
    member,
    undone.toReversed().flatMap((action) => action?.steps ?? []),
  );
  playOnTop(play, member, standing(unacknowledged), doubled);

  // A tally that the code leaves out is as the phone has it, with its own actions counted.
  const kept = [...talliesOf(own).values()].filter(({ key }) => !(key in line.tallies));
  Object.assign(member, withTallies(member, valuesOf(kept)));
  // Only the DM's device can take a blow or a cure out of the past. Until then the phone's state stands.
  if (undone.some((action) => !action || action.steps.some(onBody)))
    Object.assign(member, {
      health: own.health,
      effects: own.effects,
      character: {
        ...member.character,
        ...basicsOf(own.character),
        classes: withOwnExperience(own.character, member.character).classes,
        conDamage: own.character.conDamage,
      },
    });
}

/** @returns False if the DM's device must scan this phone first. */
export function catchUpLine(play: Play, member: Member, line: PartyLine, sent: DmTable): boolean {
  const { id } = member.character;
  const { dm } = member.handover;
  const table = sent.table ?? sent.from;
  const outbox = outboxIn(play.table, id);
  // A phone that has had no DM, and whose sheet this one never took, has a copy of the DM's own.
  const waiting = unacked(outbox, line.acks, table) ?? (dm ? null : outbox.actions);
  const isSameDm = dm?.slot.table === table;
  if (!waiting && !isSameDm) return false;
  if (waiting && !isSameDm && (dm ?? !unacked(outbox, line.acks, table))) {
    const after = { from: table, number: lastOf(outbox).number - waiting.length };
    play.table.outbox = withOutbox(play.table, id, { after, actions: waiting });
  }

  const was = { ...member };
  const doubled = doubledIn(member, standing(waiting ?? []), line, sent);
  if (waiting) rebase(play, member, line, waiting, doubled);
  const link: DmLink = {
    stamp: stampOf(sent),
    slot: { table, number: line.slot },
    asOf: sent.clock,
    acks: line.acks,
    nights: line.nights,
    reached: lastOf(outbox).number,
    doubled,
  };
  const seconds = isSameDm ? sent.clock.seconds - dm.asOf.seconds : 0;
  // The moment for a cure that nobody took has gone.
  const cures = seconds >= HOUR ? [] : member.handover.cures;
  member.handover = { ...member.handover, dm: link, cures, wordAt: sent.clock.seconds };
  if (waiting && isSameDm) passDmsTime(play, member, { was, waiting: standing(waiting), seconds });
  return waiting !== null;
}

export function showFirst(names: string[]): string {
  return `The DM’s device lacks some of ${listed(names)}’s past. Show the DM this phone’s code first.`;
}

export function catchUp(sent: TableCode): Command {
  return (play) => {
    play.remote = true;
    const known = sent.party.flatMap((line) => {
      const member = seated(play, line.key);
      return member
        ? { line, member, ahead: slotsAhead(member.handover.dm, sent.table, line.slot) }
        : [];
    });
    refuseIf(known.length === 0 && 'Nobody in this code is at this table.');
    const names = (lines: typeof known): string[] =>
      lines.map(({ member }) => member.character.name);
    const current = known.filter(({ ahead }) => ahead === 0);
    refuseIf(current.length === 0 && known.some(({ ahead }) => ahead < 0) && LAST_SLOT);
    refuseIf(
      current.length === 0 &&
        `This phone has the last slot’s ${listed(names(known))}. Scan the character’s own code again.`,
    );
    const fresh = current.filter(({ member }) => !isOld(sent, member.handover.dm?.stamp));
    refuseIf(fresh.length === 0 && 'This phone is up to date with that code already.');

    follow(play, sent);
    play.table.clock = sent.clock;
    const behind = fresh.filter(({ member, line }) => !catchUpLine(play, member, line, sent));
    refuseIf(
      fresh.every(({ member }) => !isSame(member.handover.dm?.stamp, sent)) &&
        showFirst(names(behind)),
    );
    noteCures(play, sent.cures);
    play.say(`The DM’s word arrives on ${listed(names(fresh))}.`);
    if (behind.length > 0) play.say(showFirst(names(behind)));
    return 'Catch up';
  };
}
