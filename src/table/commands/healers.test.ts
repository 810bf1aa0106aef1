import { expect, test } from 'vitest';
import { SAMPLE_PARTIES } from '../../character/samples';
import { PRESETS } from '../../rules/options';
import { offersOf } from '../health/healers';
import { Game } from '../testing/game';
import { take } from './actions';
import { giveFirstAid, giveRemedy } from './healers';
import { changeNonlethal } from './nonlethal';
import { addCharacter } from './party';
import { acceptAllRequests, dropRequest } from './requests';

const CURE = 'spell.cure-light-wounds';

/** The 3.5 sample party, with Garrow dying. */
function fight() {
  const game = new Game(PRESETS.kerrick);
  for (const { basics, sheet } of SAMPLE_PARTIES['3.5'])
    game.dm(addCharacter(basics.name, basics, sheet));
  game.dm(take('Garrow', { kind: 'damage', amount: 33 }));
  return game;
}

const offers = (game: Game, id: string) => offersOf(game.viewOf(id), game.view);

test('a cure spends its slot at once, and waits for the DM', () => {
  const game = fight();
  expect(
    game.player(giveRemedy('Edric', CURE, 'Garrow', 9, 'Rolled 1d8+3: 6 + 3 = 9.')).actionLines,
  ).toEqual([
    'Edric casts Cure Light Wounds on Garrow. Rolled 1d8+3: 6 + 3 = 9. Garrow: Cure Light Wounds (9), sent to the DM.',
  ]);
  expect(game.attempt('player', giveRemedy('Edric', CURE, 'Garrow', 9)).kind).toBe('refused');
  expect(game.vitals('Garrow').state.kind).toBe('dying');
  game.dm(acceptAllRequests);
  expect(game.viewOf('Garrow')).toMatchObject({ hp: 4, visibleState: 'staggered' });
});

test.each([
  ['Edric', CURE],
  ['Edric', 'hands'],
  ['Fenna', 'swap.bless'],
  ['Hesper', 'item.potion-of-cure-moderate-wounds'],
])('%s gets %s back when the DM turns it down', (healer, key) => {
  const game = fight();
  const { sheet } = game.viewOf(healer);
  game.player(giveRemedy(healer, key, 'Garrow', 7));
  expect(game.viewOf(healer).sheet).not.toEqual(sheet);
  game.dm(dropRequest(game.table.requests[0]!.id));
  expect(game.viewOf(healer).sheet).toEqual(sheet);
});

test('laying on hands gives no more than the pool holds', () => {
  const game = fight();
  game.player(giveRemedy('Edric', 'hands', 'Garrow', 12));
  expect(game.viewOf('Garrow').requests[0]!.action).toMatchObject({ amount: 12, grade: 'serious' });
  expect(game.attempt('player', giveRemedy('Edric', 'hands', 'Garrow', 7))).toMatchObject({
    message: 'Enter a whole number from 1 to 6.',
  });
});

test('a cleric’s swaps are one offer with the cure that they become', () => {
  expect(offers(fight(), 'Fenna').map((offer) => offer.map(({ inPlaceOf }) => inPlaceOf))).toEqual([
    [null, 'Light'],
    [null, 'Bless'],
    [null, 'Hold Person'],
    [null, 'Dispel Magic'],
  ]);
});

test('the down and the knocked out heal nobody, but their potions can be used', () => {
  const game = fight();
  game.player(take('Edric', { kind: 'damage', amount: 60 }));
  game.player(changeNonlethal('Fenna', 50));
  for (const healer of ['Edric', 'Fenna']) {
    expect(offers(game, healer)).toEqual([]);
    for (const command of [
      giveRemedy(healer, CURE, 'Garrow', 5),
      giveFirstAid(healer, 'Garrow', 20),
    ]) {
      expect(game.attempt('player', command)).toMatchObject({
        message: `${healer} is down, and cannot heal anyone.`,
      });
    }
  }
  game.player(giveRemedy('Garrow', offers(game, 'Garrow')[0]![0].key, 'Garrow', 6));
  expect(game.lines.at(-1)).toContain('is taken from Garrow’s gear for Garrow');
});

test('first aid takes the healer’s skill', () => {
  const game = fight();
  game.player(giveFirstAid('Edric', 'Garrow', 8));
  expect(game.lines.at(-1)).toBe(
    'Edric tends Garrow: 8 + 6 = 14 against DC 15. Garrow: First aid (failed).',
  );
  game.player(giveFirstAid('Edric', 'Garrow', 9));
  game.dm(acceptAllRequests);
  expect(game.vitals('Garrow').state.kind).toBe('stable');
});

test('a cure for someone on another phone is spent, and heals nobody here', () => {
  const game = fight();
  const hitPoints = () => game.view.party.map(({ hp, requests }) => [hp, requests]);
  const before = hitPoints();
  game.player(giveRemedy('Edric', CURE, null, 9));
  expect(game.viewOf('Edric').sheet.spells[0]!.used).toBe(1);
  expect(hitPoints()).toEqual(before);
});
