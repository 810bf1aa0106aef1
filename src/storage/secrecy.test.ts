import { expect, it } from 'vitest';
import { PRESETS } from '../rules/options';
import { HOUR } from '../rules/time';
import { take } from '../table/commands/actions';
import { logRoll } from '../table/commands/dice';
import { acceptAllRequests } from '../table/commands/requests';
import { changeScreen } from '../table/commands/setup';
import { nextRound, passTime } from '../table/commands/time';
import { changeDie, downBy, spare, tellTheTable } from '../table/commands/truth';
import { PARTY } from '../table/testing/moves';
import { effort } from '../testing/effort';
import { load } from './snapshot';
import { startOverWithoutPin } from './forgottenPin';
import { Stored } from './testing/stored';
import { checkTwins } from './testing/twins';
import { playerLog } from './log';
import { playerView } from '../table/view/view';

async function realDice(preset: keyof typeof PRESETS) {
  const twin = await Stored.create(PRESETS[preset], PARTY);
  await twin.act('dm', changeScreen({ realDice: true }));
  return twin;
}

async function seenBy(twin: Stored) {
  const party = twin.view.party.map((who) => ({
    ...who,
    requests: who.requests.map(({ text }) => text),
  }));
  return {
    party,
    clock: twin.view.clock,
    log: await twin.log(),
    steps: twin.snapshot.head.steps.player,
  };
}

it('gives twin tables equal views, logs, refusals and undo labels', () =>
  checkTwins({ runs: effort(120) }));

it('leaves no trace of a changed die, even when it changes the wound', async () => {
  const [honest, fudged] = [await realDice('combined'), await realDice('combined')];
  await honest.act('dm', downBy('Brannoc', 3), { faces: [10] });
  await fudged.act('dm', downBy('Brannoc', 3), { faces: [99, 99, 4] });
  for (const twin of [honest, fudged])
    await twin.act('dm', take('Aldith', { kind: 'damage', amount: 5 }));
  const critical = await seenBy(fudged);

  await fudged.act('dm', changeDie('Brannoc', 0, 10));
  expect(await fudged.log()).toContain('Brannoc falls from 30 to −3 hit points and is down, fair.');
  expect(await seenBy(fudged)).toEqual(await seenBy(honest));
  await fudged.step('dm', 'undo');
  expect(await seenBy(fudged)).toEqual(critical);
});

it('hides how far past 0 a player’s own blow went', async () => {
  const twins = [await realDice('kerrick'), await realDice('kerrick')];
  await twins[0].act('player', take('Brannoc', { kind: 'damage', amount: 44 }, 'Rolled 8d8: 44.'));
  await twins[1].act('player', take('Brannoc', { kind: 'damage', amount: 45 }, 'Rolled 8d8: 45.'));
  expect(await seenBy(twins[0])).toEqual(await seenBy(twins[1]));
  for (const twin of twins) await twin.act('dm', acceptAllRequests);
  expect(twins.map(({ table }) => table.members.Brannoc.health.vitals.state.kind)).toEqual([
    'dying',
    'dead',
  ]);
  expect(await seenBy(twins[0])).toEqual(await seenBy(twins[1]));
});

it('does not let a hidden death stop the public clock', async () => {
  const [lives, dies] = [await realDice('kerrick'), await realDice('kerrick')];
  for (const twin of [lives, dies]) await twin.act('dm', downBy('Brannoc', 3));
  await lives.act('dm', passTime(HOUR), { faces: [20] });
  await dies.act('dm', passTime(HOUR), { faces: [1] });
  expect(await seenBy(dies)).toEqual(await seenBy(lives));
});

it('keeps a spared character’s injury off the sheet until they wake or the table is told', async () => {
  const [stable, spared] = [await realDice('kerrick'), await realDice('kerrick')];
  await stable.act('dm', downBy('Brannoc', 0));
  await spared.act('dm', downBy('Brannoc', 40));
  await spared.act('dm', spare('Brannoc', 'Lost an eye'));
  expect(await seenBy(spared)).toEqual(await seenBy(stable));
  await spared.act('dm', tellTheTable('Brannoc'));
  expect(spared.view.party[1].character.injuries).toEqual(['Lost an eye']);
});

it('never lets what the DM told follow a later roll', async () => {
  const twin = await realDice('kerrick');
  await twin.act('dm', downBy('Brannoc', 3));
  await twin.act('dm', tellTheTable('Brannoc'));
  await twin.act('dm', nextRound, { faces: [1] });
  expect(twin.view.party[1].announced).toMatchObject({ state: 'dying', asOf: { round: 1 } });
});

it('keeps a player’s undo and redo when the DM acts unseen in another tab', async () => {
  const twin = await realDice('combined');
  await twin.act('player', take('Aldith', { kind: 'damage', amount: 5 }));
  await twin.act('dm', changeScreen({ autoLock: false }));
  expect(await twin.step('player', 'undo')).toBe('Aldith: 5 damage');
  await twin.act('dm', logRoll('Roll d20', 'Rolled d20: 7.'));
  expect(await twin.step('player', 'redo')).toBe('Aldith: 5 damage');
  expect(twin.view.party[0].hp).toBe(43);
  expect(twin.table.screen.autoLock).toBe(false);
});

it('makes the same new table from twins whose PIN is forgotten, and keeps the old ones', async () => {
  const copies = [];
  for (const by of [0, 40]) {
    const twin = await realDice('kerrick');
    await twin.act('dm', downBy('Brannoc', by));
    await twin.act('player', take('Aldith', { kind: 'damage', amount: 50 + by }));
    const copy = (await load(await startOverWithoutPin(twin.id)))!;
    expect(await load(twin.id)).toMatchObject({ head: { status: 'archived' }, table: twin.table });
    expect(playerView(copy.table).party.map(({ visibleState }) => visibleState)).toEqual([
      'unconscious',
      'unconscious',
      'up',
    ]);
    copies.push({ ...copy.table, id: '', slot: null, log: await playerLog(copy.head.id, 100) });
  }
  expect(copies[0].pin).toBeNull();
  expect(copies[0]).toEqual(copies[1]);
});
