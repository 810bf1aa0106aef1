import type { App } from './support/app';
import { realBack } from './support/back';
import { expect, test } from './support/fixtures';

const SCREEN = 'Roll in secret';

async function behindTheScreen(app: App) {
  await app.dmTable('Kerrick', [['Brannoc', 30, 14]], { realDice: false });
  await app.lock();
  await app.unlock();
  return realBack(app.page);
}

test('real Backs close a DM’s dialog and sub-screen, lock, and stay in the app', async ({
  app,
}) => {
  const back = await behindTheScreen(app);
  await app.task('Settings');
  await app.tap('Change the PIN');
  await expect.poll(back.text).toContain('PIN again');

  await back.press();
  await expect.poll(back.text).not.toContain('PIN again');
  expect(await back.text()).toContain('Change who rolls');
  await back.press();
  await expect.poll(back.text).toContain(SCREEN);
  await back.press();
  await expect.poll(back.text).toContain('Not ready for offline use');
  expect(await back.text()).not.toContain('DM ONLY');
  await back.press();
  await expect.poll(back.text).toContain('Enter the PIN');
});

test('real Backs close a player’s dialogs one at a time, then leave the screen', async ({
  app,
}) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.goTo('Table');
  await app.tap(/^Not ready for offline use/);
  await app.tap('Show the address as a code');
  const back = await realBack(app.page);
  const dialogs = async () =>
    (await back.text()).match(/Install the app|This app’s address/g)?.length ?? 0;
  await expect.poll(dialogs).toBe(2);
  for (const left of [1, 0]) {
    await back.press();
    await expect.poll(dialogs).toBe(left);
  }
  expect(await back.text()).toContain('Not ready for offline use');
  await back.press();
  await expect.poll(back.text).toContain('Damage');
});

test('a jump far back in history closes one layer, and no more', async ({ app }) => {
  const back = await behindTheScreen(app);
  await app.task('Settings');
  await expect.poll(back.text).toContain('Change who rolls');
  const { length } = await back.entries();
  await app.page.evaluate(() => history.go(-3));
  await expect.poll(back.text).toContain(SCREEN);
  expect(await back.entries()).toHaveLength(length);
});

test('history is the same wherever the DM went, and however they came back', async ({ device }) => {
  const inherited = [];
  for (const wanders of [false, true]) {
    const app = await device();
    const back = await behindTheScreen(app);
    if (wanders) {
      await app.openSheet('Brannoc');
      await back.press();
      await expect.poll(back.text).toContain(SCREEN);
      await app.task('Settings');
      await expect.poll(back.text).toContain('Change who rolls');
      await back.press();
      await expect.poll(back.text).toContain(SCREEN);
      await back.press();
    } else await app.lock();
    await expect(app.button('Add a character')).toBeVisible();
    const entries = JSON.stringify((await back.entries()).slice(-2));
    inherited.push([
      entries.replace(/\/t\/\w+/g, '/t/id'),
      await app.page.evaluate(() => [history.length, history.state]),
    ]);
  }
  expect(inherited[1]).toEqual(inherited[0]);
});
