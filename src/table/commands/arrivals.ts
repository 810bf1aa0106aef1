// What a code, a file or a roster does to a table. The player owns the sheet, and the DM the hit
// points and the rules: each replaces its part.
import { MAX_SHORT_LIST } from '../../rules/limits';
import { refuseIf } from '../../rules/refusal';
import { count, listed } from '../../rules/words';
import { putInPlay } from '../handover/beginnings';
import type { Origin, PartyLine, PublicCharacter } from '../handover/public';
import { takeRules, takeState } from '../handover/state';
import type { Command, Play } from '../play';
import { Asking } from '../questions';
import type { Member } from '../table';
import { replaceSheet, revise, seat } from './party';
import { chooseRoller } from './setup';

interface Sent extends Origin {
  madeAt: number;
}

export interface SentCharacter extends Sent {
  who: PublicCharacter;
}

export interface SentParty extends Sent {
  party: PartyLine[];
}

interface Taking {
  /** It came as a code, from a phone at the table. */
  byCode: boolean;
  /** For a table that keeps the truth, and has the character already. */
  hitPoints: 'keep' | 'take';
}

function seated(play: Play, originId: string): Member | undefined {
  return play.party.find(({ character }) => character.originId === originId);
}

function seatArrival(play: Play, who: PublicCharacter, sent: Origin): Member {
  if (who.health.hp <= 0) play.needsKey();
  const id = play.inputs.newId();
  const member = seat(play, id, who.character, who.sheet);
  takeState(play, id, who, sent.clock);
  return member;
}

/** A drop on a player's own phone is rolled here, where the dice are. */
function rollDrop(play: Play, id: string, amount: number): void {
  if (play.table.setup.roller === null) throw new Asking('roller', { kind: 'roller' });
  play.needsDm();
  play.apply(id, { kind: 'downBy', amount });
}

export function takeCharacter(sent: SentCharacter, { byCode, hitPoints }: Taking): Command {
  return (play) => {
    const { who, madeAt } = sent;
    const { id: _id, originId, place: _place, ...edit } = who.character;
    const ownPhone = play.table.setup.roller === 'elsewhere';
    const known = seated(play, originId);
    const member = known ?? seatArrival(play, who, sent);
    const { id } = member.character;
    const withState = !known || ownPhone || hitPoints === 'take';

    if (known) {
      if (ownPhone) takeRules(play, sent, [id]);
      else putInPlay(member);
      revise(play, id, edit);
      replaceSheet(play, id, who.sheet);
      play.say(`${edit.name}’s sheet arrives from ${byCode ? 'another device' : 'a file'}.`);
    }
    if (known && withState) {
      play.needsKey();
      takeState(play, id, who, sent.clock);
    }
    if (withState && !ownPhone && who.health.downBy !== null) rollDrop(play, id, who.health.downBy);

    const { handover } = member;
    member.handover = {
      ...handover,
      guest: known ? handover.guest : byCode,
      sheetMadeAt: madeAt,
      stateMadeAt: withState ? madeAt : handover.stateMadeAt,
    };
    return known ? `Update ${edit.name}` : `Add ${edit.name}`;
  };
}

export function takeParty(sent: SentParty): Command {
  return (play) => {
    const lines = sent.party.flatMap((line) => {
      const member = seated(play, line.originId);
      return member ? [{ line, member, id: member.character.id }] : [];
    });
    refuseIf(lines.length === 0 && 'Nobody in this code is at this table.');
    play.needsKey();
    const { roller } = play.table.setup;
    if (roller === null || roller === 'open') {
      chooseRoller('elsewhere')(play);
      // There was no PIN, so undo has nothing to lay bare.
      play.final = false;
    }
    takeRules(
      play,
      sent,
      lines.map(({ id }) => id),
    );
    for (const { line, member, id } of lines) {
      takeState(play, id, line, sent.clock);
      const had = member.character.injuries;
      const injuries = [...had, ...line.injuries.filter((injury) => !had.includes(injury))];
      revise(play, id, { injuries: injuries.slice(0, MAX_SHORT_LIST) });
      member.handover = { ...member.handover, stateMadeAt: sent.madeAt };
    }
    const names = listed(lines.map(({ member }) => member.character.name));
    play.say(`The DM’s word arrives on ${names}.`);
    return 'Take the DM’s word';
  };
}

export function takeRoster(party: PublicCharacter[]): Command {
  return (play) => {
    for (const who of party) {
      const character = { ...who.character, originId: play.inputs.newId() };
      seatArrival(play, { ...who, character }, play.table);
    }
    return `Add ${count(party.length, 'character')} from a roster`;
  };
}
