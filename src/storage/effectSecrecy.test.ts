import fc from 'fast-check';
import { test } from 'vitest';
import { sourcesOf } from '../rules/healing/sources';
import { spare } from '../table/commands/truth';
import { endFight } from '../table/commands/turns';
import { openOutlook } from '../table/downtime/outlook';
import { publicForecast } from '../table/downtime/publicForecast';
import { anyEffectCommand, begin, end } from '../table/effects/testing/moves';
import { anyFoeSecret } from '../table/fight/testing/moves';
import { anyCommand, named } from '../table/testing/moves';
import { endingsOf } from '../table/view/endings';
import { isFirstAidWasted, isWasted } from '../table/view/wasted';
import { effort } from '../testing/effort';
import { checkTwins } from './testing/twins';

test('effects, and what they do each round, tell players nothing', () =>
  checkTwins({
    player: anyEffectCommand,
    dm: anyEffectCommand,
    secret: anyFoeSecret,
    observe: ({ view }) =>
      view.party.map((who) => [
        publicForecast(who, view),
        isFirstAidWasted(who, view.rules),
        sourcesOf(view.rules.edition, view.sources).map((source) =>
          isWasted(source, who, view.rules),
        ),
        openOutlook(who, view),
        endingsOf(who, view.rules),
      ]),
    runs: effort(80),
  }));

test('nor does the turn on which they end', () =>
  checkTwins({ player: anyEffectCommand, dm: anyEffectCommand, turns: true, runs: effort(40) }));

test('nor does bleeding in someone who may be dead, or spared', () =>
  checkTwins({
    dm: anyCommand(begin, fc.constant('Corvin'), fc.constant('Bleeding')),
    secret: anyCommand(spare, fc.constant('Corvin')),
    runs: effort(40),
  }));

test('nor does a rage in someone down, its warning, or the fatigue that it leaves', () =>
  checkTwins({
    player: anyCommand(end, fc.constant('Corvin')),
    dm: fc.oneof(
      {
        weight: 2,
        arbitrary: anyCommand(begin, fc.constant('Corvin'), fc.constant('Barbarian rage')),
      },
      fc.constant(named('endFight', endFight)),
    ),
    observe: ({ view }) => view.party.map((who) => endingsOf(who, view.rules)),
    runs: effort(40),
  }));
