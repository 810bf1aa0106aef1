import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { HOUR } from '../../rules/time';
import { plainEffect } from '../../sheet/effects/effect';
import { lasting } from '../../sheet/effects/templates';
import { anyFightCommand } from '../fight/testing/moves';
import { stillToAct, turnsOf } from '../fight/turns';
import { FightSchema } from '../schema/fight';
import { Game, seededDraw } from '../testing/game';
import { named, PARTY } from '../testing/moves';
import { take } from './actions';
import { addEffect } from './effects';
import { addFoes } from './foes';
import { addCharacter, deleteCharacter } from './party';
import { changeScreen } from './setup';
import { takeAll } from './targets';
import { nextRound, passTime } from './time';
import { setState, tellTheTable } from './truth';
import { endFight, endTurn, moveInOrder, setInitiative } from './turns';

const EACH = { bySide: false, rerolls: false };
const TYPED = { Aldith: 15, Brannoc: 10, Corvin: 5 };
const wolf = (initiative: number) =>
  addFoes({ name: 'Wolf', count: 1, hitPoints: '9', ac: 7, initiative });
const order = (game: Game) => turnsOf(game.table).map(({ name, score }) => `${name} ${score}`);
const acting = (game: Game) => stillToAct(game.table).now.map(({ name }) => name);

function inOrder() {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(setInitiative(EACH, TYPED));
  return game;
}

test('ending a fight passes no time and rolls for nobody, and the next begins at round 1', () => {
  const game = inOrder();
  game.dm(nextRound);
  for (const id of ['Aldith', 'Corvin']) game.dm(setState(id, { kind: 'dying', failures: 0 }, 0));
  game.dm(endTurn, { dice: [8] });
  game.dm(endFight);
  expect(game.vitals('Corvin').state).toEqual({ kind: 'dying', failures: 0 });
  expect(game.view.clock).toMatchObject({ seconds: 6, round: 1 });
  game.dm(setInitiative(EACH, TYPED));
  expect(acting(game)).toEqual(['Aldith']);
  game.dm(endTurn, { dice: [2] });
  expect(game.vitals('Aldith').state).toEqual({ kind: 'dying', failures: 1 });
});

describe('initiative', () => {
  test.each([
    ['combined', 'Aldith 7'],
    ['kerrick', 'Aldith 3'],
  ] as const)('counts a stagger against the character under %s', (preset, place) => {
    const game = new Game(PRESETS[preset], [PARTY[0]]);
    game.dm(setState('Aldith', { kind: 'up', staggeredRounds: 5 }, 9));
    game.dm(setInitiative(EACH), { dice: [5] });
    expect(order(game)).toEqual([place]);
  });

  test('AD&D is a d10, lowest first, and a player’s Next round rolls it again unasked', () => {
    const game = new Game(PRESETS.combined, PARTY);
    game.dm(changeScreen({ realDice: true }));
    game.draw = (sides) => sides;
    game.dm(setInitiative({ ...EACH, rerolls: true }, { Brannoc: 2 }), { dice: [7] });
    expect(order(game)).toEqual(['Brannoc 2', 'Aldith 7', 'Corvin 10']);
    expect(game.player(nextRound, { dice: [3, 9, 1] }).label).toBe('Next round');
    expect(order(game)).toEqual(['Corvin 1', 'Aldith 3', 'Brannoc 9']);
    expect(game.lines).toEqual(['Round 2 begins.']);
  });

  test('3.5 is a d20, highest first, kept for the fight, and a tie goes to the higher modifier', () => {
    const game = new Game(PRESETS.kerrick, PARTY);
    game.dm(wolf(2));
    game.draw = (sides) => sides;
    game.dm(setInitiative(EACH, { Aldith: 22, Brannoc: 4, Corvin: 9 }));
    game.dm(nextRound);
    expect(order(game)).toEqual(['Wolf 22', 'Aldith 22', 'Corvin 9', 'Brannoc 4']);
  });

  test('by side, one die serves a side, one tap ends its turn, and a newcomer joins it', () => {
    const game = new Game(PRESETS.combined, PARTY);
    game.dm(wolf(0));
    game.dm(setInitiative({ ...EACH, bySide: true }), { dice: [6, 2] });
    game.dm(wolf(0));
    expect(acting(game)).toEqual(['Wolf', 'Wolf 2']);
    expect(game.dm(endTurn).label).toBe('End Wolves’ go');
    expect(acting(game)).toEqual(['Aldith', 'Brannoc', 'Corvin']);
    expect(game.dm(endTurn).label).toBe('Next round');
  });

  test('a late foe rolls for a place, a late character goes last, and the deleted are passed over', () => {
    const game = inOrder();
    game.dm(wolf(2), { dice: [10] });
    game.dm(addCharacter('Dunna', { name: 'Dunna', maxHp: 4, con: 10 }));
    game.dm(deleteCharacter('Aldith'));
    expect(order(game)).toEqual(['Wolf 12', 'Brannoc 10', 'Corvin 5', 'Dunna null']);
    game.dm(moveInOrder('Dunna', -2));
    expect(order(game)).toEqual(['Wolf 12', 'Dunna 10', 'Brannoc 10', 'Corvin 5']);
  });

  test('fallen foes and the announced dead have no turn, but the secretly dead keep theirs', () => {
    const game = inOrder();
    game.dm(wolf(0), { dice: [20] });
    const id = game.table.fight.foes[0]!.id;
    game.dm(takeAll([{ id, saved: false }], { kind: 'damage', amount: 9 }));
    game.dm(setState('Aldith', { kind: 'dead' }, 0));
    expect(acting(game)).toEqual(['Aldith']);
    game.dm(tellTheTable('Aldith'));
    expect(acting(game)).toEqual(['Brannoc']);
  });

  test('an hour’s pause ends the order', () => {
    const game = inOrder();
    game.dm(passTime(HOUR));
    expect(order(game)).toEqual([]);
  });
});

describe('turns', () => {
  test('the dying check as their turn ends, and Next round does not check them again', () => {
    const game = inOrder();
    game.dm(take('Aldith', { kind: 'damage', amount: 50 }));
    game.dm(take('Corvin', { kind: 'damage', amount: 8 }));
    expect(game.dm(endTurn, { dice: [2] })).toMatchObject({ actionLines: [], healthLines: [] });
    game.dm(nextRound, { dice: [2] });
    for (const id of ['Aldith', 'Corvin'])
      expect(game.vitals(id).state).toEqual({ kind: 'dying', failures: 1 });
  });

  test('a cure that is waiting can land before its patient’s check', () => {
    const game = inOrder();
    game.dm(take('Aldith', { kind: 'damage', amount: 50 }));
    game.player(take('Aldith', { kind: 'heal', amount: 8, grade: 'light', source: 'A cure' }));
    game.dm(endTurn, { choices: ['accept'] });
    expect(game.viewOf('Aldith')).toMatchObject({ hp: 4, visibleState: 'staggered' });
  });

  test('staggered in mid-round, then moved in the order: still 10 of their own turns', () => {
    const game = inOrder();
    game.dm(endTurn);
    game.dm(setState('Aldith', { kind: 'up', staggeredRounds: 10 }, 5));
    game.dm(moveInOrder('Aldith', 2));
    let turns = 0;
    while (game.viewOf('Aldith').visibleState === 'staggered') {
      turns += Number(acting(game).includes('Aldith'));
      game.dm(endTurn);
    }
    expect([turns, game.table.clock.round]).toEqual([10, 12]);
  });

  test('however the order and the foes change, each character has exactly one round a round', () => {
    const ends = fc.constantFrom(
      ...[endTurn, endTurn, endTurn, nextRound].map((c) => named(c.name, c)),
    );
    const moves = fc.array(fc.oneof(anyFightCommand, ends), { minLength: 10, maxLength: 60 });
    fc.assert(
      fc.property(moves, fc.nat(), (commands, seed) => {
        const game = inOrder();
        game.draw = seededDraw(seed);
        for (const { name } of PARTY) {
          game.dm(setState(name, { kind: 'up', staggeredRounds: 99 }, 1));
          game.dm(addEffect(name, plainEffect('Prone', { duration: lasting(99 * 6) })));
        }
        for (const command of commands) game.attempt('dm', command);
        expect(v.is(FightSchema, game.table.fight)).toBe(true);
        game.dm(nextRound);
        const rounds = game.table.clock.seconds / 6;
        for (const who of game.view.party) {
          expect(who.staggeredRounds).toBe(99 - rounds);
          expect(who.effects[0]!.duration!.secondsLeft).toBe((99 - rounds) * 6);
          expect(who.healingClock).toBe(rounds * 6);
        }
      }),
    );
  });
});
