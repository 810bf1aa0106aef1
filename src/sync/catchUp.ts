// The table code, on a player's phone: the DM's last word, with the waiting actions played on top.
import { Refusal, refuseIf } from '../common/refusal';
import { listed } from '../common/words';
import { HOUR } from '../rules/time';
import { takeHealth } from '../table/commands/arrivals';
import type { Command, Play } from '../table/play';
import type { DmLink, SentAction } from '../table/schema/handover';
import type { Member } from '../table/schema/table';
import { noteCures, perform, performTold, recount, reversed, seated } from './apply';
import { passDmsTime } from './dmsTime';
import { follow } from './follow';
import {
  isOld,
  isSame,
  lastOf,
  mustShowFirst,
  outboxIn,
  sinceHandOver,
  stampOf,
  standing,
  unacked,
} from './outbox';
import type { DmTable, PartyLine, TableCode } from './protocol';
import { FELL, hashOf } from './record';
import { lastHeard } from './send';
import { healthHere, takeBasics } from './snapshot';
import { onBody, signatureOf, STEP_KINDS } from './steps';
import { LAST_SLOT } from './takeNews';
import { OPTION, talliesOf, valuesOf, withTallies } from './tallies';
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
  waiting: SentAction[],
  doubled: number[],
): void {
  const sets = waiting
    .flatMap(({ steps }) => steps.filter((step) => step.kind === 'tally'))
    .filter(({ to }) => to !== undefined);
  const own = talliesOf(member);
  const options = [...own.keys()].filter((key) => key.startsWith(OPTION));
  // A tally that the code leaves out is as the phone has it, with its own actions counted.
  const kept = [...own.values()].filter(
    ({ key, kind }) => kind !== 'option' && !(key in line.tallies),
  );
  // An option that is waiting may have run out since, by this phone's clock.
  const ended = sets.filter(({ key }) => key.startsWith(OPTION) && !own.has(key));
  const start = [
    ...sets.toReversed().map((step) => [step.key, reversed(step).to]),
    ...options.map((key) => [key, 0]),
  ];
  takeBasics(play, member, line);
  Object.assign(member, withTallies(member, { ...Object.fromEntries(start), ...line.tallies }));
  takeHealth(play, member, healthHere(play, member, line), play.table.clock);
  playOnTop(play, member, waiting, doubled);
  recount(play, member, valuesOf([...kept, ...ended.map(({ key }) => ({ key, value: 0 }))]));
}

export function showFirst(name: string): string {
  return `The DM must scan this phone before ${name} can catch up.`;
}

export function catchUpLine(play: Play, member: Member, line: PartyLine, sent: DmTable): void {
  const { id, name } = member.character;
  const { dm } = member.handover;
  const table = sent.table ?? sent.from;
  const outbox = sinceHandOver(outboxIn(play.table, id), dm);
  const isSameDm = dm?.slot.table === table;
  const last = lastHeard(dm);
  refuseIf(last && !isSameDm && !(last.code in line.acks) && showFirst(name));
  const acked = unacked(outbox, line.acks, table);
  // A phone that has had no DM, and whose sheet this one never took, has a copy of the DM's own.
  const all = acked ?? (dm ? null : outbox.actions);
  if (!all || mustShowFirst(all)) {
    if (!isSameDm) throw new Refusal(showFirst(name));
    member.handover = { ...member.handover, dm: { ...dm, acks: line.acks } };
    return;
  }

  const [was, waiting] = [{ ...member }, standing(all)];
  const doubled = doubledIn(member, waiting, line, sent);
  rebase(play, member, line, waiting, doubled);
  const reached = lastOf(outbox).number;
  const start = isSameDm ? dm.start : dm || !acked ? reached - all.length : null;
  const { acks, nights } = line;
  const slot = { table, number: line.slot };
  const link = {
    stamp: stampOf(sent),
    slot,
    asOf: sent.clock,
    acks,
    nights,
    start,
    reached,
    doubled,
  };
  const seconds = isSameDm ? sent.clock.seconds - dm.asOf.seconds : 0;
  // The moment for a cure that nobody took has gone.
  const cures = seconds >= HOUR ? [] : member.handover.cures;
  member.handover = { ...member.handover, dm: link, cures, wordAt: sent.clock.seconds };
  if (isSameDm) passDmsTime(play, member, { was, waiting, seconds });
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
    // The same code again takes back any rounds that the phone has passed by itself.
    const hasDrifted = play.table.clock.seconds !== sent.clock.seconds;
    const fresh = current.filter(({ member }) => {
      const last = member.handover.dm?.stamp;
      return !isOld(sent, last) || (hasDrifted && isSame(sent, last));
    });
    refuseIf(fresh.length === 0 && 'This phone is up to date with that code already.');

    follow(play, sent);
    for (const { member, line } of fresh) catchUpLine(play, member, line, sent);
    noteCures(play, sent.cures);
    play.say(`The DM’s word arrives on ${listed(names(fresh))}.`);
    return 'Catch up';
  };
}
