import * as v from 'valibot';
import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { fallenOf, hasSpoils, worthOf } from '../fight/spoils';
import { FightSchema } from '../schema/fight';
import { Game, seededDraw } from '../testing/game';
import { endFightWithAward } from './award';
import { addToEncounter, nameEncounter, startEncounter, takePrepared } from './encounters';
import { removeFoes, saveGroup } from './foes';
import { deleteCharacter } from './party';
import { bringBack, resetSlot, savePregens } from './slot';
import { takeAll } from './targets';
import { tellTheTable, setState } from './truth';
import { endTurn, moveInOrder, setInitiative } from './turns';

const ORCS = { name: 'Orc', count: 2, hitPoints: '5', ac: 6, initiative: 0, experience: 15 };
const classes = ['Fighter', 'Mage'].map((name) => ({ name, level: 1, experience: 0 }));
const PARTY = ['Aldith', 'Brannoc', 'Corvin'].map((name) => ({
  name,
  maxHp: 20,
  con: 12,
  classes,
}));

function prepared(rules = PRESETS.combined) {
  const game = new Game(rules, PARTY);
  game.draw = seededDraw(1);
  game.dm(nameEncounter('e', 'The ford'));
  game.dm(addToEncounter('e', ORCS, { ...ORCS, name: 'Chief', count: 1, experience: 65 }));
  return game;
}

test('an encounter starts with everyone in order, and outlasts a reset and a backup', () => {
  const game = prepared();
  game.dm(savePregens);
  game.dm(startEncounter('e'));
  expect(game.table.fight.foes.map(({ name }) => name)).toEqual(['Orc 1', 'Orc 2', 'Chief']);
  expect(game.table.fight.order).toHaveLength(6);
  game.dm(resetSlot);
  const { fight } = game.table;
  expect(fight).toMatchObject({ foes: [], encounters: [{ name: 'The ford' }] });
  expect(v.parse(FightSchema, JSON.parse(JSON.stringify(fight)))).toEqual(fight);
  expect(game.attempt('player', startEncounter('e')).kind).toBe('refused');
});

test('copied twice to another table, encounters and groups are there once', () => {
  const [from, to] = [prepared(), new Game()];
  from.dm(saveGroup(ORCS));
  expect(to.attempt('player', takePrepared(from.table.fight)).kind).toBe('refused');
  for (let time = 0; time < 2; time++)
    expect(to.dm(takePrepared(from.table.fight)).visible).toBe(false);
  expect(to.table.fight).toEqual(from.table.fight);
});

test.each([
  ['combined', [20, 20]],
  ['kerrick', [40, 0]],
] as const)('the fallen give experience, even once removed, under %s', (preset, earned) => {
  const game = prepared(PRESETS[preset]);
  game.dm(startEncounter('e'));
  const [orc, , chief] = game.table.fight.foes.map(({ id }) => ({ id, saved: false }));
  game.dm(takeAll([orc!, chief!], { kind: 'damage', amount: 5 }));
  game.dm(removeFoes([orc!.id]));
  const { fight } = game.table;
  const worth = worthOf(fallenOf(fight.foes), fight, game.view.rules.edition);
  expect(worth.experience).toBe(80);
  game.dm(endFightWithAward(['Aldith', 'Corvin'], { ...worth, coins: [], goldEarns: false }));
  expect(game.viewOf('Corvin').character.classes.map(({ experience }) => experience)).toEqual(
    earned,
  );
  expect(game.viewOf('Brannoc').character.classes).toEqual(classes);
  expect(hasSpoils(game.table.fight)).toBe(false);
});

test('players see their own order and who is next, whatever the foes and hidden deaths', () => {
  const game = prepared();
  const seen = () => game.view.order.map(({ id, next }) => (next ? `>${id}` : id)).join(' ');
  game.dm(setInitiative({ bySide: false, rerolls: false }, { Corvin: 1, Aldith: 2, Brannoc: 3 }));
  expect(seen()).toBe('>Corvin Aldith Brannoc');
  game.dm(endTurn);
  game.dm(deleteCharacter('Corvin'));
  game.dm(startEncounter('e'));
  for (const by of [-9, 9]) game.dm(moveInOrder(game.table.fight.foes[0]!.id, by));
  game.dm(bringBack('Corvin'));
  game.dm(setState('Aldith', { kind: 'dead' }, 0));
  expect(seen()).toBe('Corvin >Aldith Brannoc');
  game.dm(tellTheTable('Aldith'));
  expect(seen()).toBe('Corvin >Brannoc');
});
