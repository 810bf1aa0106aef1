import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { take } from '../../table/commands/actions';
import { addCondition } from '../../table/commands/conditions';
import { nextRound } from '../../table/commands/time';
import { Game } from '../../table/testing/game';
import { PARTY } from '../../table/testing/moves';
import { backupText, isBackupDue, mayBeFighting } from './backupAge';

const march = (day: number, hour = 12) => new Date(2026, 2, day, hour).getTime();

test('a backup’s age goes by the calendar', () => {
  expect(backupText(null, false)).toBe('Never backed up');
  expect(backupText(march(14, 1), false, march(14, 23))).toBe('Backed up today');
  expect(backupText(march(13, 23), false, march(14, 1))).toBe('Backed up 1 day ago');
  expect(backupText(march(2), true, march(31))).toBe('Players’ copy saved 29 days ago');
});

test('a first backup is due after a day, and the next after a week', () => {
  const due = (at: number | null, day: number) => isBackupDue(at, march(1), march(day, 14));
  expect([due(null, 1), due(null, 2)]).toEqual([false, true]);
  expect([due(march(10), 16), due(march(10), 17)]).toEqual([false, true]);
});

test.each([
  nextRound,
  take('Aldith', { kind: 'damage', amount: 1 }),
  take('Aldith', { kind: 'damage', amount: 99 }),
  addCondition('Aldith', { name: 'Stunned', secondsLeft: 6 }),
])('any sign of a fight keeps the reminder away (%#)', (command) => {
  const game = new Game(PRESETS.kerrick, PARTY);
  expect(mayBeFighting(game.view)).toBe(false);
  game.player(command);
  expect(mayBeFighting(game.view)).toBe(true);
});
