import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/options';
import { DAY } from '../../rules/time';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { tableFrom } from '../fromView';
import { previewOf } from '../handover/preview';
import { originOf, publicCharacter } from '../handover/public';
import type { Command } from '../play';
import { Game } from '../testing/game';
import { PARTY } from '../testing/moves';
import { take } from './actions';
import { takeCharacter } from './arrivals';
import { addCondition } from './conditions';
import { deleteCharacter, editCharacter } from './party';
import { changeCoins, editSheet, spendUse } from './sheet';
import { bringBack, keepAsPregens, resetSlot } from './slot';
import { passTime } from './time';

const damage = (id: string, amount: number) => take(id, { kind: 'damage', amount });

const potions =
  (quantity: number): Command =>
  (play) => {
    const gear = [{ id: 'potion', name: 'Potion of healing', quantity, weight: 0 }];
    play.member('Aldith').sheet = { ...EMPTY_SHEET, gear };
    return 'Edit the gear';
  };

function codeFrom(phone: Game, id: string): Command {
  const { view } = phone;
  const sent = { ...originOf(view), madeAt: 1, who: publicCharacter(phone.seen(id), view.rules) };
  return takeCharacter(sent, { byCode: true, hitPoints: 'keep' });
}

test('a reset undoes a whole slot, and keeps the preparation before it', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(potions(3));
  game.dm(editCharacter('Aldith', 'maximum', { maxHp: 40 }));
  const began = game.table;

  game.dm(damage('Brannoc', 5));
  game.player(potions(1));
  game.dm(passTime(DAY));
  game.player(editCharacter('Aldith', 'name', { name: 'Al', injuries: ['A limp'] }));
  game.player(addCondition('Aldith', { name: 'Prone', secondsLeft: null }));
  game.dm(damage('Corvin', 99));
  game.dm(deleteCharacter('Corvin'));
  game.player(damage('Brannoc', 99));
  game.dm(resetSlot);
  expect(game.table).toEqual(began);
});

test('a hit copies no sheet', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(potions(3));
  expect(JSON.stringify(game.player(damage('Aldith', 5)).changes)).not.toContain('Potion');
});

test('a player’s own character leaves with the slot, and a pregen sheds what the player sent back', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  const phone = new Game(PRESETS.kerrick, [PARTY[0]!, { name: 'Wynn', maxHp: 9, con: 9 }], null);
  phone.player(potions(7));
  game.player(codeFrom(phone, 'Aldith'));
  game.player(codeFrom(phone, 'Wynn'));
  expect(game.seen('Aldith').sheet.gear).toHaveLength(1);
  game.dm(resetSlot);
  expect(game.view.party.map(({ id }) => id)).toEqual(['Aldith', 'Brannoc', 'Corvin']);
  expect(game.seen('Aldith').sheet.gear).toEqual([]);
  expect(game.view.removed).toMatchObject([{ character: { name: 'Wynn' } }]);
});

test('the DM can say that today’s sheets are the pregens', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(damage('Aldith', 5));
  game.dm(potions(3));
  game.dm(deleteCharacter('Corvin'));
  game.dm(keepAsPregens);
  game.player(potions(0));
  game.dm(resetSlot);
  expect(game.view.party).toMatchObject([{ hp: 48, sheet: { gear: [{ quantity: 3 }] } }, {}]);
});

test('a deleted character comes back as they left, hidden state and all', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(damage('Brannoc', 34));
  const before = game.table;
  game.dm(deleteCharacter('Brannoc'));
  game.dm(bringBack('Brannoc'));
  expect(game.table).toEqual(before);
  expect(game.attempt('dm', bringBack('Brannoc')).kind).toBe('refused');
});

test('hand-overs go on finding the copy that arrived while the original was deleted', () => {
  const [game, phone] = [new Game(PRESETS.kerrick, PARTY), new Game(PRESETS.kerrick, PARTY)];
  game.dm(deleteCharacter('Aldith'));
  game.dm(codeFrom(phone, 'Aldith'));
  game.dm(bringBack('Aldith'));
  const found = game.view.party.filter(({ character }) => character.originId === 'Aldith');
  expect(found.map(({ handover }) => handover.guest)).toEqual([true]);
});

test('with a PIN, all three are the DM’s', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(deleteCharacter('Corvin'));
  for (const command of [resetSlot, keepAsPregens, bringBack('Corvin')]) {
    expect(game.attempt('player', command)).toEqual({
      kind: 'refused',
      message: 'Only the DM can do that.',
    });
  }
});

test.each([
  ['player', potions(1)],
  ['player', changeCoins('Aldith', 'gp', -5)],
  ['dm', changeCoins('Aldith', 'gp', 5)],
  ['dm', spendUse('Aldith', 'rage')],
] as const)('play can begin before any round or blow (%#)', (by, command) => {
  const game = new Game(PRESETS.kerrick, PARTY);
  const coins = { ...EMPTY_SHEET.coins, gp: 20 };
  const uses = [{ id: 'rage', name: 'Rage', perDay: 1, used: 0 }];
  game.dm(editSheet('Aldith', 'sheet', (sheet) => ({ ...sheet, coins, uses })));
  const began = game.table;
  game[by](command);
  game.dm(potions(9));
  game.dm(resetSlot);
  expect(game.table).toEqual(began);
});

test('the copy for a forgotten PIN keeps the pregens and the deleted, and a reset says who returns', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  const began = game.view.party;
  game.player(potions(1));
  game.dm(damage('Corvin', 99));
  game.dm(deleteCharacter('Corvin'));
  expect(previewOf(game.view, resetSlot).changes).toContainEqual({
    title: 'Corvin',
    lines: [expect.stringContaining('Returns to the table')],
  });
  game.table = tableFrom(game.view, 'copy');
  expect(game.vitals('Corvin').state.kind).toBe('reported');
  game.dm(resetSlot);
  expect(game.view.party).toEqual(began);
});
