import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { plainEffect } from '../../sheet/effects/effect';
import { lasting } from '../../sheet/effects/templates';
import { Game } from '../testing/game';
import { PARTY } from '../testing/moves';
import { addEffect } from './effects';
import { addFoes, editFoe, removeFoes, saveGroup } from './foes';
import { takeAll } from './targets';
import { nextRound } from './time';

const OGRES = { name: 'Ogre', count: 2, hitPoints: '2d8+11', ac: 5, initiative: 0 };
const full = (id: string) => ({ id, saved: false });
const half = (id: string) => ({ id, saved: true });
const points = (game: Game) => game.table.fight.foes.map(({ name, hp }) => `${name}: ${hp}`);

function withOgres() {
  const game = new Game(PRESETS.combined, PARTY);
  game.dm(addFoes(OGRES), { dice: [1, 2, 8, 8] });
  const [first, second] = game.table.fight.foes.map(({ id }) => id) as [string, string];
  return { game, first, second };
}

test('each foe rolls its own hit points, skips the dying rules, and leaves no public trace', () => {
  const { game, first, second } = withOgres();
  expect(points(game)).toEqual(['Ogre 1: 14', 'Ogre 2: 27']);
  game.dm(takeAll([full(first), half(second)], { kind: 'damage', amount: 21 }));
  expect(points(game)).toEqual(['Ogre 1: 0', 'Ogre 2: 17']);
  game.dm(takeAll([full(second)], { kind: 'heal', amount: 99, grade: 'light', source: 'Healing' }));
  game.dm(removeFoes([first]));
  expect(points(game)).toEqual(['Ogre 2: 27']);
  expect(game.records.filter(({ visible }) => visible)).toEqual([]);
});

test('a fireball is one action, and players see only its effect on the party', () => {
  const { game, first } = withOgres();
  const targets = [half('Aldith'), full('Brannoc'), half('Corvin'), full(first)];
  const fireball = game.dm(takeAll(targets, { kind: 'damage', amount: 15 }, 'Rolled 5d6: 15.'), {
    dice: [1],
  });
  expect(fireball.label).toBe('15 damage on 4 targets');
  expect(game.lines).toEqual([
    'Aldith falls from 48 to 41 hit points.',
    'Brannoc falls from 30 to 15 hit points.',
    'Corvin falls from 6 to −1 hit points and is down, fair.',
  ]);
});

test('a mass cure is whole for those who saved, and halved for the dying', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(takeAll([full('Aldith'), full('Corvin')], { kind: 'damage', amount: 12 }));
  const cure = { kind: 'heal', amount: 9, grade: 'light', source: 'Mass cure' } as const;
  game.dm(takeAll([half('Aldith'), full('Corvin')], cure));
  expect([game.viewOf('Aldith').hp, game.viewOf('Corvin').hp]).toEqual([45, 4]);
});

test('a foe’s condition runs with the clock, whoever passes the round', () => {
  const { game, first } = withOgres();
  game.dm(addEffect(first, plainEffect('Held', { duration: lasting(120) })));
  game.player(nextRound);
  expect(game.table.fight.foes[0]!.effects).toMatchObject([
    { name: 'Held', duration: { secondsLeft: 60 } },
  ]);
  game.dm(nextRound);
  expect(game.table.fight.foes[0]!.effects).toEqual([]);
  expect(game.lines).toEqual(['Round 2 begins.', 'Round 3 begins.']);
});

test('a new maximum keeps the damage taken', () => {
  const { game, second } = withOgres();
  game.dm(takeAll([full(second)], { kind: 'damage', amount: 7 }));
  game.dm(editFoe(second, { maxHp: 40, name: ' Chief ' }));
  expect(points(game)[1]).toBe('Chief: 33');
});

test.each([
  [addFoes({ ...OGRES, count: 99 }), 'A fight holds at most 100 foes.'],
  [addFoes({ ...OGRES, hitPoints: '4d' }), 'Expected a number of sides (at character 3).'],
  [saveGroup({ ...OGRES, name: ' ' }), 'Enter a name.'],
  [addFoes({ ...OGRES, ac: 100 }), 'Enter a whole number from -99 to 99.'],
  [takeAll([], { kind: 'damage', amount: 3 }), 'Choose at least one target.'],
  [takeAll([full('gone')], { kind: 'damage', amount: 3 }), 'That foe is no longer in the fight.'],
])(
  'bad input is refused, and to a player always in the same words: case %#',
  (command, message) => {
    const { game } = withOgres();
    expect(game.attempt('dm', command)).toEqual({ kind: 'refused', message });
    expect(game.attempt('player', command)).toMatchObject({ message: 'Only the DM can do that.' });
  },
);
