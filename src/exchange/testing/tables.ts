// Tables to send about: the sample party, and generated ones that have been played.
import fc from 'fast-check';
import { SAMPLE_PARTIES } from '../../character/samples';
import { startingRules } from '../../rules/options';
import type { EditionName } from '../../rules/rulebooks';
import { anyCharacter, anySheet } from '../../sheet/testing/arbitraries';
import { startAfresh, Stored } from '../../storage/testing/stored';
import { planCare } from '../../table/commands/downtime';
import { gainLevel } from '../../table/commands/growth';
import { changeNonlethal } from '../../table/commands/nonlethal';
import { addCharacter, deleteCharacter, editCharacter } from '../../table/commands/party';
import { raise } from '../../table/commands/raise';
import { changeRules, chooseRoller } from '../../table/commands/setup';
import { resetSlot } from '../../table/commands/slot';
import { tellTheTable } from '../../table/commands/truth';
import { anyFight } from '../../table/fight/testing/arbitraries';
import { anyFightCommand, turnOf } from '../../table/fight/testing/moves';
import type { Command } from '../../table/play';
import type { Roller } from '../../table/schema/setup';
import { Game } from '../../table/testing/game';
import {
  anyCommand,
  anyone,
  anyOpenDmCommand,
  anyPlayerCommand,
  anyRules,
  anySecretCommand,
  named,
  PARTY,
} from '../../table/testing/moves';
import { framesOf } from '../codes';
import { readText, type Arrival } from '../read';
import type { CodeParcel } from '../schema/parcels';

export const NOW = Date.UTC(2026, 2, 14, 12);

/** Each character's id is their name. */
export function sampleGame(edition: EditionName = 'adnd', roller: Roller | null = 'dm') {
  const game = new Game(startingRules(edition), [], roller);
  for (const { basics, sheet } of SAMPLE_PARTIES[edition])
    game.dm(addCharacter(basics.name, basics, sheet));
  return game;
}

/** Out as a code, and in again through the door. */
export function scanned<P extends CodeParcel>(parcel: P) {
  return readText(framesOf(parcel)!.join('\n')) as Extract<Arrival, { kind: P['kind'] }>;
}

const anyOtherCommand = fc.oneof(
  anyFightCommand,
  anyCommand(turnOf, anyone),
  anyCommand(raise, anyone, fc.constant({ spell: 'Raise Dead', pays: true, face: 1 })),
  anyCommand(
    planCare,
    anyone,
    fc.constant({ source: 'A cure', points: '1d8', grade: 'light', timesADay: 2 }),
  ),
  anyCommand(changeNonlethal, anyone, fc.integer({ min: -9, max: 20 })),
  anyCommand(gainLevel, anyone, fc.constant('Cleric'), fc.integer({ min: 1, max: 8 })),
  anyCommand(editCharacter, anyone, fc.constant('Con'), fc.record({ conDamage: fc.nat(20) })),
  anyCommand(changeRules, anyRules),
  fc.constant(named('resetSlot', resetSlot)),
);

const anyMove = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(fc.constant('dm' as const), anyOtherCommand) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('player' as const), anyPlayerCommand) },
  { weight: 6, arbitrary: fc.tuple(fc.constant('dm' as const), anyOpenDmCommand) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('dm' as const), anySecretCommand) },
  fc.tuple(fc.constant('dm' as const), anyCommand(tellTheTable, anyone)),
);

export const anyHistory = fc.record({
  seed: fc.integer(),
  rules: anyRules,
  roller: fc.constantFrom('dm', 'dm', 'open', 'elsewhere'),
  strangers: fc.array(fc.tuple(anyCharacter, anySheet), { maxLength: 2 }),
  moves: fc.array(anyMove, { minLength: 4, maxLength: 30, size: 'max' }),
  deleted: fc.option(anyone, { freq: 2 }),
  fight: anyFight,
  notes: fc.string({ unit: 'binary' }),
});

type History = typeof anyHistory extends fc.Arbitrary<infer T> ? T : never;

export async function played(history: History) {
  const { seed, rules, roller, strangers, moves, deleted, fight, notes } = history;
  await startAfresh(seed);
  const stored = await Stored.create(rules, PARTY);
  for (const [index, [character, sheet]] of strangers.entries())
    await stored.act('dm', addCharacter(`stranger${index}`, character, sheet));
  if (roller !== 'dm') await stored.act('dm', chooseRoller(roller));
  for (const [by, command] of moves) await stored.act(by, command);
  if (deleted) await stored.act('dm', deleteCharacter(deleted));
  const behindTheScreen: Command = (play) => {
    Object.assign(play.table, { fight, dmNotes: notes });
    return 'Prepare';
  };
  await stored.act('dm', behindTheScreen);
  return stored;
}
