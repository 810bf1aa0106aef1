import fc from 'fast-check';
import { test } from 'vitest';
import { spare } from '../table/commands/truth';
import { publicForecast } from '../table/downtime/publicForecast';
import { anyEffectCommand, begin } from '../table/effects/testing/moves';
import { anyFoeSecret } from '../table/fight/testing/moves';
import { anyCommand } from '../table/testing/moves';
import { endingWouldDrop } from '../table/view/impact';
import { checkTwins } from './testing/twins';

test('effects, and what they do each round, tell players nothing', () =>
  checkTwins({
    player: anyEffectCommand,
    dm: anyEffectCommand,
    secret: anyFoeSecret,
    observe: ({ view }) =>
      view.party.map((who) => [publicForecast(who, view.rules), endingWouldDrop(who)]),
    runs: 80,
  }));

test('nor does the turn on which they end', () =>
  checkTwins({ player: anyEffectCommand, dm: anyEffectCommand, turns: true, runs: 40 }));

test('nor does bleeding in someone who may be dead, or spared', () =>
  checkTwins({
    dm: anyCommand(begin, fc.constant('Corvin'), fc.constant('Bleeding')),
    secret: anyCommand(spare, fc.constant('Corvin')),
    runs: 40,
  }));
