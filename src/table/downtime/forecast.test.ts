import { describe, expect, test } from 'vitest';
import { PRESETS, type Rules } from '../../rules/options';
import { DAY, HOUR, WEEK } from '../../rules/time';
import type { State } from '../../rules/vitals';
import { lasting } from '../../sheet/effects/templates';
import { planCare } from '../commands/downtime';
import { passTime } from '../commands/time';
import { setState, tellTheTable } from '../commands/truth';
import { begin } from '../effects/testing/moves';
import type { Roller } from '../schema/setup';
import { Game } from '../testing/game';
import { datesOf } from './dates';
import { forecastOf, type Forecast } from './forecast';
import { openOutlook, trueOutlook } from './outlook';
import { publicForecast } from './publicForecast';

const UP = { kind: 'up', staggeredRounds: 0 } as const;
const ASLEEP = { kind: 'stable', waited: 0 } as const;
const mending = (kind: 'serious' | 'critical', days: number) =>
  ({ kind, stabilized: true, mendsIn: days * DAY }) as const;

function corvin(rules: Rules, state: State, hp: number, maxHp = 22, roller: Roller = 'dm') {
  const classes = [{ name: 'Fighter', level: 3, experience: 0 }];
  const game = new Game(rules, [{ name: 'Corvin', maxHp, con: 12, classes }], roller);
  game.dm(setState('Corvin', state, hp));
  return game;
}

const told = (game: Game) => forecastOf(game.table, game.table.members.Corvin!)!;
const seen = (game: Game) => publicForecast(game.viewOf('Corvin'), game.view)!;
const dates = (game: Game, ahead: Forecast) =>
  datesOf(ahead, game.table.clock, game.view.rules.edition);
const words = (game: Game, ahead = told(game)) => dates(game, ahead).map(({ text }) => text);

test('a forecast is exact with no dice to come, and a range with some', () => {
  expect(words(corvin(PRESETS.combined, UP, 20))).toEqual(['Whole in 4 days']);
  const game = corvin(PRESETS.combined, mending('critical', 7), -3);
  expect(dates(game, told(game)).map(({ text, date }) => `${text}, ${date}`)).toEqual([
    'Serious in 7 days, day 8',
    'Fair in 13 to 16 days, day 14 to 17',
    'Awake in 21 to 24 days, day 22 to 25',
    'Whole in 63 to 66 days, day 64 to 67',
  ]);
  expect(words(corvin(PRESETS.kerrick, ASLEEP, 0))[0]).toBe('Awake in 1 hour to 1 day and 5 hours');
});

describe('with effects running', () => {
  test('the bleeding drop, and are never whole', () => {
    const game = corvin(PRESETS.combined, UP, 26, 36);
    game.dm(begin('Corvin', 'Bleeding'));
    expect(words(game)).toEqual(['Drops in 26 rounds', 'Dies in 29 to 35 rounds']);
    expect(words(game, seen(game))).toEqual(words(game));
    expect(told(game).notes).toEqual(['With Bleeding left to run.']);
  });

  test('bleeding that ends in time only puts off being whole', () => {
    const game = corvin(PRESETS.bookAdnd, UP, 22);
    game.dm(begin('Corvin', 'Bleeding', 1, { duration: lasting(3 * 60) }));
    expect(words(game)).toEqual(['Whole in 3 days and 1 hour']);
    game.dm(passTime(WEEK));
  });

  test('regeneration makes whole in rounds', () => {
    const game = corvin(PRESETS.combined, UP, 18, 48);
    game.dm(begin('Corvin', 'Regeneration'));
    expect(words(game)).toEqual(['Whole in 6 rounds']);
  });

  test('fast healing is all the help that the dying need, but not the critical', () => {
    const dying = corvin(PRESETS.book35, { kind: 'dying' }, -9);
    const counting = { kind: 'critical', stabilized: false, roundsLeft: 3, lastRollSpent: false };
    const critical = corvin(PRESETS.combined, counting as State, -3);
    for (const game of [dying, critical]) game.dm(begin('Corvin', 'Regeneration'));
    expect([told(dying).rescue, told(critical).rescue]).toEqual([null, 'now']);
    expect(words(dying).at(-1)).toBe('Whole in 7 rounds');
    expect(told(critical).courses.at(-1)!.path.length).toBeLessThan(20);
  });

  test('a care plan does not hide what the end of a rage may do', () => {
    const game = corvin({ ...PRESETS.combined, edition: '3.5' }, UP, 22);
    game.dm(begin('Corvin', 'Barbarian rage'));
    game.dm(setState('Corvin', { kind: 'serious', stabilized: false, waited: 0 } as State, -1));
    game.dm(planCare('Corvin', { source: 'A cure', points: '1d8', grade: 'light', timesADay: 1 }));
    expect(words(game)).toEqual(['Worsens in 6 rounds', 'May die in 6 rounds or later']);
  });

  test('bleeding shortens a countdown, and the open card does not give the longer one', () => {
    const game = corvin(PRESETS.bookAdnd, { kind: 'dying' }, -2, 22, 'open');
    expect(game.viewOf('Corvin').openDice).toEqual(['Dies in 8 rounds']);
    game.dm(begin('Corvin', 'Bleeding'));
    expect(game.viewOf('Corvin').openDice).toEqual([]);
    expect(openOutlook(game.viewOf('Corvin'), game.view)).toBe('Dies in 4 rounds');
    expect(trueOutlook(game.table, game.table.members.Corvin!)).toBe('Dies in 4 rounds');
  });

  test('Pass time warns of a drop within the span, and of none beyond it', () => {
    const game = corvin(PRESETS.combined, UP, 26, 36);
    game.dm(begin('Corvin', 'Bleeding'));
    expect(game.attempt('dm', passTime(HOUR))).toMatchObject({
      question: {
        title: 'Someone may die',
        lines: ['With Bleeding, Corvin drops in 26 rounds and dies in 29 to 35 rounds.'],
      },
    });
    expect(game.attempt('dm', passTime(25 * 60)).kind).toBe('done');
  });

  test('Pass time warns of a rage that ends on someone stable', () => {
    const game = corvin(PRESETS.book35, UP, 22);
    game.dm(begin('Corvin', 'Barbarian rage'));
    game.dm(setState('Corvin', ASLEEP, -5));
    expect(game.attempt('dm', passTime(HOUR))).toMatchObject({
      question: { lines: ['With Barbarian rage, Corvin dies in 6 rounds.'] },
    });
  });
});

describe('in the open, a player’s forecast is counted from the truth', () => {
  test.each([
    [PRESETS.book35, ASLEEP, -6, 'Awake in 3 days and 1 hour to 4 days and 5 hours'],
    [PRESETS.bookAdnd, { kind: 'stable' }, -3, 'Awake in 4 days'],
    [PRESETS.combined, mending('critical', 1), -3, 'Serious in 1 day'],
  ] as const)('%#: $3', (rules, state, hp, line) => {
    const game = corvin(rules, state, hp, 20, 'open');
    expect(words(game, seen(game))).toContain(line);
    expect(seen(game)).toEqual({ ...told(game), undated: false });
  });

  test('and from the care plan, which a PIN hides', () => {
    const plan = { source: 'Heal', points: 'all', grade: 'heal', timesADay: 1 } as const;
    const games = (['open', 'dm'] as const).map((by) => corvin(PRESETS.bookAdnd, UP, 2, 22, by));
    for (const game of games) game.dm(planCare('Corvin', plan));
    expect(games.map((game) => words(game, seen(game)))).toEqual([
      ['Whole in 1 day'],
      ['Whole in 20 days'],
    ]);
  });
});

describe('with a PIN, a player’s forecast', () => {
  test('allows for any days left to mend', () => {
    const soon = corvin(PRESETS.combined, mending('serious', 1), -3);
    const late = corvin(PRESETS.combined, mending('serious', 9), -3);
    expect(seen(soon)).toEqual(seen(late));
    expect(words(soon, seen(soon))[0]).toBe('Fair in 1 round to 9 days');
  });

  test('is dated once the DM has said that they are out of danger', () => {
    const game = corvin(PRESETS.combined, mending('critical', 1), -3);
    expect(seen(game)).toMatchObject({
      undated: true,
      notes: ['Counted from being stabilized, if they live.'],
    });
    game.dm(tellTheTable('Corvin'));
    expect(seen(game).undated).toBe(false);
    expect(words(game, seen(game))[0]).toBe('Serious in 1 round to 9 days');
  });
});
