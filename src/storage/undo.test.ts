import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRESETS } from '../rules/options';
import { take } from '../table/commands/actions';
import { addCharacter, editCharacter } from '../table/commands/party';
import { chooseRoller } from '../table/commands/setup';
import { setState } from '../table/commands/truth';
import { anyOpenDmCommand, anyRules, anySecretCommand, PARTY } from '../table/testing/moves';
import { effort } from '../testing/effort';
import { transact } from './db';
import { allEntries } from './journal';
import { readTable } from './parts';
import { startAfresh, Stored } from './testing/stored';

const hit = (amount: number) => take('Aldith', { kind: 'damage', amount });
const onDisk = (game: Stored) => transact('r', (tx) => readTable(tx, game.id));

it('undoes and redoes any play exactly, with the same dice, labels and log', async () => {
  const anyCommand = fc.oneof({ weight: 4, arbitrary: anyOpenDmCommand }, anySecretCommand);
  const property = fc.asyncProperty(
    anyRules,
    fc.array(anyCommand, { minLength: 5, maxLength: 25 }),
    fc.integer(),
    async (rules, commands, seed) => {
      await startAfresh(seed);
      const game = await Stored.create(rules, PARTY);
      const now = async () => ({
        table: await onDisk(game),
        log: await game.log(),
        undo: game.snapshot.head.steps.dm.undo,
      });
      const past = [await now()];
      for (const command of commands)
        if ((await game.act('dm', command)).kind === 'done') past.push(await now());

      for (const earlier of past.toReversed().slice(1)) {
        await game.step('dm', 'undo');
        expect(await now()).toEqual(earlier);
      }
      expect(await game.step('dm', 'undo')).toBeNull();
      for (const later of past.slice(1)) {
        expect(await game.step('dm', 'redo')).toBe(later.undo);
        expect(await now()).toEqual(later);
      }
    },
  );
  await fc.assert(property, { numRuns: effort(60) });
});

describe('a player’s undo', () => {
  it('reaches back to the last unlock, and no further', async () => {
    const game = await Stored.create(PRESETS.combined, PARTY);
    await game.act('player', hit(1));
    await game.unlock();
    await game.act('player', hit(2));
    expect([await game.step('player', 'undo'), await game.step('player', 'undo')]).toEqual([
      'Aldith: 2 damage',
      null,
    ]);
    expect(await game.step('dm', 'undo')).toBe('Aldith: 1 damage');
    expect(await game.step('player', 'redo')).toBeNull();
  });

  it('cannot bring secrets back once the PIN is gone', async () => {
    const game = await Stored.create(PRESETS.kerrick, PARTY);
    await game.act('dm', setState('Aldith', { kind: 'dead' }, 0));
    await game.act('dm', chooseRoller('elsewhere'));
    expect(await game.step('player', 'undo')).toBeNull();
  });
});

it('removes every stored part of a character whose adding is undone', async () => {
  const game = await Stored.create(PRESETS.combined, PARTY);
  const before = await onDisk(game);
  await game.act('player', addCharacter('Dunna', { name: 'Dunna', maxHp: 4, con: 10 }));
  await game.step('player', 'undo');
  expect(await onDisk(game)).toEqual(before);
});

it('makes one cure of a double tap', async () => {
  const game = await Stored.create(PRESETS.kerrick, PARTY);
  await game.act('dm', setState('Aldith', { kind: 'dying', failures: 2 }, 0));
  const cure = () =>
    game.act('dm', take('Aldith', { kind: 'heal', amount: 13, grade: 'light', source: 'A cure' }), {
      id: 'tap',
    });
  expect((await Promise.all([cure(), cure()])).map(({ kind }) => kind)).toEqual(['done', 'repeat']);
  expect(game.view.party[0].hp).toBe(6);
});

it('folds the typing of one field into one step, that passes through nothing', async () => {
  const game = await Stored.create(PRESETS.combined, PARTY);
  await game.act('player', hit(38));
  const type = (maxHp: number) =>
    game.act('player', editCharacter('Aldith', 'maximum', { maxHp }), { fold: 'visit' });
  await type(5);
  await type(53);
  expect(game.view.party[0].hp).toBe(15);
  await type(48);
  expect(game.snapshot.head.steps.player.undo).toBe('Aldith: 38 damage');
});

it('stores an ordinary hit in well under 2 kB', async () => {
  const game = await Stored.create(PRESETS.combined, PARTY);
  await game.act('player', hit(7));
  const entry = await transact('r', (tx) => allEntries(tx, game.id).last());
  expect(
    JSON.stringify([entry, game.snapshot.head, game.table.members.Aldith.health]).length,
  ).toBeLessThan(1500);
});
