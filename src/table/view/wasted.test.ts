import { expect, test } from 'vitest';
import { sourcesOf } from '../../rules/healing/sources';
import { PRESETS, type Rules } from '../../rules/options';
import { DAY } from '../../rules/time';
import type { State } from '../../rules/vitals';
import { take } from '../commands/actions';
import { setState, tellTheTable } from '../commands/truth';
import type { Roller } from '../schema/setup';
import { Game } from '../testing/game';
import { PARTY } from '../testing/moves';
import { isFirstAidWasted, isWasted } from './wasted';

const COUNTING = { kind: 'critical', stabilized: false, roundsLeft: 3, lastRollSpent: false };
const SPENT = { ...COUNTING, lastRollSpent: true };
const MENDING = { kind: 'critical', stabilized: true, mendsIn: DAY };
const ASLEEP = { kind: 'stable', waited: 0 };

function aldith(roller: Roller, state: object, hp = -3, rules: Rules = PRESETS.combined) {
  const game = new Game(rules, PARTY, roller);
  game.dm(setState('Aldith', state as State, hp));
  return game;
}

/** Which of first aid and the three named cures are offered as help. */
function helps(game: Game) {
  const [who, { rules, sources }] = [game.viewOf('Aldith'), game.view];
  const cures = sourcesOf(rules.edition, sources).filter(
    (source) =>
      ['light', 'serious', 'critical'].includes(source.id) && !isWasted(source, who, rules),
  );
  return [...(isFirstAidWasted(who, rules) ? [] : ['first aid']), ...cures.map(({ id }) => id)];
}

test.each([
  ['counting down', COUNTING, ['first aid', 'serious', 'critical']],
  ['with the last shock roll spent', SPENT, ['serious', 'critical']],
  ['stabilized', MENDING, ['critical']],
  ['dead', { kind: 'dead' }, []],
])(
  'someone %s is offered only what can help in the open, and the same as any behind a PIN',
  (_, state, offered) => {
    expect(helps(aldith('open', state))).toEqual(offered);
    expect(helps(aldith('dm', state))).toEqual(['first aid', 'serious', 'critical']);
  },
);

test('first aid is wasted where players can see that it is', () => {
  expect(helps(aldith('dm', { kind: 'fair' }))).not.toContain('first aid');
  expect(helps(aldith('dm', { ...MENDING, kind: 'serious' }))).toEqual(['serious', 'critical']);
  // At −10, no last shock roll can pass.
  expect(helps(aldith('dm', COUNTING, -10))).toEqual(['serious', 'critical']);
});

test('what the DM has told counts, until a blow is waiting', () => {
  const game = aldith('dm', ASLEEP, 0, PRESETS.kerrick);
  expect(helps(game)).toContain('first aid');
  game.dm(tellTheTable('Aldith'));
  expect(helps(game)).not.toContain('first aid');
  game.player(take('Aldith', { kind: 'damage', amount: 2 }));
  expect(helps(game)).toContain('first aid');

  const dead = aldith('dm', { kind: 'dead' });
  dead.dm(tellTheTable('Aldith'));
  expect(helps(dead)).toEqual([]);
});
