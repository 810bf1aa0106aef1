// From text that a DM already has to play, offline.
import type { App } from './support/app';
import { audit } from './support/audit';
import { choose } from './support/exchange';
import { expectTile } from './support/fight';
import { expect, test } from './support/fixtures';
import { FOES, paste, pregen } from './support/paste';

const NAMES = ['Aldith', 'Brannoc', 'Corvin', 'Dunna', 'Elric', 'Fenna'];
const box = (app: App) => app.dialog.getByRole('textbox');
const read = (app: App, name: string) => app.dialog.getByRole('listitem', { name, exact: true });

test('six pregens and three encounters go from paste to play in under 40 taps', async ({ app }) => {
  // Typed keys count, and a paste is a long press and a tap.
  await app.page.evaluate(() => {
    const add = (more: number) => (sessionStorage.taps = Number(sessionStorage.taps ?? 0) + more);
    addEventListener('pointerdown', () => add(1), true);
    addEventListener('paste', () => add(2), true);
    addEventListener('input', (event) => add((event as InputEvent).data?.length ?? 0), true);
  });
  await app.tap(/^Scan or import/);
  await paste(box(app), [...NAMES.map(pregen), FOES].join('\n\n'));
  await expect(read(app, 'Fenna')).toContainText('Fighter 2 / Cleric 3');
  await expect(app.dialog.getByRole('radio', { name: 'D&D 3.5' })).toBeChecked();
  await app.tap('Make the new table');
  for (const name of NAMES) await expect(app.card(name)).toContainText('44');
  await app.goTo('DM');
  await app.tap(/^The DM, on this device/);
  for (const label of ['New PIN', 'PIN again']) {
    await app.field(label).click();
    await app.field(label).pressSequentially('2468');
  }
  await app.tap('Set the PIN');
  await app.noDialog();
  for (const number of [1, 2, 3]) {
    await app.task('Encounters');
    await app.tap(new RegExp(`^Start Encounter ${number}`));
    await app.noDialog();
  }
  await expectTile(app, 'Drowned sentry 2', '9 / 9');
  await expectTile(app, 'Ogre 2', 'AC 16');
  const taps = Number(await app.page.evaluate(() => sessionStorage.taps));
  expect(taps).toBeGreaterThan(10);
  expect(taps).toBeLessThan(40);
});

test('the preview asks for what is missing, and any figure can be corrected', async ({ app }) => {
  await app.firstCharacter(['Aldith', 48, 16]);
  await app.menu('Scan or import');
  await paste(box(app), 'Pell, 4th-level thief: AC 6; hp 15; THAC0 19');
  await app.tap('Add 1 character');
  await expect(app.field('Con')).toBeFocused();
  await app.field('Con').pressSequentially('12');
  await app.tap(/^Pell/);
  await app.fill({ 'Hit points': 17 });
  await audit(app);
  await app.tap('Add 1 character');
  await app.stored('Add Pell');
  await expect(app.card('Pell')).toContainText('17');
});

test('with a PIN, foes wait for the DM, and a file of them is not shown', async ({ app }) => {
  await app.dmTable('Kerrick', [], { realDice: false });
  await app.lock();
  await app.menu('Scan or import');
  await choose(app, FOES);
  await expect(app.button('Enter the PIN to see this file')).toBeVisible();
  await expect(app.dialog).not.toContainText('Lurker');
  await app.tap('Close');
  await app.menu('Scan or import');
  await paste(box(app), FOES);
  await app.tap('Enter the PIN to add foes');
  await app.digits('2468');
  await app.pick('Into the fight');
  await app.tap('Add 3 groups of foes');
  await app.noDialog();
  await app.goTo('DM');
  await expect(app.card('Fen Lurker')).toContainText('37 / 37');
});

test('the foe line takes a list of hit points, and whole stat blocks', async ({ app }) => {
  await app.dmTable('Kerrick', [], { realDice: false });
  await app.task('Foes');
  await app.fill({ Who: '4 orcs, AC 6, hp 5, 4, 7, 3' });
  await app.tap('Add to the fight');
  await expectTile(app, 'Orc 3', '7 / 7');
  await app.task('Foes');
  await paste(app.field('Who'), FOES);
  await app.pick('Into the fight');
  await app.tap('Add 3 groups of foes');
  await expectTile(app, 'Drowned sentry 3', '15 / 15');
});
