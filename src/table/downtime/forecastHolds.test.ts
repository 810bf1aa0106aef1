// What then happens lies inside the forecast that was shown.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dyingRuleOf } from '../../rules/dying/rules';
import { GRADES } from '../../rules/healing/grades';
import { stabilized } from '../../rules/healing/stabilizing';
import { DAY, HOUR, roundSeconds } from '../../rules/time';
import { plainEffect } from '../../sheet/effects/effect';
import { lasting } from '../../sheet/effects/templates';
import { take } from '../commands/actions';
import { planCare } from '../commands/downtime';
import { addEffect, changeConDamage } from '../commands/effects';
import { passTime } from '../commands/time';
import { tellTheTable } from '../commands/truth';
import { endTurn, setInitiative } from '../commands/turns';
import { Play, type Command } from '../play';
import { Game, seededDraw } from '../testing/game';
import { anyRules } from '../testing/moves';
import { runClock } from './clock';
import type { Stage } from './course';
import { datesOf, isSetback } from './dates';
import { forecastOf, longestSleep, type Forecast } from './forecast';
import { publicForecast } from './publicForecast';

const ID = 'Corvin';
const YEARS = 3 * 365 * DAY;
const GO_ON = { choices: Array<string>(9).fill('end') };
const between = (min: number, max: number) => fc.integer({ min, max });
const sometimes = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { freq: 2 });

const anyEffect = fc.oneof(
  fc.record({ perRound: fc.constantFrom(-2, -1, 1, 5), rounds: sometimes(between(1, 12)) }),
  fc.record({
    target: fc.constantFrom('con' as const, 'hp' as const),
    amount: fc.constantFrom(-2, 2, 4),
    rounds: fc.constantFrom(null, 2, 7, 700, 3000, 40_000),
  }),
);

const anyTable = fc.record({
  rules: anyRules,
  roller: fc.constantFrom('dm' as const, 'open' as const, 'elsewhere' as const),
  maxHp: between(6, 40),
  con: between(7, 18),
  level: between(1, 5),
  effects: fc.array(anyEffect, { maxLength: 2 }),
  conDamage: sometimes(between(1, 4)),
  left: fc.oneof(between(-6, 0), between(-2, 40)),
  tended: fc.boolean(),
  told: fc.boolean(),
  care: sometimes(
    fc.record({
      source: fc.constant('A cure'),
      points: fc.constantFrom('1', '1d8', 'd6-d4', '3d4kh1', 'all'),
      grade: fc.constantFrom(...GRADES),
      timesADay: between(1, 3),
    }),
  ),
  hours: sometimes(between(1, 30)),
  turns: sometimes(between(0, 3)),
  seed: fc.nat(),
});
type Given = typeof anyTable extends fc.Arbitrary<infer T> ? T : never;

function tableFrom(given: Given) {
  const { rules, roller, maxHp, con, level, effects, conDamage, care, hours, turns } = given;
  const party = [
    { name: ID, maxHp, con, classes: [{ name: 'Fighter', level, experience: 0 }] },
    { name: 'Aldith', maxHp: 9, con: 9 },
  ];
  const game = new Game(rules, party, roller);
  game.draw = seededDraw(given.seed);
  // Whatever this way of rolling refuses is left undone.
  const act = (command: Command) =>
    game.attempt(roller === 'elsewhere' ? 'player' : 'dm', command, GO_ON);
  const start = (each: Given['effects'][number], index: number) => {
    const duration = each.rounds ? lasting(each.rounds * roundSeconds(rules.edition)) : null;
    const does =
      'perRound' in each
        ? { perRound: each.perRound }
        : { bonuses: [{ target: each.target, amount: each.amount, type: '', when: '' }] };
    act(addEffect(ID, plainEffect(`Effect ${index}`, { duration, ...does })));
  };

  if (conDamage) act(changeConDamage(ID, conDamage));
  for (const [index, each] of effects.entries()) if ('target' in each) start(each, index);
  const amount = game.vitals(ID).hp - given.left;
  if (amount > 0) act(take(ID, { kind: 'damage', amount }));
  if (given.tended) act(take(ID, { kind: 'firstAid', success: true }));
  if (care) act(planCare(ID, care));
  if (hours) act(passTime(hours * HOUR));
  if (turns !== null) act(setInitiative({ bySide: false, rerolls: false }));
  for (const [index, each] of effects.entries()) {
    if ('perRound' in each) start(each, index);
    if (index < (turns ?? 0)) act(endTurn);
  }
  if (given.told) act(tellTheTable(ID));
  return game;
}

/** Passes years with fair dice, granting only what the forecast says that it takes for granted. */
function lived(game: Game, forecast: Forecast, withCare: boolean) {
  const { rules } = game.view;
  let rollsToWake = 0;
  class Life extends Play {
    override choose = () => 'end';
    override roll(id: string, sides: number, purpose: string) {
      if (purpose === 'Waking roll' && ++rollsToWake >= longestSleep(rules.wakePercent)) return 1;
      if (purpose === 'Untreated day' && forecast.rescue === 'care') return 1;
      return super.roll(id, sides, purpose);
    }
  }
  const inputs = { by: 'dm', entry: 0, answers: {}, draw: game.draw, newId: () => 'id' } as const;
  const play = new Life(game.table, inputs);
  const member = play.member(ID);
  if (!withCare) member.secrets = { ...member.secrets, care: null };
  if (forecast.rescue === 'now') {
    const context = { body: play.body(ID), rules, roll: game.draw, note: () => {} };
    member.health = { ...member.health, vitals: stabilized(member.health.vitals, context) };
  }

  const ranks: string[] = ['up', ...dyingRuleOf(rules).states, 'dead', 'reported'];
  const real: Partial<Record<Stage, number>> = {};
  let was = member.health.vitals.state.kind;
  let setBack = false;
  const bleedsOn = member.effects.some(({ perRound, duration }) => perRound < 0 && !duration);
  const { milestones } = runClock(play, bleedsOn ? 300 * roundSeconds(rules.edition) : YEARS);
  for (const { became, at } of milestones.filter(({ id }) => id === ID)) {
    if (became === 'whole') real.whole = at;
    else {
      const worse = ranks.indexOf(became) > ranks.indexOf(was);
      if (worse && !setBack) real[was === 'up' ? 'drops' : 'worsens'] = at;
      if (became === 'dead') real.dies = at;
      setBack ||= worse;
      if (!setBack && became !== 'reported')
        real[became === 'up' ? 'awake' : (became as Stage)] ??= at;
      was = became;
    }
  }
  // A phone rolls nothing for the down, so what follows a fall is the DM's to say.
  return { real, followed: was !== 'reported' && !(bleedsOn && was !== 'dead') };
}

function expectInside(game: Game, forecast: Forecast, withCare: boolean) {
  const dates = datesOf(forecast, game.table.clock, game.view.rules.edition);
  const { real, followed } = lived(game, forecast, withCare);
  const report = JSON.stringify({ shown: dates, real, from: game.vitals(ID) });
  for (const { stage, soonest, latest } of dates) {
    const at = real[stage];
    // A cure may skip a state on the way, and a wound may worsen without changing its name.
    const promised = latest < Infinity && ['whole', 'drops', 'dies'].includes(stage) && followed;
    if (at === undefined && !promised) continue;
    expect(at, report).toBeGreaterThanOrEqual(soonest);
    if (stage !== 'worsens') expect(at, report).toBeLessThanOrEqual(latest);
  }
  const warned = dates.filter(({ stage }) => isSetback(stage));
  const firstWarned = Math.min(...warned.map(({ soonest }) => soonest));
  expect(real.drops ?? real.worsens ?? Infinity, report).toBeGreaterThanOrEqual(firstWarned);
  if (real.dies)
    expect(
      warned.map(({ stage }) => stage),
      report,
    ).toContain('dies');
  return Object.keys(real);
}

test.each([
  ['the DM’s', true],
  ['a player’s', false],
])('what happens lies inside %s forecast', (_, forDm) => {
  const met = new Set<string>();
  fc.assert(
    fc.property(anyTable, (given) => {
      const game = tableFrom(given);
      const forecast = forDm
        ? forecastOf(game.table, game.table.members[ID]!)
        : publicForecast(game.viewOf(ID), game.view);
      const { kind } = game.vitals(ID).state;
      // A player's is for those who live, and an undated one starts when they were stabilized.
      const { vitals } = game.table.members[ID]!.health;
      const undated = forecast && 'undated' in forecast && forecast.undated;
      const context = {
        body: game.viewOf(ID).body,
        rules: given.rules,
        roll: () => 1,
        note: () => {},
      };
      const stabilizedBefore =
        stabilized(vitals, context) === vitals && (given.hours || given.turns);
      if (!forecast || kind === 'dead' || kind === 'reported' || (undated && stabilizedBefore))
        return;
      for (const stage of expectInside(game, forecast, forDm || given.roller === 'open'))
        met.add(stage);
      met.add(`${given.rules.dying} ${given.roller}`);
    }),
    { numRuns: 500, seed: 1 },
  );
  // Each of nine stages, and four rules under three ways of rolling.
  expect([...met].sort()).toHaveLength(9 + 4 * 3);
});
