import { dueIn } from '../../rules/events';
import { MAX_SPAN_DAYS } from '../../rules/limits';
import { refuseIf } from '../../rules/refusal';
import { DAY, HOUR, roundSeconds, spanText } from '../../rules/time';
import { isInDanger, type State } from '../../rules/vitals';
import { count } from '../../rules/words';
import { renew } from '../../sheet/costs';
import { careDueIn, giveCare } from '../care';
import { afterTime } from '../conditions';
import { newRound } from '../fight/newRound';
import type { Command, Play } from '../play';
import type { Member } from '../table';
import { isDown, isUp } from '../view';
import { acceptAllRequests } from './requests';

/** A cure that was cast this round should land before the round's check. */
export function askAboutRequests(play: Play): void {
  const waiting = play.table.requests.length;
  if (waiting === 0 || play.by !== 'dm') return;
  const choice = play.choose('requests', {
    title: `${count(waiting, 'request')} waiting`,
    lines: ['A request that is left waiting takes effect after this time has passed.'],
    choices: [
      { value: 'accept', label: 'Accept first' },
      { value: 'leave', label: 'Leave waiting' },
    ],
  });
  if (choice === 'accept') acceptAllRequests(play);
}

function warnOfDanger(play: Play, span: string): void {
  const lines = play.party.flatMap(({ character, health: { vitals } }) => {
    const { kind } = vitals.state;
    if (!isInDanger(vitals.state, play.rules)) return [];
    return `${character.name} is ${kind}${kind === 'dying' ? '' : ' and untreated'}.`;
  });
  if (lines.length === 0) return;
  play.choose('danger', {
    title: 'Someone may die',
    lines,
    choices: [{ value: 'pass', label: `Pass ${span}` }],
  });
}

function worsening(before: State, after: State): string | null {
  if (after.kind === 'dead') return before.kind === 'dead' ? null : 'dies';
  if (before.kind === 'serious' && after.kind === 'critical') return 'turns critical';
  const failed =
    before.kind === 'dying' && after.kind === 'dying' && after.failures > before.failures;
  return failed ? 'fails a Con check' : null;
}

/** Whole rounds, up to the next moment at which anyone's die or care is due. */
function nextStep(play: Play, party: Member[], left: number): number {
  const round = roundSeconds(play.rules.edition);
  const due = party.flatMap((member) => [
    dueIn(member.health.vitals, { body: play.body(member.character.id), rules: play.rules }),
    careDueIn(play, member),
  ]);
  return Math.min(left, Math.ceil(Math.min(...due) / round) * round);
}

/** @returns What got worse. */
function advance(play: Play, party: Member[], seconds: number, done: string[]): string[] {
  return party.flatMap((member) => {
    const { id, name } = member.character;
    const before = member.health.vitals.state;
    const turned = done.includes(id);
    play.apply(id, turned ? { kind: 'rest' } : { kind: 'time', seconds });
    if (!turned) member.conditions = afterTime(member.conditions, seconds);
    const worse = worsening(before, member.health.vitals.state);
    giveCare(play, member, seconds);
    return worse ? `${name} ${worse}.` : [];
  });
}

/**
 * The clock is public, so a hidden death must not stop it by itself. The span pauses with nothing
 * stored, and a DM who stops there has passed a shorter span on purpose.
 */
function askToStop(play: Play, lines: string[], passed: number, left: number): string {
  const { edition } = play.rules;
  const seen =
    play.table.setup.roller === 'dm'
      ? ['If you stop here, players will see that less time passed.']
      : [];
  return play.choose('stop', {
    title: `Stopped after ${spanText(passed, edition)}`,
    lines: [...lines, ...seen],
    choices: [
      { value: 'on', label: 'Go on' },
      { value: 'end', label: `Pass the last ${spanText(left, edition)} without stopping` },
      { value: 'stop', label: 'Stop here' },
    ],
  });
}

/** @returns The seconds that really passed. */
function runClock(play: Play, seconds: number): number {
  const { party } = play;
  let passed = 0;
  let choice = 'on';
  while (passed < seconds && choice !== 'stop') {
    const done = passed === 0 ? play.table.fight.done : [];
    const step =
      done.length > 0 ? roundSeconds(play.rules.edition) : nextStep(play, party, seconds - passed);
    const worse = advance(play, party, step, done);
    passed += step;
    if (worse.length > 0 && passed < seconds && choice === 'on') {
      choice = askToStop(play, worse, passed, seconds - passed);
    }
  }
  return passed;
}

/** @param renews The span holds a night's rest, which renews the daily uses of those who are up. */
export function passTime(seconds: number, renews = false): Command {
  return (play) => {
    const { edition } = play.rules;
    const round = roundSeconds(edition);
    refuseIf(!(seconds > 0 && seconds % round === 0) && 'Pass a whole number of rounds.');
    refuseIf(seconds > MAX_SPAN_DAYS * DAY && 'Pass at most 100 years at once.');
    const anyoneDown = play.party.some(({ character }) => isDown(play.view(character.id)));
    if (seconds > round || anyoneDown) play.needsKey();
    askAboutRequests(play);
    if (seconds > round) warnOfDanger(play, spanText(seconds, edition));

    const passed = runClock(play, seconds);
    const { clock } = play.table;
    const next = passed < HOUR ? clock.round + passed / round : 1;
    play.table.clock = { seconds: clock.seconds + passed, round: next };
    newRound(play, passed);
    if (renews && passed === seconds) {
      for (const member of play.party) {
        if (isUp(play.view(member.character.id))) member.sheet = renew(member.sheet);
      }
    }
    play.say(
      passed === round ? `Round ${next} begins.` : `Time passes: ${spanText(passed, edition)}.`,
    );
    return passed === round ? 'Next round' : `Pass ${spanText(passed, edition)}`;
  };
}

export const nextRound: Command = (play) => passTime(roundSeconds(play.rules.edition))(play);
