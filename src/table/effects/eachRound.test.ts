import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { DAY, WEEK } from '../../rules/time';
import { take } from '../commands/actions';
import { raise } from '../commands/raise';
import { nextRound, passTime } from '../commands/time';
import { changeDie, setState, spare, tellTheTable } from '../commands/truth';
import { Game } from '../testing/game';
import { begin } from './testing/moves';

const DEAD = { kind: 'dead' };
const COUNTING = { kind: 'critical', stabilized: false, roundsLeft: 7, lastRollSpent: false };
const TO_THE_END = { choices: ['pass', 'end'] };

function bleeding(state, hp, { rules = PRESETS.combined, roller = 'dm', perRound = -1 } = {}) {
  const game = new Game(rules, [{ name: 'A', maxHp: 36, con: 14 }], roller);
  game.draw = (sides) => sides;
  game.dm(setState('A', state, hp));
  game.dm(begin('A', 'Bleeding', 1, { perRound }));
  return game;
}

test.each([
  [-1, [-4, -5, -6, -7, -8, -9, -10, -10]],
  [-3, [-6, -9, -10, -10, -10, -10, -10, -10]],
])('at %i a round the living and the secretly dead sink alike, to −10', (perRound, seen) => {
  for (const state of [COUNTING, DEAD]) {
    const game = bleeding(state, -3, { perRound });
    expect(seen.map(() => game.dm(nextRound) && game.viewOf('A').hp)).toEqual(seen);
  }
});

test.each([COUNTING, DEAD])('a week at once leaves the $kind at −10 too', (state) => {
  const game = bleeding(state, -3);
  game.dm(passTime(WEEK), TO_THE_END);
  expect(game.viewOf('A')).toMatchObject({ hp: -10, visibleState: 'critical' });
});

test('with a mild shock penalty the fair bleed on past −10, where death is not yet certain', () => {
  const game = bleeding({ kind: 'fair' }, -10, { rules: { ...PRESETS.clark, shockPenalty: 2 } });
  game.dm(nextRound, { dice: [1] });
  expect(game.vitals('A')).toMatchObject({ hp: -11, state: { kind: 'fair' } });
});

test.each(['book35', 'bookAdnd'])('under %s it stops at the depth that kills', (preset) => {
  const game = bleeding({ kind: 'dying' }, -2, { rules: { ...PRESETS[preset], deathAt: 15 } });
  game.dm(passTime(DAY), TO_THE_END);
  expect(game.vitals('A')).toMatchObject({ hp: -15, state: DEAD });
});

test('what the DM told is cleared by the next round, however deep they truly are', () => {
  const game = bleeding({ kind: 'dying' }, -2, { rules: PRESETS.book35 });
  game.dm(tellTheTable('A'));
  game.dm(setState('A', DEAD, -14));
  expect(game.viewOf('A').announced).toMatchObject({ state: 'dying' });
  game.dm(nextRound);
  expect(game.viewOf('A').announced).toBeNull();
});

test('nor can a changed die bring it back', () => {
  const game = bleeding({ kind: 'dying' }, -9, { rules: PRESETS.book35 });
  game.dm(tellTheTable('A'));
  game.dm(nextRound);
  game.attempt('dm', changeDie('A', 0, 1));
  expect(game.viewOf('A').announced).toBeNull();
});

const cure = take('A', { kind: 'heal', amount: 1, grade: 'light', source: 'A cure' });

test.each([
  ['sparing', spare('A'), -4],
  ['sparing before a cure', cure, -4],
  ['raising', raise('A', { spell: 'Raise Dead', pays: true, face: 1 }), 1],
  ['an announced death', tellTheTable('A'), -4],
])('%s ends it', (_, command, hp) => {
  const game = bleeding(DEAD, -4);
  game.dm(begin('A', 'Prone'));
  game.dm(command, { choices: ['spare'] });
  game.dm(nextRound);
  expect(game.vitals('A').hp).toBe(hp);
  expect(game.table.members.A!.effects).toMatchObject([{ name: 'Prone' }]);
});

test('a raising that fails leaves it running, or players would know of the death', () => {
  const game = bleeding(DEAD, -4);
  expect(game.dm(raise('A', { spell: 'Raise Dead', pays: true, face: 100 })).visible).toBe(false);
  expect(game.viewOf('A').effects).toHaveLength(1);
});

test('in the open it ends with the death, in the middle of a span', () => {
  const game = bleeding({ ...COUNTING, roundsLeft: 3 }, -3, { roller: 'open' });
  game.dm(passTime(DAY), TO_THE_END);
  expect(game.viewOf('A')).toMatchObject({ hp: -4, effects: [] });
});
