// The outbox, through the real commit and undo.
import { expect, test } from 'vitest';
import { PRESETS } from '../rules/options';
import { newId } from '../random';
import { newsLines } from '../sync/words';
import { take } from '../table/commands/actions';
import { addCharacter, editCharacter } from '../table/commands/party';
import { chooseRoller } from '../table/commands/setup';
import type { Command } from '../table/play';
import { playerView } from '../table/view/view';
import { numberCode } from './codeNumbers';
import { commit } from './commit';
import { load } from './snapshot';
import { createTable } from './tables';
import { startAfresh } from './testing/stored';
import { step } from './undo';

const hit = (amount: number) => take('Ann', { kind: 'damage', amount });

async function tableOn(roller: 'elsewhere' | 'open') {
  await startAfresh(1);
  const seat = addCharacter('Ann', { name: 'Ann', maxHp: 20, con: 12 });
  const id = await createTable('Table', PRESETS.kerrick, [seat, chooseRoller(roller)]);
  const act = (command: Command, fold?: string) =>
    commit(id, { command, id: newId(), key: null, fold });
  const stored = async () => (await load(id))!.table;
  const sent = async () =>
    (await stored()).outbox.Ann?.actions.map(({ number, withdraws, steps }) => [
      number,
      withdraws ?? steps,
    ]);
  return { id, act, stored, sent };
}

test('undo adds a withdrawal, and redo the same action under a new number', async () => {
  const { id, act, stored, sent } = await tableOn('elsewhere');
  await act(hit(24));
  await step(id, 'undo', null);
  await step(id, 'redo', null);
  const blow = [{ kind: 'damage', amount: 24 }];
  expect(await sent()).toEqual([
    [1, blow],
    [2, 1],
    [3, blow],
  ]);
  expect(newsLines(playerView(await stored()).party[0]!, PRESETS.kerrick)).toEqual([
    'Down by 4, Con 12',
  ]);
});

test('typing 45 over 20 leaves one edit standing, and none to 4', async () => {
  const { act, sent } = await tableOn('elsewhere');
  for (const maxHp of [4, 45]) await act(editCharacter('Ann', 'maximum', { maxHp }), 'field');
  expect((await sent())!.slice(1)).toEqual([
    [2, 1],
    [3, [{ kind: 'edit', from: { maxHp: 20 }, to: { maxHp: 45 } }]],
  ]);
});

test('a table keeps no record for phones until it has shown a code', async () => {
  const { id, act, stored } = await tableOn('open');
  await act(hit(1));
  expect([(await stored()).outbox, (await stored()).members.Ann!.secrets.history]).toEqual([
    {},
    undefined,
  ]);
  await numberCode(id, 'a code');
  await act(hit(2));
  expect((await stored()).members.Ann!.secrets.history).toMatchObject([{ steps: [{ amount: 2 }] }]);
});
