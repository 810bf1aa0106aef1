// Draws the manifest's screenshots and the README's picture from the built app.
import { fileURLToPath } from 'node:url';
import { addFoes, treat } from '../support/fight';
import { expect, test } from '../support/fixtures';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

test('screenshots', async ({ app, browser }) => {
  const { page } = app;
  async function shoot(name: string) {
    await expect(page.locator('[role=status] > .rise')).toBeHidden();
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    return page.screenshot({ path: inProject(`public/screenshots/${name}.png`) });
  }

  await app.tap('AD&D 2e sample');
  await app.goTo('DM');
  await app.choosePin();
  await app.menu('Table settings');
  await app.fill({ 'Table name': 'Saturday table' });
  await app.useRealDice();
  for (const [name, damage, ...dice] of [
    ['Aldith', 17],
    ['Brannoc', 31, 12],
    ['Corvin', 25, 83, 67, 4],
    ['Dunna', 4, 35],
  ] as const) {
    await app.openSheet(name);
    await app.keypad(damage, 'Damage');
    await app.dice(...dice);
    await app.stored(`${name}: ${damage} damage`);
  }
  await app.openSheet('Brannoc');
  await app.keypad(7, 'Heal');
  await app.front.getByText('Other ways').click();
  await app.tap(/^Potion of healing/);
  await app.noDialog();

  await app.goTo('DM');
  await addFoes(app, '4 ogres, AC 5, hp 29, 24, 22, 19');
  await app.task('Initiative');
  await app.tap(/^Roll/);
  await app.noDialog();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dm = await shoot('dm');
  await treat(app, 'Corvin');
  await app.cure('Cure Serious Wounds', 9);
  await app.dice(2);
  await app.noDialog();
  await app.task('Recovery');
  await expect(page.getByRole('heading', { name: 'Recovery' })).toBeVisible();
  const recovery = await shoot('recovery');

  await page.emulateMedia({ colorScheme: 'light' });
  await app.lock();
  const party = await shoot('party');
  await app.openSheet('Brannoc');
  await app.digits(17);
  const sheet = await shoot('sheet');
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(app.card('Aldith')).toBeVisible();
  await shoot('laptop');

  const board = await browser.newPage({ viewport: { width: 1680, height: 892 }, isMobile: false });
  const phones = [party, sheet, dm, recovery].map(
    (png) =>
      `<img style="border-radius:28px" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await board.setContent(
    `<body style="display:flex;gap:24px;margin:24px;background:#8a857c">${phones.join('')}`,
  );
  await board.screenshot({ path: inProject('docs/screens.png') });
});
