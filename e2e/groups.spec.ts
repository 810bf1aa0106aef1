// Like foes as one row: their attack, their morale, and what stays in view around them.
import type { App, Person } from './support/app';
import { audit } from './support/audit';
import {
  addFoes,
  expectTile,
  FIVE,
  hit,
  nextRound,
  turnBar,
  typeInitiative,
} from './support/fight';
import { expect, test } from './support/fixtures';
import { loadDice } from './support/sheet';
import { withinTaps } from './support/taps';

const SIX: Person[] = [...FIVE, ['Fenna', 26, 12]];
const ORCS = 'Orcs (8): AC 6; MV 9; HD 1; hp 8 each; THAC0 19; #AT 1; Dmg 1-8 (axe); ML 11; XP 15';

async function meetOrcs(app: App, party = SIX) {
  await app.dmTable('Combined', party, { realDice: false });
  await addFoes(app, ORCS);
}

test('eight like foes attack, rolled and dealt, in at most 4 taps', async ({ app }) => {
  await meetOrcs(app);
  // An 11 on the d20, and so a 3 on the d8.
  await loadDice(app, 11);
  await withinTaps(app, 4, 'a group’s attack', async () => {
    await app.tap('Orcs');
    await expect(app.dialog).toHaveAccessibleName('8 Orcs attack');
    await audit(app, 'a group’s aim');
    await app.tap('Roll');
    await expect(app.dialog.getByRole('listitem').first()).toContainText(
      /Aldith takes 6 48 → 42.*Needs 9: 11, 11/,
    );
    await audit(app, 'a group’s attack');
    await app.tap('Deal 24');
    await app.noDialog();
  });
  await expect(app.card('Brannoc')).toContainText('24 / 30');
  await expect(app.card('Fenna')).toContainText('23 / 26');
});

test(
  'those who fail a save sit out, the rest are aimed, and morale is prompted',
  { tag: '@slow' },
  async ({ app }) => {
    await meetOrcs(app);
    await hit(app, 'Orc 2', 8);
    await expect(app.button('Morale is due')).toBeHidden();
    await hit(app, 'Orc 6', 8);
    await app.tap('Several');
    for (const target of ['Orc 3', 'Orc 4 saved, for half']) await app.tap(target);
    await audit(app, 'several');
    await app.tap('Condition');
    await app.fill({ Rounds: 3 });
    await audit(app, 'a condition for several');
    await app.tap('Paralyzed');
    await app.stored('Orc 3: Paralyzed');
    await app.tap('Close');
    await expectTile(app, 'Orc 3', 'Paralyzed (3 rounds)');
    await audit(app, 'morale that is due');

    await loadDice(app, 11);
    await app.tap('Orcs');
    await expect(app.dialog).toHaveAccessibleName('5 Orcs attack');
    for (const name of [/^Aldith/, /^Brannoc/]) await app.tap(name);
    await expect(app.button(/×/)).toHaveText(['Aldith × 3', 'Brannoc × 2']);
    await app.tap('Roll');
    await app.fill({ 'Hit 1 on Aldith': 'x' });
    await expect(app.button(/^Deal/)).toBeDisabled();
    await app.fill({ 'Hit 1 on Aldith': 7, 'Hit 2 on Brannoc': 0 });
    await audit(app, 'an aimed attack');
    await app.tap('Deal 16');
    await expect(app.card('Aldith')).toContainText('35 / 48');
    await expect(app.card('Brannoc')).toContainText('27 / 30');

    await loadDice(app, 6);
    await app.tap('Morale is due');
    await expect(app.card('Orcs')).toContainText(
      '6 of 8 up · AC 6, AC 10† · morale breaks (12 against 11)',
    );
    await expect(app.button('Morale is due')).toBeHidden();
  },
);

test('six characters and 12 foes of two kinds are all in view', async ({ app }) => {
  await meetOrcs(app);
  await addFoes(app, '4 dire wolves, 22, AC 6');
  await app.tap('Initiative');
  await app.tap('Roll for everyone');
  await app.noDialog();
  expect(app.page.viewportSize()).toEqual({ width: 390, height: 844 });
  await expect(app.page.getByText(/surprise.*Reaction: \w+\.$/)).toBeInViewport({ ratio: 1 });
  await audit(app, 'eighteen fighters');
  const fighters = await app.page.locator('[data-combatant]').all();
  expect(fighters).toHaveLength(18);
  for (const fighter of fighters) await expect(fighter).toBeInViewport({ ratio: 1 });
});

test('the dying stay in view past any number of foes, and a tie is one turn', async ({ app }) => {
  await meetOrcs(app);
  await addFoes(app, '30 goblins, 4');
  await app.more('Dunna', 'Set state');
  await app.pick('Critical');
  await app.tap('Set');
  await app.noDialog();
  await app.task('Initiative');
  await app.pick('By side');
  await app.fill({ 'The party': 4, 'The foes': 4 });
  await app.tap('Set the order');
  await expect(turnBar(app)).toContainText('A tie');
  await audit(app, 'a tie');
  await app.card('Goblin 30').scrollIntoViewIfNeeded();
  await expect(app.card('Dunna')).toBeInViewport({ ratio: 1 });
  await app.tap('Next go');
  await expect(turnBar(app)).toContainText('Round 2');
});

test('on a laptop a group takes one turn, and attacks from the keyboard', async ({ device }) => {
  const viewport = { width: 1280, height: 800 };
  const app = await device({ viewport, isMobile: false, hasTouch: false });
  await meetOrcs(app, FIVE.slice(0, 2));
  await typeInitiative(app, { Orcs: 1, Aldith: 2, Brannoc: 3 });
  await expect(turnBar(app)).toContainText('Orcs’ go');
  await audit(app, 'a group on a laptop');
  await loadDice(app, 11);
  await app.page.keyboard.press('g');
  for (const button of ['Roll', 'Deal 24']) {
    await expect(app.button(button)).toBeFocused();
    await app.page.keyboard.press('Enter');
  }
  await app.noDialog();
  await app.page.keyboard.press('e');
  await expect(turnBar(app)).toContainText('Aldith’s go');
  await nextRound(app, 2);
  await app.tap('DM’s menu');
  await audit(app, 'the menu on a laptop');
});
