import { expect, test } from 'vitest';
import { characterParcel } from '../../exchange/parcel';
import { PRESETS } from '../../rules/options';
import { DAY } from '../../rules/time';
import { plainEffect } from '../../sheet/effects/effect';
import { GEAR } from '../../sheet/lists';
import { EMPTY_SHEET } from '../../sheet/sheet';
import { takeCharacters } from '../../sync/arrivals';
import { previewOf } from '../view/preview';
import type { Command } from '../play';
import { Game } from '../testing/game';
import { PARTY } from '../testing/moves';
import { tableFrom } from '../view/fromView';
import { take } from './actions';
import { addEffect, changeConDamage } from './effects';
import { duplicateCharacter } from './growth';
import { giveRemedy } from './healers';
import { deleteCharacter, editCharacter } from './party';
import { bringBack, resetSlot, savePregens } from './slot';
import { passTime } from './time';

const damage = (id: string, amount: number) => take(id, { kind: 'damage', amount });

const potions =
  (quantity: number): Command =>
  (play) => {
    const gear = [{ ...GEAR.fresh('potion', 'Potion of healing'), quantity }];
    play.member('Aldith').sheet = { ...EMPTY_SHEET, gear };
    return 'Edit the gear';
  };

const inSlot = (who, slot: number) => ({ ...who, handover: { ...who.handover, slot } });

function codeFrom(phone: Game, id: string): Command {
  return takeCharacters(characterParcel(phone.view, phone.viewOf(id), 1));
}

test('a reset undoes a whole slot, and keeps the preparation before it', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(potions(3));
  game.dm(editCharacter('Aldith', 'maximum', { maxHp: 40 }));
  game.dm(savePregens);
  const began = game.table;

  game.dm(damage('Brannoc', 5));
  game.player(potions(1));
  game.dm(passTime(DAY));
  game.player(editCharacter('Aldith', 'name', { name: 'Al', injuries: ['A limp'] }));
  game.player(addEffect('Aldith', plainEffect('Prone')));
  game.dm(damage('Corvin', 99));
  game.dm(deleteCharacter('Corvin'));
  game.player(damage('Brannoc', 99));
  game.dm(resetSlot);
  const members = Object.entries(began.members).map(([id, each]) => [id, inSlot(each, 1)]);
  expect(game.table).toEqual({
    ...began,
    members: Object.fromEntries(members),
    slot: { ...began.slot, number: 1 },
  });
});

test('a hit copies no sheet', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(potions(3));
  expect(JSON.stringify(game.player(damage('Aldith', 5)).patches)).not.toContain('Potion');
});

test('a player’s own character leaves with the slot, and a pregen sheds what the player sent back', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  const phone = new Game(PRESETS.kerrick, [PARTY[0]!, { name: 'Wynn', maxHp: 9, con: 9 }], null);
  phone.player(potions(7));
  game.dm(savePregens);
  game.player(codeFrom(phone, 'Aldith'));
  game.player(codeFrom(phone, 'Wynn'));
  expect(game.viewOf('Aldith').sheet.gear).toHaveLength(1);
  game.dm(resetSlot);
  expect(game.view.party.map(({ id }) => id)).toEqual(['Aldith', 'Brannoc', 'Corvin']);
  expect(game.viewOf('Aldith').sheet.gear).toEqual([]);
  expect(game.view.removed).toMatchObject([{ character: { name: 'Wynn' } }]);
});

test('the DM can say that today’s sheets are the pregens', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(damage('Aldith', 5));
  game.dm(potions(3));
  game.dm(deleteCharacter('Corvin'));
  game.dm(savePregens);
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
  expect(found.map(({ id }) => id)).toEqual(['id1']);
});

test('with a PIN, all three are the DM’s', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(deleteCharacter('Corvin'));
  for (const command of [resetSlot, savePregens, bringBack('Corvin')]) {
    expect(game.attempt('player', command)).toEqual({
      kind: 'refused',
      message: 'Only the DM can do that.',
    });
  }
});

test('a reset brings back the sheets as saved, whoever filled them in and whatever came first', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  const phone = new Game(PRESETS.kerrick, [{ name: 'Wynn', maxHp: 9, con: 9 }], null);
  game.player(potions(3));
  game.player(codeFrom(phone, 'Wynn'));
  game.dm(savePregens);
  const saved = game.view.party.map(({ character, sheet, hp }) => ({ character, sheet, hp }));
  game.dm(changeConDamage('Brannoc', 4));
  game.dm(deleteCharacter('Corvin'));
  game.dm(resetSlot);
  expect(game.view.party).toMatchObject(saved);
});

test('with no pregens saved, a reset changes nothing', () => {
  expect(new Game(PRESETS.kerrick, PARTY).attempt('dm', resetSlot)).toEqual({
    kind: 'refused',
    message: 'No pregens are saved at this table.',
  });
});

test('a fresh copy, and a pregen saved late, have the potions that were drunk', () => {
  const game = new Game(PRESETS.combined, PARTY);
  game.dm(potions(2));
  game.dm(damage('Aldith', 30));
  for (const _ of [1, 2]) game.player(giveRemedy('Aldith', 'item.potion', 'Aldith', 5));
  game.player(duplicateCharacter('Aldith', 'copy'));
  game.dm(savePregens);
  const { sheet, pregen } = game.viewOf('Aldith');
  expect(
    [sheet, game.viewOf('copy').sheet, pregen!.sheet].map(({ gear }) => gear[0]!.quantity),
  ).toEqual([0, 2, 2]);
});

test('the copy for a forgotten PIN keeps the pregens and the deleted, and a reset says who returns', () => {
  const game = new Game(PRESETS.kerrick, PARTY);
  game.dm(savePregens);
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
  expect(game.view.party).toEqual(began.map((each) => inSlot(each, 1)));
});
