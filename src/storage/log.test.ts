import { expect, test } from 'vitest';
import { PRESETS } from '../rules/options';
import { take } from '../table/commands/actions';
import { changeScreen, chooseRoller } from '../table/commands/setup';
import { takeAll } from '../table/commands/targets';
import { nextRound } from '../table/commands/time';
import { setState } from '../table/commands/truth';
import { begin } from '../table/effects/testing/moves';
import { TEST_PIN } from '../table/testing/game';
import { PARTY } from '../table/testing/moves';
import { dmLog } from './log';
import { startAfresh, Stored } from './testing/stored';

const CURE = { kind: 'heal', amount: 10, grade: 'serious', source: 'Cure Serious Wounds' } as const;
const ROLLED = 'Rolled 2d8+1: 4 + 5 + 1 = 10.';

/** With real dice, and Aldith dying. */
async function table(open = true) {
  await startAfresh(1);
  const game = await Stored.create(PRESETS.kerrick, PARTY);
  if (open) await game.act('dm', chooseRoller('open'));
  await game.act('dm', changeScreen({ realDice: true }));
  await game.act('dm', setState('Aldith', { kind: 'dying', failures: 0 }, 0));
  return game;
}

/** The newest entries, as the screen has them. */
async function read(game: Stored, most = 1) {
  const items = await dmLog(game.id, most);
  return items.map(({ label, lines, notes }) => [label ?? [], lines, notes].flat());
}

test('in the open, a rolled cure and first aid name who, what and the result', async () => {
  const game = await table();
  const failed = { kind: 'firstAid', success: false } as const;
  await game.act('dm', take('Aldith', failed, 'The check: 9 against 15.'));
  await game.act('dm', take('Aldith', CURE, ROLLED));
  expect(await read(game, 2)).toEqual([
    [
      `Aldith: Cure Serious Wounds (10). ${ROLLED}`,
      'Aldith rises from 0 to 5 hit points and wakes, staggered for 10 rounds.',
      'Aldith. A cure of 10 is halved to 5: awake.',
    ],
    ['Aldith: First aid (failed). The check: 9 against 15.'],
  ]);
  await game.step('dm', 'undo');
  expect(await read(game)).toEqual([[`Undone: Aldith: Cure Serious Wounds (10). ${ROLLED}`]]);
});

test('in the open, an effect that ends does not take the place of what ended it', async () => {
  const game = await table();
  await game.act('dm', begin('Aldith', 'Bleeding'));
  await game.act('dm', setState('Aldith', { kind: 'dead' }, 0));
  expect((await read(game))[0]!.slice(0, 2)).toEqual([
    'Set Aldith to dead.',
    'Bleeding ends on Aldith.',
  ]);
});

test('in the open, an undone dying roll stays in the log, through the roll that replaces it', async () => {
  const game = await table();
  await game.act('dm', nextRound, { faces: [1] });
  await game.step('dm', 'undo');
  const struck = ['Undone: Next round', 'Aldith. Con check: natural 1, dead.'];
  expect(await read(game)).toEqual([struck]);
  await game.act('dm', nextRound, { faces: [19] });
  expect((await read(game, 2))[1]).toEqual(struck);
  await game.act('dm', chooseRoller('dm', TEST_PIN));
  expect((await game.log()).join()).not.toContain('natural 1');
});

test('so does a roll for several, but not an action with no dice', async () => {
  const game = await table();
  await game.act('dm', takeAll([{ id: 'Corvin', saved: false }], CURE, ROLLED));
  await game.act('dm', take('Aldith', { kind: 'damage', amount: 1 }));
  await game.step('dm', 'undo');
  await game.step('dm', 'undo');
  expect(await read(game)).toEqual([['Undone: Corvin: Cure Serious Wounds (10)', ROLLED]]);
});

test('behind a PIN, an undone dying roll leaves no trace', async () => {
  const game = await table(false);
  const before = [await read(game, 9), await game.log()];
  await game.act('dm', nextRound, { faces: [1] });
  await game.step('dm', 'undo');
  expect([await read(game, 9), await game.log()]).toEqual(before);
});
