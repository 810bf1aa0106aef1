import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE_PARTIES } from '../../character/samples';
import { PROFICIENCIES } from '../../editions/adnd/proficiencies';
import { SKILLS } from '../../editions/d20/skills';
import { PRESETS } from '../../rules/options';
import { DAY, HOUR } from '../../rules/time';
import { SHOCK_KEY } from '../../sheet/derived';
import { MAX_GEAR } from '../../sheet/limits';
import { ATTACKS, GEAR, renamed } from '../../sheet/lists';
import { anySheet } from '../../sheet/testing/arbitraries';
import { Game } from '../testing/game';
import { take } from './actions';
import { changeConDamage } from './effects';
import { spendCoins } from './gear';
import { duplicateCharacter, gainLevel } from './growth';
import { changeNonlethal } from './nonlethal';
import { addCharacter } from './party';
import { acceptAllRequests } from './requests';
import { changeRules } from './setup';
import {
  addRows,
  castSpell,
  editRow,
  editSheet,
  override,
  removeIfBlank,
  removeRow,
  renewUses,
  spendUse,
} from './sheet';
import { passTime } from './time';
import { setState } from './truth';

function sample(preset: 'combined' | 'kerrick') {
  const game = new Game(PRESETS[preset]);
  for (const { basics, sheet } of SAMPLE_PARTIES[PRESETS[preset].edition])
    game.dm(addCharacter(basics.name, basics, sheet));
  return game;
}

const refusal = (message: RegExp) => ({ kind: 'refused', message: expect.stringMatching(message) });

test('two edits made from the same screen both land', () => {
  const game = sample('combined');
  const more = editRow('Aldith', GEAR, 'flight-arrows', (row) => ({
    ...row,
    quantity: row.quantity + 1,
  }));
  const lighter = editRow('Aldith', GEAR, 'flight-arrows', (row) => ({ ...row, weight: 0.05 }));
  for (const command of [more, lighter, more]) game.player(command);
  expect(game.viewOf('Aldith').sheet.gear.find(({ id }) => id === 'flight-arrows')).toMatchObject({
    quantity: 22,
    weight: 0.05,
  });
});

test('a sheet refuses what an import would', () => {
  const game = sample('combined');
  const many = Array.from({ length: MAX_GEAR }, (_, n) => GEAR.fresh(`item${n}`, 'Nail'));
  expect(game.attempt('player', addRows('Aldith', GEAR, ...many))).toEqual(refusal(/at most 750/));
  const owed = editRow('Aldith', GEAR, 'flight-arrows', (row) => ({ ...row, quantity: -1 }));
  expect(game.attempt('player', owed)).toEqual(refusal(/outside/));
  expect(game.attempt('player', spendCoins('Aldith', [['gp', 64]]))).toEqual(
    refusal(/only 62\sgp/),
  );
  expect(game.attempt('player', removeRow('Aldith', GEAR, 'gone'))).toEqual(refusal(/no longer/));
});

test('a removed attack takes its overrides with it', () => {
  const game = sample('combined');
  game.player(override('Aldith', { key: 'adnd.hit.spear', label: 'Spear to hit' }, 9));
  game.player(override('Aldith', { key: 'adnd.thac0', label: 'THAC0' }, 9));
  game.player(removeRow('Aldith', ATTACKS, 'spear'));
  expect(game.viewOf('Aldith').sheet.overrides).toEqual({ 'adnd.thac0': 9 });
});

test('a new row is cleared away only if nothing was typed in it', () => {
  const game = sample('combined');
  const [blank, typed] = [GEAR.fresh('a', ''), GEAR.fresh('b', '')];
  game.player(addRows('Dunna', GEAR, blank, { ...typed, name: 'Chalk' }));
  for (const row of [blank, typed]) game.player(removeIfBlank('Dunna', GEAR, row));
  expect(
    game
      .viewOf('Dunna')
      .sheet.gear.slice(-2)
      .map(({ name }) => name),
  ).toEqual(['Wineskin', 'Chalk']);
});

test('naming a proficiency Healing brings its figures, and keeps any that were typed', () => {
  const row = PROFICIENCIES.fresh('a', '');
  expect(renamed(PROFICIENCIES, row, 'Healing')).toMatchObject({ ability: 'wis', modifier: -2 });
  expect(renamed(PROFICIENCIES, { ...row, modifier: 1 }, 'Healing')).toMatchObject({
    name: 'Healing',
    ability: 'wis',
    modifier: 1,
  });
});

test('only the standard skills that were edited are stored', () => {
  const game = new Game(PRESETS.kerrick, [{ name: 'Wyn', maxHp: 9, con: 10 }]);
  game.player(editRow('Wyn', SKILLS, 'Heal', (row) => ({ ...row, ranks: 4 })));
  expect(game.viewOf('Wyn').sheet.d20.skills).toMatchObject([{ name: 'Heal', ranks: 4 }]);
});

test('the system shock override is the one that the dying rules read', () => {
  const game = sample('combined');
  game.player(override('Corvin', { key: SHOCK_KEY, label: 'System shock' }, 91));
  game.dm(take('Corvin', { kind: 'damage', amount: 22 }), { dice: [91] });
  expect(game.viewOf('Corvin').visibleState).toBe('fair');
  const again = override('Corvin', { key: SHOCK_KEY, label: 'System shock' }, null);
  expect(game.attempt('player', again)).toEqual(refusal(/Only the DM/));
});

test('spells and daily uses run out, and come back with a rest or the player’s own renewal', () => {
  const game = sample('kerrick');
  const before = game.view.party.map(({ sheet }) => sheet);
  for (let cast = 0; cast < 4; cast++) game.player(castSpell('Hesper', 'fireball'));
  expect(game.attempt('player', castSpell('Hesper', 'fireball'))).toEqual(refusal(/No slot/));
  game.player(spendUse('Edric', 'Smite evil'));
  expect(game.lines.slice(-2)).toEqual(['Hesper casts Fireball.', 'Edric uses Smite evil.']);
  game.player(renewUses('Hesper'));
  // What a class gives keeps the row that counted it.
  const hesper = { ...before[3], slots: [{ level: 3, perDay: 0, used: 0 }] };
  expect(game.viewOf('Hesper').sheet).toEqual(hesper);
  expect(game.viewOf('Edric').sheet.uses[0]!.used).toBe(1);
  game.dm(passTime(8 * HOUR, true));
  const edric = {
    ...before[0],
    uses: [{ id: 'Smite evil', name: 'Smite evil', perDay: 0, used: 0 }],
  };
  expect(game.view.party.map(({ sheet }) => sheet)).toEqual([edric, before[1], before[2], hesper]);
});

test('a level keeps the damage taken, and says the new maximum and healing rate', () => {
  const game = sample('combined');
  game.player(take('Aldith', { kind: 'damage', amount: 8 }));
  expect(game.player(gainLevel('Aldith', 0, 7)).actionLines).toEqual([
    'Aldith reaches Fighter 7 and gains 9 hit points (rolled 7 + Con 2 = 9): maximum 57, heals 1½ a day.',
  ]);
  expect(game.viewOf('Aldith').hp).toBe(49);
  expect(game.attempt('player', gainLevel('Aldith', 0, 11))).toEqual(refusal(/1 to 10/));
});

test('a copy of someone secretly dead is whole, rested and their own character', () => {
  const game = sample('kerrick');
  game.player(spendUse('Edric', 'Smite evil'));
  game.player(changeConDamage('Edric', 2));
  game.dm(take('Edric', { kind: 'damage', amount: 99 }));
  game.player(duplicateCharacter('Edric', 'copy'));
  expect(game.viewOf('copy')).toMatchObject({
    hp: 52,
    visibleState: 'up',
    character: { name: 'Edric (copy)', originId: 'copy' },
    sheet: { ...SAMPLE_PARTIES['3.5'][0]!.sheet, uses: [{ used: 0 }] },
  });
});

test('nonlethal damage drops nobody, fades by the hour and goes with a cure', () => {
  const game = sample('kerrick');
  game.player(changeNonlethal('Hesper', 20));
  expect(game.viewOf('Hesper')).toMatchObject({ hp: 17, visibleState: 'up', requests: [] });
  game.dm(passTime(HOUR));
  game.player(take('Hesper', { kind: 'heal', amount: 5, grade: 'light', source: 'A cure' }));
  game.player(changeNonlethal('Hesper', -1));
  expect(game.viewOf('Hesper').nonlethal.total).toBe(20 - 6 - 5 - 1);
  expect(sample('combined').attempt('player', changeNonlethal('Dunna', 1))).toEqual(
    refusal(/no nonlethal/),
  );
});

test('Con damage moves the maximum, the healing rate and the threshold of death', () => {
  const game = sample('kerrick');
  game.player(changeConDamage('Edric', 4));
  expect(game.viewOf('Edric')).toMatchObject({ hp: 40, rate: { quarters: 3, per: 'day' } });
  game.player(take('Edric', { kind: 'damage', amount: 51 }));
  game.dm(acceptAllRequests);
  expect(game.vitals('Edric').state.kind).toBe('dead');
});

test('changing the edition and back loses nothing that was typed', () => {
  fc.assert(
    fc.property(anySheet, (sheet) => {
      const game = new Game(PRESETS.combined, [{ name: 'Wyn', maxHp: 9, con: 10 }]);
      game.player(editSheet('Wyn', 'sheet', () => sheet));
      const before = game.viewOf('Wyn');
      game.dm(changeRules({ edition: '3.5' }));
      game.dm(changeRules({ edition: 'adnd' }));
      expect(game.viewOf('Wyn')).toEqual(before);
    }),
    { numRuns: 30 },
  );
});

test('a week that is stopped after a day has still held a night’s rest', () => {
  const uses = [{ id: 'turn', name: 'Turn undead', perDay: 1, used: 1 }];
  const game = new Game(PRESETS.combined, [{ name: 'Corvin', maxHp: 20, con: 10 }]);
  game.dm(editSheet('Corvin', 'uses', (sheet) => ({ ...sheet, uses })));
  game.dm(setState('Corvin', { kind: 'serious', stabilized: false, waited: 0 }, -1));
  game.dm(passTime(7 * DAY, true), { dice: [99, 3], choices: ['pass', 'stop'] });
  expect(game.table.clock.seconds).toBe(DAY);
  expect(game.viewOf('Corvin').sheet.uses[0].used).toBe(0);
});
