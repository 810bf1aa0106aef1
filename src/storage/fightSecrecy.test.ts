import fc from 'fast-check';
import { test } from 'vitest';
import { planCare } from '../table/commands/downtime';
import { raise } from '../table/commands/raise';
import { takeAll } from '../table/commands/targets';
import { endFight } from '../table/commands/turns';
import { publicForecast } from '../table/downtime/publicForecast';
import { anyFoeSecret } from '../table/fight/testing/moves';
import type { Command } from '../table/play';
import { anyCommand, anyone, named } from '../table/testing/moves';
import { effort } from '../testing/effort';
import { checkTwins } from './testing/twins';

/** It also catches whatever foes each twin has. */
function fireball(id: string, saved: boolean, amount: number): Command {
  return (play) => {
    const foes = play.table.fight.foes.map((foe) => ({ id: foe.id, saved }));
    return takeAll([{ id, saved }, ...foes], { kind: 'damage', amount }, 'Rolled 6d6.')(play);
  };
}

test('foes, their places, notes, care plans and failed raisings never reach players or their forecasts', () =>
  checkTwins({
    secret: fc.oneof(
      { weight: 6, arbitrary: anyFoeSecret },
      anyCommand(raise, anyone, fc.constant({ spell: 'Raise Dead', pays: true, face: 100 })),
      anyCommand(
        planCare,
        anyone,
        fc.constant({ source: 'A cure', points: '1d8', grade: 'light', timesADay: 1 }),
      ),
    ),
    dm: fc.oneof(
      anyCommand(fireball, anyone, fc.boolean(), fc.integer({ min: 1, max: 20 })),
      fc.constant(named('endFight', endFight)),
    ),
    turns: true,
    observe: ({ view }) => view.party.map((who) => publicForecast(who, view)),
    runs: effort(50),
  }));
