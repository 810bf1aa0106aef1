// What the app asks before a treatment, and what it says afterwards.
import type { App } from './support/app';
import { audit } from './support/audit';
import { addFoes, FIVE, hit, treat } from './support/fight';
import { expect, test } from './support/fixtures';
import { openSample } from './support/sheet';
import { capture, expectAlike, type Surface } from './support/twins';

const says = (app: App, text: string) =>
  expect(app.page.getByRole('main').getByText(text).or(app.dialog.getByText(text))).toBeVisible();

test('a cure from a sheet warns of the unhurt, and questions the die typed alone', async ({
  app,
}) => {
  await openSample(app, 'D&D 3.5', 'Fenna');
  await app.addCharacter(['Pike', 20, 12]);
  await app.openSheet('Pike');
  await app.tap('Treat');
  await app.tap(/: Cure Light Wounds 1d8\+5/);
  await says(app, 'Pike has no wounds to heal.');
  await says(app, 'Add it all up: 1d8+5, from 6 to 13.');
  await audit(app, 'a cure for the unhurt');
  await app.fill({ 'Total points': 8 });
  await app.tap('Heal Pike anyway');
  await says(app, 'Cure Light Wounds (8). Pike had no wounds to heal.');

  await app.keypad(15, 'Damage');
  await expect(app.status).toContainText('5 / 20');
  await app.tap('Treat');
  await app.tap(/: Cure Light Wounds 1d8\+5/);
  await app.fill({ 'Total points': 4 });
  await app.tap('Heal Pike');
  await says(app, 'Cure Light Wounds gives 1d8+5, from 6 to 13.');
  await audit(app, 'the question');
  await app.tap('Make it 9');
  await says(app, 'Cure Light Wounds (9). Pike rises from 5 to 14 hit points.');
  await app.keypad(50, 'Heal');
  await says(app, 'Healing (50). Pike rises from 14 to 20 hit points.');
  await app.goTo('Log');
  await says(app, 'Rolled 1d8+5: 4 + 5 = 9.');
});

test('an impossible figure is questioned in Treat, from the keypad and for several', async ({
  app,
}) => {
  await app.dmTable('Kerrick', [FIVE[1], FIVE[2]], { realDice: false });
  await addFoes(app, 'Troll, 33');
  await hit(app, 'Brannoc', 30);
  await hit(app, 'Corvin', 22);

  await treat(app, 'Brannoc');
  await app.cure('Cure Light Wounds', 55);
  await app.tap('Go back');
  await expect(app.field('Total points')).toHaveValue('55');
  await app.tap('Heal Brannoc');
  await app.tap('Use 55 anyway');
  await says(app, 'Brannoc rises from 0 to 30 hit points and wakes');

  await app.task('Several');
  for (const name of ['Brannoc', 'Corvin', 'Troll']) await app.tap(name);
  await app.keypad(13, 'Heal');
  await app.tap(/^Cure Minor Wounds/);
  await app.tap('Make it 1');
  await says(app, 'Brannoc had no wounds to heal. Corvin rises from 0 to 1 hit point');
  await says(app, 'No foe had wounds to heal.');

  await hit(app, 'Corvin', 1);
  await app.lock();
  await app.openSheet('Corvin');
  await app.keypad(13, 'Heal');
  await app.tap(/^Cure Minor Wounds/);
  await says(app, 'Cure Minor Wounds gives 1 point.');
  await app.tap('Make it 1');
  await says(app, 'Cure Minor Wounds (1). It waits for the DM before it can help Corvin.');
  await app.unlock();
  await app.tap('Accept');
  await says(app, 'Cure Minor Wounds (1). Corvin rises from 0 to 1 hit point');
});

test('a figure from the keypad is not dropped for a sheet’s fixed cure', async ({ app }) => {
  await openSample(app, 'D&D 3.5', 'Fenna');
  await app.addCharacter(['Pike', 20, 12]);
  await app.openSheet('Pike');
  await app.keypad(20, 'Damage');
  await app.tap(/^Anyone, in the open/);
  await expect(app.status).toContainText('0 / 20');
  await app.keypad(13, 'Heal');
  await app.source('Fenna: Cure Minor Wounds');
  await app.tap('Heal Pike');
  await app.tap('Make it 1');
  await app.stored('Pike: Cure Minor Wounds (1)');
});

test('twins get the same notices, and the same words about a forgotten PIN', async ({ device }) => {
  const twins: Record<string, Surface> = {};
  for (const [truth, damage] of [
    ['Dying', 33],
    ['Dead', 60],
  ] as const) {
    const app = await device();
    await app.dmTable('Kerrick', [FIVE[1]], { realDice: false });
    if (truth === 'Dead') await addFoes(app, 'Troll, 33');
    await hit(app, 'Brannoc', damage);
    await expect(app.card('Brannoc')).toContainText(truth);
    await app.lock();
    await app.goTo('DM');
    await app.tap('Forgotten the PIN?');
    await expect(app.dialog).toContainText('stays behind');
    const forgotten = await capture(app);
    await app.tap('Close');

    await app.openSheet('Brannoc');
    await app.tap('Treat');
    await app.tap(/^First aid/);
    await app.tap('It passed');
    await says(app, 'First aid (passed). It waits for the DM before it can help Brannoc.');
    twins[truth] = { forgotten, tended: await capture(app) };
  }
  expectAlike(twins);
});
