import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { DAY, WEEK } from '../../rules/time';
import type { State } from '../../rules/vitals';
import { plainEffect } from '../../sheet/effects/effect';
import { lasting } from '../../sheet/effects/templates';
import { take } from '../commands/actions';
import { endCare, planCare } from '../commands/downtime';
import { addEffect } from '../commands/effects';
import { passTime } from '../commands/time';
import { setState } from '../commands/truth';
import type { Actor } from '../schema/log';
import { Game, seededDraw, type Throw } from '../testing/game';
import { PARTY } from '../testing/moves';
import { passAndSumUp, type Summary } from './summary';

const CORVIN = { name: 'Corvin', maxHp: 22, con: 12 };
const LIGHT = { source: 'Cure Light Wounds', points: '1d8', grade: 'light', timesADay: 2 } as const;
const UP = { kind: 'up', staggeredRounds: 0 } as const;
const mending = (kind: 'serious' | 'critical', days: number) =>
  ({ kind, stabilized: true, mendsIn: days * DAY }) as const;

function corvin(state: Exclude<State, { kind: 'reported' }>, hp: number, rules = PRESETS.combined) {
  const game = new Game(rules, [CORVIN]);
  game.dm(setState('Corvin', state, hp));
  return game;
}

function sumUp(game: Game, by: Actor, seconds: number, given?: Throw) {
  let summary: Summary | undefined;
  game[by](
    passAndSumUp(seconds, false, (made) => (summary = made)),
    given,
  );
  return summary!;
}

describe('passing time', () => {
  test('it warns, pauses at a turn for the worse, and can stop there for everyone', () => {
    const game = new Game(PRESETS.combined, [PARTY[0]!, CORVIN]);
    game.dm(take('Aldith', { kind: 'damage', amount: 20 }));
    game.dm(setState('Corvin', { kind: 'serious', stabilized: false, waited: 0 }, -2));
    expect(game.attempt('dm', passTime(WEEK))).toMatchObject({
      question: { lines: ['Corvin is serious and untreated.'] },
    });
    expect(sumUp(game, 'dm', WEEK, { choices: ['pass', 'stop'], dice: [5, 99, 3] })).toEqual({
      span: '2 days',
      party: [
        {
          id: 'Aldith',
          seen: 'Aldith rises from 28 to 30 hit points. Aldith has ½ of a point banked.',
          truth: null,
        },
        { id: 'Corvin', seen: 'Corvin is critical.', truth: 'Critical after 2 days.' },
      ],
    });
  });

  test('the DM’s summary has the hidden story', () => {
    const game = corvin(
      { kind: 'critical', stabilized: false, roundsLeft: 3, lastRollSpent: false },
      -3,
    );
    expect(sumUp(game, 'dm', DAY, { choices: ['pass', 'end'] }).party).toEqual([
      {
        id: 'Corvin',
        seen: 'Corvin: no change that players can see.',
        truth: 'Dead after 3 rounds.',
      },
    ]);
  });

  test.each([
    [{ kind: 'dying' }, 10, ['Corvin falls from −3 to −10 hit points and is dead.']],
    [{ kind: 'stable' }, 10, []],
  ] as const)(
    'in the open, the summary calls things what they are, and leaves out what stayed',
    (state, rounds, seen) => {
      const game = new Game(PRESETS.bookAdnd, [CORVIN], 'open');
      game.dm(setState('Corvin', state, -3));
      expect(sumUp(game, 'dm', rounds * 60, { choices: ['pass', 'end'] }).party).toMatchObject(
        seen.map((each) => ({ seen: each })),
      );
    },
  );

  test('in the open, a death or a shorter countdown is never “no change”', () => {
    const game = new Game(PRESETS.combined, [CORVIN], 'open');
    game.dm(
      setState(
        'Corvin',
        { kind: 'critical', stabilized: false, roundsLeft: 5, lastRollSpent: false },
        -3,
      ),
    );
    const seen = () => sumUp(game, 'dm', 3 * 60, { choices: ['pass', 'end'] }).party[0]!.seen;
    expect([seen(), seen()]).toEqual([
      'Corvin is still critical. Dies in 2 rounds.',
      'Corvin is dead.',
    ]);
  });

  test('with no DM at the device, the summary has only what the view shows', () => {
    const game = new Game(PRESETS.combined, [CORVIN], 'elsewhere');
    game.player(take('Corvin', { kind: 'damage', amount: 2 }));
    game.player(addEffect('Corvin', plainEffect('Sickened', { duration: lasting(DAY) })));
    expect(sumUp(game, 'player', WEEK).party).toEqual([
      {
        id: 'Corvin',
        seen: 'Corvin rises from 20 to 22 hit points. Sickened ends on Corvin.',
        truth: null,
      },
    ]);
  });

  test('ten years for twelve is one action, with a bounded record', () => {
    const party = Array.from({ length: 12 }, (_, n) => ({ ...CORVIN, name: `Number ${n}` }));
    const game = new Game(PRESETS.combined, party);
    game.draw = seededDraw(1);
    for (const [n, { name }] of party.entries()) {
      game.dm(setState(name, mending('critical', n + 1), -n));
      game.dm(planCare(name, LIGHT));
    }
    const decade = game.dm(passTime(3650 * DAY));
    expect(game.view.party.map(({ hp }) => hp)).toEqual(Array(12).fill(22));
    expect(JSON.stringify(decade).length).toBeLessThan(12 * 5000);
  });
});

describe('a care plan', () => {
  test('gives its cures after each full day, only while they are needed, until it is ended', () => {
    const game = corvin(UP, 1);
    expect(game.dm(planCare('Corvin', LIGHT)).visible).toBe(false);
    game.dm(passTime(DAY / 2));
    game.dm(passTime(DAY / 2), { dice: [8, 6] });
    expect(game.viewOf('Corvin').hp).toBe(15);
    game.dm(passTime(WEEK), { dice: [6, 1] });
    game.dm(take('Corvin', { kind: 'damage', amount: 10 }));
    game.dm(endCare('Corvin'));
    game.dm(passTime(2 * DAY));
    expect(game.viewOf('Corvin').hp).toBe(13);
  });

  test('is refused with bad dice or too many cures', () => {
    for (const fault of [{ points: 'lots' }, { timesADay: 21 }])
      expect(corvin(UP, 1).attempt('dm', planCare('Corvin', { ...LIGHT, ...fault })).kind).toBe(
        'refused',
      );
  });
});
