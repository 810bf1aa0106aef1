import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, TEN_MINUTES } from '../rules/time';
import { giveAward } from '../table/commands/award';
import {
  dismissWandering,
  setTimeOfDay,
  startWandering,
  stopWandering,
} from '../table/commands/clock';
import { nameEncounter, setTreasure } from '../table/commands/encounters';
import { passTime } from '../table/commands/time';
import { meetingsSince } from '../table/downtime/wandering';
import type { Command } from '../table/play';
import { anyCommand, PARTY } from '../table/testing/moves';
import { publicTable } from '../table/view/public';
import { effort } from '../testing/effort';
import { checkTwins } from './testing/twins';

const wander = (minutes: number, chance: number) => startWandering({ minutes, chance, sides: 6 });
const dismiss: Command = (play) => dismissWandering(play.table.clock.seconds)(play);

function bury(gold: number): Command {
  return (play) => {
    nameEncounter('crypt', 'The crypt')(play);
    return setTreasure('crypt', `${gold} gp, a cursed sword`)(play);
  };
}

function award(gold: number): Command {
  const names = PARTY.map(({ name }) => name);
  return giveAward(names, {
    experience: 90,
    challenges: [],
    coins: [['gp', gold]],
    goldEarns: false,
  });
}

test('the wandering check and treasure show in no view, log, undo, clock or export', async () => {
  let met = 0;
  await checkTwins({
    secret: fc.oneof(
      {
        weight: 6,
        arbitrary: anyCommand(wander, fc.constantFrom(1, 10), fc.integer({ min: 1, max: 6 })),
      },
      anyCommand(bury, fc.nat(500)),
      fc.constantFrom(dismiss, stopWandering),
    ),
    dm: fc.oneof(
      {
        weight: 4,
        arbitrary: anyCommand((seconds) => passTime(seconds), fc.constantFrom(TEN_MINUTES, HOUR)),
      },
      anyCommand(setTimeOfDay, fc.constant(2), fc.nat(1439)),
      anyCommand(award, fc.integer({ min: 1, max: 99 })),
    ),
    observe: ({ view, table }) => {
      met += meetingsSince(table, table.fight.wandering?.seen ?? 0, 1).length;
      return publicTable(view);
    },
    runs: effort(40),
  });
  expect(met).toBeGreaterThan(5);
});
