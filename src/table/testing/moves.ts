// Generated play, for property tests.
import fc from 'fast-check';
import { keysOf } from '../../common/words';
import { CATALOG } from '../../editions/d20/catalog';
import { EDITIONS } from '../../editions/editions';
import { GRADES } from '../../rules/healing/grades';
import { PRESETS, type Rules } from '../../rules/options';
import { DAY, HOUR, roundSeconds } from '../../rules/time';
import { plainEffect } from '../../sheet/effects/effect';
import { lasting } from '../../sheet/effects/templates';
import { take } from '../commands/actions';
import { logRoll } from '../commands/dice';
import { addEffect } from '../commands/effects';
import { editCharacter } from '../commands/party';
import {
  chooseDomain,
  forgetSpell,
  learnSpell,
  prepareSpell,
  prepareSpellSet,
  saveSpellSet,
} from '../commands/prepare';
import { acceptAllRequests, acceptRequest, dropRequest } from '../commands/requests';
import { changeRules, changeScreen } from '../commands/setup';
import { nextRound, passTime } from '../commands/time';
import { changeDie, spare } from '../commands/truth';
import type { Command } from '../play';
import type { Action } from '../schema/requests';

export const PARTY = [
  { name: 'Aldith', maxHp: 48, con: 16 },
  { name: 'Brannoc', maxHp: 30, con: 14 },
  { name: 'Corvin', maxHp: 6, con: 9 },
];

export const anyone = fc.constantFrom(...PARTY.map(({ name }) => name));

export const anyRules: fc.Arbitrary<Rules> = fc
  .tuple(
    fc.constantFrom(...Object.values(PRESETS)),
    fc.constantFrom(...keysOf(EDITIONS)),
    fc.boolean(),
  )
  .map(
    ([preset, edition, untreatedWorsens]) => ({ ...preset, edition, untreatedWorsens }) as Rules,
  );

const amount = fc.integer({ min: 1, max: 24 });

export const anyAction: fc.Arbitrary<Action> = fc
  .oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('damage'), amount }) },
    {
      weight: 2,
      arbitrary: fc.record({
        kind: fc.constant('heal'),
        amount,
        grade: fc.constantFrom(...GRADES),
        source: fc.constant('A cure'),
      }),
    },
    fc.record({ kind: fc.constant('tempHp'), amount }),
    fc.record({ kind: fc.constant('firstAid'), success: fc.boolean() }),
  )
  .map((action) => ({ ...action }));

/** Gives a command a name for fast-check's report. */
export function named(name: string, command: Command): Command {
  return Object.assign((play) => command(play), { [fc.toStringMethod]: () => name }) as Command;
}

export function anyCommand<Args extends unknown[]>(
  make: (...args: Args) => Command,
  ...args: { [K in keyof Args]: fc.Arbitrary<Args[K]> }
) {
  return fc
    .tuple<Args>(...args)
    .map((given) => named(`${make.name}(${fc.stringify(given)})`, make(...given)));
}

const lastRequest = (make: (id: string) => Command) =>
  named(`${make.name} of the last`, (play) => make(play.table.requests.at(-1)?.id ?? '')(play));

const rounds =
  (count: number): Command =>
  (play) =>
    passTime(count * roundSeconds(play.rules.edition))(play);

const BLESS = { id: 'bless', name: 'Bless', level: 1, prepared: 0, used: 0 };

/** One of the steps of choosing spells. */
const choosing =
  (id: string, step: number): Command =>
  (play) =>
    [
      prepareSpell(id, BLESS, 1, CATALOG),
      prepareSpell(id, BLESS, -1, CATALOG),
      learnSpell(id, BLESS),
      forgetSpell(id, BLESS.id, CATALOG),
      chooseDomain(id, 0, 'Healing'),
      saveSpellSet(id, 'Town', CATALOG),
      prepareSpellSet(id, play.member(id).sheet.spellSets?.[0]?.id ?? '', CATALOG),
    ][step]!(play);

/** What anyone may try. Some of it is refused. */
export const anyPlayerCommand = fc.oneof(
  { weight: 6, arbitrary: anyCommand(take, anyone, anyAction) },
  {
    weight: 2,
    arbitrary: fc.constantFrom(named('nextRound', nextRound), lastRequest(dropRequest)),
  },
  anyCommand(
    editCharacter,
    anyone,
    fc.constant('figures'),
    fc.record({ maxHp: fc.integer({ min: 1, max: 60 }), con: fc.integer({ min: 3, max: 20 }) }),
  ),
  anyCommand(addEffect, anyone, fc.constant(plainEffect('Prone', { duration: lasting(120) }))),
  anyCommand(choosing, anyone, fc.nat(6)),
);

/** What the DM does in front of the table. */
export const anyOpenDmCommand = fc.oneof(
  { weight: 3, arbitrary: anyPlayerCommand },
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      named('acceptAll', acceptAllRequests),
      lastRequest(acceptRequest),
      named('nextRound', nextRound),
    ),
  },
  anyCommand(rounds, fc.integer({ min: 2, max: 12 })),
  anyCommand(passTime, fc.constantFrom(HOUR, DAY, 9 * DAY), fc.boolean()),
  anyCommand(changeRules, fc.record({ recoveryDays: fc.integer({ min: 20, max: 90 }) })),
);

/** What the DM does unseen. */
export const anySecretCommand = fc.oneof(
  anyCommand(spare, anyone, fc.constant('')),
  anyCommand(changeDie, anyone, fc.nat(2), fc.integer({ min: 1, max: 20 })),
  anyCommand(logRoll, fc.constant('Roll d20'), fc.constant('Rolled d20: 7.')),
  anyCommand(changeScreen, fc.record({ realDice: fc.boolean() })),
);
