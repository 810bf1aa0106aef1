import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { standingScores, stillToAct, turnsOf } from '../fight/turns';
import { Game } from '../testing/game';
import { PARTY } from '../testing/moves';
import { addToEncounter, nameEncounter, startEncounter } from './encounters';
import { addFoes } from './foes';
import { addCharacter } from './party';
import { raise } from './raise';
import { nextRound } from './time';
import { setState, tellTheTable } from './truth';
import { endTurn, moveInOrder, setInitiative } from './turns';

const EACH = { bySide: false, rerolls: false };
const SIDES = { bySide: true, rerolls: false };
const wolf = addFoes({ name: 'Wolf', count: 1, hitPoints: '9', ac: 7, initiative: 0 });
const dunna = addCharacter('Dunna', { name: 'Dunna', maxHp: 14, con: 10 });
const order = ({ table }: Game) => turnsOf(table).map(({ name, score }) => `${name} ${score}`);

function reordered() {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(setInitiative(EACH, { Aldith: 15, Brannoc: 10, Corvin: 5 }));
  game.dm(moveInOrder('Corvin', -2));
  game.dm(dunna);
  return game;
}

test('a latecomer rolls alone, and an order set by hand stands', () => {
  const game = reordered();
  game.dm(setInitiative(EACH, standingScores(game.table)), { dice: [12] });
  expect(order(game)).toEqual(['Corvin 15', 'Aldith 15', 'Dunna 12', 'Brannoc 10']);
});

test('a changed score moves only its owner', () => {
  const game = reordered();
  game.dm(setInitiative(EACH, { ...standingScores(game.table), Brannoc: 20, Dunna: 1 }));
  expect(order(game)).toEqual(['Brannoc 20', 'Corvin 15', 'Aldith 15', 'Dunna 1']);
});

test('a fresh roll for all keeps nothing of the old order', () => {
  const game = reordered();
  game.dm(setInitiative(EACH), { dice: [15, 3, 15, 9] });
  expect(order(game)).toEqual(['Aldith 15', 'Corvin 15', 'Dunna 9', 'Brannoc 3']);
});

test('in AD&D a late character wins a tie with a foe, as the party does', () => {
  const game = new Game(PRESETS.combined, [PARTY[0]]);
  game.dm(wolf);
  game.dm(setInitiative(EACH), { dice: [2, 6] });
  game.dm(dunna);
  game.dm(setInitiative(EACH, standingScores(game.table)), { dice: [6] });
  expect(order(game)).toEqual(['Aldith 2', 'Dunna 6', 'Wolf 6']);
});

test('by side, a latecomer follows their side, and nothing is rolled', () => {
  const game = new Game(PRESETS.combined, PARTY);
  game.dm(wolf);
  game.dm(setInitiative(SIDES, { party: 3, foes: 3 }));
  game.dm(moveInOrder('Corvin', -2));
  game.dm(dunna);
  game.dm(setInitiative(SIDES, standingScores(game.table)));
  expect(order(game)).toEqual(['Corvin 3', 'Aldith 3', 'Brannoc 3', 'Dunna 3', 'Wolf 3']);
});

test('moving a foe gives a latecomer no place', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.draw = () => 1;
  game.dm(addFoes({ name: 'Orc', count: 1, hitPoints: '5', ac: 13, initiative: 9 }));
  game.dm(setInitiative({ bySide: false, rerolls: false }));
  game.dm(addCharacter('Late', { name: 'Late', maxHp: 9, con: 9 }));
  const orc = game.table.fight.foes[0]!.id;
  game.dm(moveInOrder(orc, 9));
  expect(game.table.fight.order.map(({ id }) => id)).toEqual(['Aldith', 'Brannoc', 'Corvin', orc]);
});

const acting = ({ table }: Game) =>
  stillToAct(table)
    .now.map(({ name }) => name)
    .join();
const nextTurns = (game: Game, turns: number) =>
  Array.from({ length: turns }, () => game.dm(endTurn) && acting(game));

function onBrannocsTurn() {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(setInitiative(EACH, { Aldith: 15, Brannoc: 10, Corvin: 5 }));
  game.dm(endTurn);
  return game;
}

test.each([
  [20, ['Corvin', 'Wolf', 'Aldith']],
  [7, ['Wolf', 'Corvin', 'Aldith']],
])('a foe who joins on %i leaves the turn where it is', (face, after) => {
  const game = onBrannocsTurn();
  game.dm(wolf, { dice: [face] });
  expect([acting(game), ...nextTurns(game, 3)]).toEqual(['Brannoc', ...after]);
});

test('so does a character, whom players do not see as next', () => {
  const game = onBrannocsTurn();
  game.dm(dunna);
  game.dm(setInitiative(EACH, standingScores(game.table)), { dice: [20] });
  expect(game.view.order.find(({ next }) => next)?.id).toBe('Brannoc');
  expect([acting(game), ...nextTurns(game, 2)]).toEqual(['Brannoc', 'Corvin', 'Dunna']);
});

test('so does someone who is raised after their place has gone by', () => {
  const game = onBrannocsTurn();
  game.dm(setState('Aldith', { kind: 'dead' }, 0));
  game.dm(tellTheTable('Aldith'));
  game.dm(nextRound);
  game.dm(raise('Aldith', { spell: 'Raise Dead', pays: false }));
  expect([acting(game), ...nextTurns(game, 2)]).toEqual(['Brannoc', 'Corvin', 'Aldith']);
});

test('before anyone has acted, a quicker foe still goes first', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(setInitiative(EACH, { Aldith: 15, Brannoc: 10, Corvin: 5 }));
  game.dm(wolf, { dice: [20] });
  expect(acting(game)).toBe('Wolf');
});

test('an encounter opens at round 1 however many have passed, unless it joins a fight', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.draw = () => 1;
  game.dm(nameEncounter('den', 'The den'));
  game.dm(addToEncounter('den', { name: 'Wolf', count: 1, hitPoints: '9', ac: 7, initiative: 0 }));
  for (let round = 0; round < 12; round++) game.dm(nextRound);
  game.dm(startEncounter('den'));
  expect(game.view.clock).toMatchObject({ seconds: 72, round: 1 });
  game.dm(nextRound);
  game.dm(startEncounter('den'));
  expect(game.view.clock.round).toBe(2);
});
