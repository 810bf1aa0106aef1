import { expect, test } from 'vitest';
import { PRESETS } from '../../../rules/options';
import { DAY } from '../../../rules/time';
import { setState, tellTheTable } from '../../../table/commands/truth';
import { begin } from '../../../table/effects/testing/moves';
import { Game } from '../../../table/testing/game';
import { PARTY } from '../../../table/testing/moves';
import { healsText, meaningOf, wholeAgainText } from './meaning';

test.each([
  [
    'combined',
    { kind: 'critical', stabilized: true, mendsIn: DAY },
    'Mending, and serious within days. Cure Critical Wounds restores at once.',
  ],
  [
    'kerrick',
    { kind: 'stable', waited: 0 },
    'Out cold, but no longer dying. Any cure wakes them, and so may time.',
  ],
] as const)(
  'under %s, the line under a state agrees with what the DM told',
  (preset, state, line) => {
    const game = new Game(PRESETS[preset], PARTY);
    game.dm(setState('Corvin', state, 0));
    expect(meaningOf(game.viewOf('Corvin'), game.view)).not.toBe(line);
    game.dm(tellTheTable('Corvin'));
    expect(meaningOf(game.viewOf('Corvin'), game.view)).toBe(line);
  },
);

test.each([
  ['open', false, -3, true],
  ['open', true, -3, false],
  ['dm', true, -3, true],
  ['dm', false, -7, false],
] as const)(
  'the card offers first aid unless it is known to be too late (%s, spent %s, at %i)',
  (roller, lastRollSpent, hp, offered) => {
    const game = new Game(PRESETS.combined, PARTY, roller);
    game.dm(
      setState('Corvin', { kind: 'critical', stabilized: false, roundsLeft: 2, lastRollSpent }, hp),
    );
    expect(meaningOf(game.viewOf('Corvin'), game.view)).toBe(
      `Near death. Needs Cure Serious Wounds${offered ? ' or a Healing check' : ''}; Cure Critical Wounds restores.`,
    );
  },
);

test('the sheet dates full health only while natural healing alone decides it', () => {
  const game = new Game(PRESETS.bookAdnd, PARTY, 'open');
  game.dm(setState('Corvin', { kind: 'stable' }, -3));
  expect(healsText(game.viewOf('Corvin'), game.view)).toBe('heals 1 a day');
  expect(wholeAgainText(game.viewOf('Corvin'), game.view)).toBe('whole again in 9 days');
  game.dm(begin('Corvin', 'Bleeding'));
  expect(wholeAgainText(game.viewOf('Corvin'), game.view)).toBeNull();
});
