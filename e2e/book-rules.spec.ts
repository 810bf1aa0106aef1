// The rulebooks' own dying rules, and first edition.
import type { App } from './support/app';
import { expect, test } from './support/fixtures';
import { enterClass, shows, tab } from './support/sheet';

async function dropUnderPin(app: App, preset: 'By the book, 3.5' | 'By the book, AD&D') {
  await app.dmTable(preset, [['Brannoc', 30, 14]]);
  await app.lock();
  await app.openSheet('Brannoc');
  await app.keypad(33, 'Damage');
  await expect(app.status).toContainText('waiting for the DM');
  await app.unlock();
  await app.tap('Accept');
  await expect(app.card('Brannoc')).toContainText(/Dying.*−3 \/ 30/);
}

async function expectHiddenFromPlayers(app: App) {
  await app.lock();
  await app.openSheet('Brannoc');
  await expect(app.status).toContainText('Unconscious');
  await expect(app.status).not.toContainText(/Stable|Dying|Dead|−\d/);
}

test('by the 3.5 book, the dying lose a point a round until a roll stops it', async ({ app }) => {
  await dropUnderPin(app, 'By the book, 3.5');
  await app.tap('Next round');
  await app.dice(11);
  await expect(app.card('Brannoc')).toContainText(/Dying.*−4 \/ 30/);
  await app.tap('Next round');
  await app.dice(10);
  await expect(app.card('Brannoc')).toContainText(/Stable.*−4 \/ 30/);
  await expectHiddenFromPlayers(app);
});

test('by the AD&D book, the dying lose a point a round until −10 kills', async ({ app }) => {
  await dropUnderPin(app, 'By the book, AD&D');
  for (let hp = 4; hp <= 10; hp++) {
    await expect(app.card('Brannoc')).toContainText('Dying');
    await app.tap('Next round');
    await expect(app.card('Brannoc')).toContainText(`−${hp} / 30`);
  }
  await expect(app.card('Brannoc')).toContainText('Dead');
  await expectHiddenFromPlayers(app);
});

test('a first edition ranger has that edition’s figures', async ({ app }) => {
  await app.tapFirstCharacter(['Aldith', 20, 15], 'AD&D 1e');
  await enterClass(app, { Class: 'Ranger', Level: 3 });
  await tab(app, 'Combat');
  await shows(app, /^THAC0 18/, /^Roll System shock, 91/);
  await tab(app, 'Notes');
  await app.tap('Level up');
  await expect(app.dialog).toContainText('d8');
});
