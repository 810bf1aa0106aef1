import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { DAY } from '../../rules/time';
import { rounds } from '../../sheet/effects/templates';
import { take } from '../commands/actions';
import { adjustEffect, changeConDamage } from '../commands/effects';
import { editSheet } from '../commands/sheet';
import { nextRound, passTime } from '../commands/time';
import { begin, end } from '../effects/testing/moves';
import { Game } from '../testing/game';
import { savesDue } from './news';

const alone = () => new Game(PRESETS.kerrick, [{ name: 'A', maxHp: 20, con: 14 }]);

test('an effect that is changed or begun again is not said to end', () => {
  const game = alone();
  game.player(begin('A', 'Bleeding'));
  game.player(adjustEffect('A', 'Bleeding', 0, { duration: rounds(3, '3.5') }));
  game.player(adjustEffect('A', 'Bleeding', 0, { perRound: -2 }));
  game.player(begin('A', 'Bleeding', 1, { perRound: -2 }));
  game.player(end('A'));
  expect(game.lines).toEqual([
    'Bleeding begins on A.',
    'Bleeding on A now lasts 3 rounds.',
    'Bleeding on A now takes 2 a round.',
    'Bleeding on A now lasts until removed.',
    'Bleeding ends on A.',
  ]);
});

test('of two effects with one name, each has its own duration', () => {
  const game = new Game(PRESETS.kerrick, [
    { name: 'A', maxHp: 40, con: 14, classes: [{ name: 'Fighter', level: 5, experience: 0 }] },
  ]);
  for (const _ of [1, 2]) game.dm(begin('A', 'Negative level'));
  game.dm(adjustEffect('A', 'Negative level', 0, { duration: rounds(3, '3.5') }));
  expect(game.viewOf('A').effects.map(({ duration }) => duration)).toEqual([
    rounds(3, '3.5'),
    null,
  ]);
});

test('ability damage is logged as it comes and as it goes', () => {
  const game = alone();
  expect(game.dm(changeConDamage('A', 3)).actionLines).toEqual(['A loses 3 Con.']);
  game.dm(
    editSheet('A', 'Str', (sheet) => ({
      ...sheet,
      abilityDamage: { ...sheet.abilityDamage, str: 1 },
    })),
  );
  expect(game.dm(passTime(2 * DAY)).actionLines).toEqual([
    'Time passes: 2 days.',
    'A regains 2 Con.',
    'A regains 1 Str.',
  ]);
});

test('temporary hit points that change nothing are not logged as granted', () => {
  const game = alone();
  game.player(take('A', { kind: 'tempHp', amount: 5 }));
  expect(game.player(take('A', { kind: 'tempHp', amount: 3 })).actionLines).toEqual([
    'A keeps 5 temporary hit points: a grant of 3 is no higher.',
  ]);
});

test('players are told when poison runs out, but not when it is cured', () => {
  const game = alone();
  game.player(begin('A', 'Poisoned', 1, { duration: rounds(1, '3.5') }));
  const before = game.view;
  game.player(nextRound);
  expect(savesDue(before, game.view)).toEqual(['Poisoned has run out on A.']);
  game.player(begin('A', 'Poisoned'));
  const poisoned = game.view;
  game.player(end('A'));
  expect(savesDue(poisoned, game.view)).toEqual([]);
});
