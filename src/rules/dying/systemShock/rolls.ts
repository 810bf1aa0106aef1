// The three rolls of Clark's rule: the shock roll, the countdown and the days to mend.
import { count, figure, plus } from '../../../common/words';
import type { Body } from '../../body';
import type { Rules } from '../../options';
import { RULEBOOKS, type EditionName } from '../../rulebooks';
import { DAY } from '../../time';
import { DEAD, type Context, type State } from '../../vitals';
import type { Wound } from './rule';

function shockFigure({ con, shock }: Body, { edition }: Rules): number {
  return shock ?? RULEBOOKS[edition].systemShock(con);
}

export function shockTarget(hp: number, body: Body, rules: Rules): number {
  return shockFigure(body, rules) + rules.shockPenalty * Math.min(0, hp);
}

export function countdownRounds(d6: number, hp: number): number {
  return d6 + 4 + hp;
}

/** A Con penalty does not lengthen mending. */
function mendingBonus(body: Body, edition: EditionName): number {
  return Math.max(0, RULEBOOKS[edition].hitPointBonus(body.con, body.warrior));
}

export function mendingDays(d4: number, body: Body, edition: EditionName): number {
  return Math.max(1, d4 + 5 - mendingBonus(body, edition));
}

export function shockRoll(purpose: string, hp: number, context: Context): boolean {
  const { body, rules, roll, note } = context;
  const target = shockTarget(hp, body, rules);
  const penalty = shockFigure(body, rules) - target;
  const working =
    penalty > 0 ? `${shockFigure(body, rules)} − ${penalty} = ${figure(target)}` : target;
  if (target <= 0) {
    note(`${purpose}: no chance at ${working}`);
    return false;
  }
  const face = roll(100, purpose);
  note(`${purpose}: ${face} against ${working}, ${face <= target ? 'passed' : 'failed'}`);
  return face <= target;
}

export function startCountdown(hp: number, { roll, note }: Context): State {
  if (countdownRounds(6, hp) <= 0) {
    note(`Critical at ${figure(hp)}: dead`);
    return DEAD;
  }
  const face = roll(6, 'Countdown');
  const roundsLeft = countdownRounds(face, hp);
  const result = roundsLeft > 0 ? count(roundsLeft, 'round') : `${figure(roundsLeft)}, dead`;
  note(`Countdown: ${face} + 4 ${plus(hp)} = ${result}`);
  if (roundsLeft <= 0) return DEAD;
  return { kind: 'critical', stabilized: false, roundsLeft, lastRollSpent: false };
}

export function stabilize(kind: 'serious' | 'critical', context: Context): Wound {
  const { body, rules, roll, note } = context;
  const face = roll(4, 'Days to mend');
  const days = mendingDays(face, body, rules.edition);
  const bonus = mendingBonus(body, rules.edition);
  const result = days === face + 5 - bonus ? ' =' : ', but at least';
  note(`Days to mend: ${face} + 5${bonus > 0 ? ` − ${bonus}` : ''}${result} ${count(days, 'day')}`);
  return { kind, stabilized: true, mendsIn: days * DAY };
}
