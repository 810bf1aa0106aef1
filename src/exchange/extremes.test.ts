// Whatever the app writes, it reads: play is pushed against every limit, and the files are opened.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SPAN_DAYS } from '../common/limits';
import { PRESETS } from '../rules/options';
import { DAY } from '../rules/time';
import { readBackup, wholePlayerLog } from '../storage/backups';
import { startAfresh, Stored } from '../storage/testing/stored';
import { take } from '../table/commands/actions';
import { planCare } from '../table/commands/downtime';
import { addFoes } from '../table/commands/foes';
import { duplicateCharacter } from '../table/commands/growth';
import { changeNonlethal } from '../table/commands/nonlethal';
import { editCharacter } from '../table/commands/party';
import { changeRules, changeScreen } from '../table/commands/setup';
import { passTime } from '../table/commands/time';
import { downBy, spare } from '../table/commands/truth';
import { setInitiative } from '../table/commands/turns';
import type { Command } from '../table/play';
import { TEST_PIN } from '../table/testing/game';
import { anyAction, anyCommand, anyone, anyRules, named, PARTY } from '../table/testing/moves';
import { effort } from '../testing/effort';
import { backupParcel, tableParcel } from './parcel';
import { readText } from './read';
import { NOW } from './testing/tables';

const LONG = '👩‍👩‍👧'.repeat(60);
const huge = fc.constantFrom(1, 9998, 9999);

function times(count: number, command: Command): Command {
  return named(`${count} times`, (play) =>
    Array.from({ length: count }, () => command(play)).at(-1)!,
  );
}

const anyExtreme = fc.oneof(
  anyCommand(passTime, fc.constantFrom(MAX_SPAN_DAYS * DAY, 365 * DAY)),
  anyCommand(downBy, anyone, fc.oneof(huge, fc.nat(12))),
  anyCommand(
    times,
    fc.constantFrom(1, 12, 250),
    anyCommand(
      take,
      anyone,
      fc.oneof(anyAction, fc.record({ kind: fc.constantFrom('damage', 'tempHp'), amount: huge })),
    ),
  ),
  anyCommand(times, fc.constant(3), anyCommand(changeNonlethal, anyone, huge)),
  anyCommand(spare, anyone, fc.constant('🐉'.repeat(200))),
  anyCommand(
    editCharacter,
    anyone,
    fc.constant('figures'),
    fc.record({ name: fc.constant(LONG), maxHp: huge, con: fc.constantFrom(1, 99) }),
  ),
  anyCommand(duplicateCharacter, anyone, fc.constant('copy')),
  anyCommand(
    planCare,
    anyone,
    fc.constant({ source: LONG, points: '9999+9999', grade: 'light', timesADay: 20 }),
  ),
  anyCommand(
    addFoes,
    fc.constant({ name: LONG, count: 50, hitPoints: '9999+9999', ac: 99, initiative: -99 }),
  ),
  anyCommand(setInitiative, fc.record({ bySide: fc.boolean(), rerolls: fc.boolean() })),
  anyCommand(
    changeRules,
    fc.record({
      staggerRounds: fc.constant(100),
      wakePercent: fc.constant(100),
      deathAt: fc.constant(99),
    }),
  ),
);

async function expectReadable(stored: Stored) {
  const [, backup] = await readBackup(stored.id, TEST_PIN.hash);
  const parcels = [
    backupParcel(backup, NOW),
    tableParcel(stored.view, await wholePlayerLog(stored.id), NOW),
  ];
  for (const parcel of parcels) expect(readText(JSON.stringify(parcel)).kind).toBe(parcel.kind);
}

test('a backup opens after 101 years of lying dead', async () => {
  await startAfresh(1);
  const stored = await Stored.create(PRESETS.kerrick, PARTY);
  await stored.act('dm', changeScreen({ realDice: true }));
  await stored.act('dm', downBy('Corvin', 3));
  for (const days of [MAX_SPAN_DAYS, 365])
    await stored.act('dm', passTime(days * DAY), { faces: [1] });
  expect(stored.table.members.Corvin!.secrets.lastRoll!.replay!.events.at(-1)).toMatchObject({
    kind: 'time',
    seconds: (MAX_SPAN_DAYS + 365) * DAY,
  });
  await expectReadable(stored);
});

test('backups and players’ copies open after any play at the limits', async () => {
  const commands = fc.array(anyExtreme, { minLength: 6, maxLength: 14 });
  const property = fc.asyncProperty(anyRules, commands, fc.integer(), async (rules, all, seed) => {
    await startAfresh(seed);
    const stored = await Stored.create(rules, PARTY);
    for (const command of all) await stored.act('dm', command);
    await expectReadable(stored);
  });
  await fc.assert(property, { numRuns: effort(80) });
});
