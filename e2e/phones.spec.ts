// Players' phones and the DM's device, as one table.
import { PIN, type App } from './support/app';
import { audit } from './support/audit';
import { holdUp, pictureOf, scan, showCode } from './support/exchange';
import { expect, test } from './support/fixtures';

async function takePregen(player: App, dm: App, name: string) {
  const pictures = await showCode(dm, name);
  await player.tap(/^Scan or import/);
  await scan(player, pictures);
  await player.tap('Make the new table');
  await player.openSheet(name);
}

async function countTaps(apps: App[]) {
  for (const { page } of apps)
    await page.evaluate(() => {
      document.body.dataset.taps = '0';
      addEventListener(
        'pointerdown',
        () => (document.body.dataset.taps = String(Number(document.body.dataset.taps) + 1)),
        true,
      );
    });
  return async () => {
    const counts = await Promise.all(
      apps.map(({ page }) => page.locator('body').getAttribute('data-taps')),
    );
    return counts.reduce((sum, each) => sum + Number(each), 0);
  };
}

const READ = { timeout: 60_000 };

test('a drop and its answer take 3 taps, and the scanner stays open for the next phone', async ({
  device,
}) => {
  const [dm, ann, ben] = [await device(), await device(), await device()];
  await dm.dmTable(
    'Kerrick',
    [
      ['Corvin', 29, 12],
      ['Dunna', 17, 10],
    ],
    { realDice: false },
  );
  await takePregen(ann, dm, 'Corvin');
  await takePregen(ben, dm, 'Dunna');
  await dm.goTo('DM');

  await ben.keypad(5, 'Damage');
  await expect(ben.page.getByRole('region', { name: 'For the DM' })).toContainText(
    '12 of 17 hit points',
  );
  await ann.keypad(33, 'Damage');
  const news = ann.page.getByRole('region', { name: 'For the DM' });
  await expect(news).toContainText('Down by 4, Con 12');
  for (const player of [ann, ben])
    await expect(player.page.getByRole('img', { name: 'Code for the DM' })).toBeInViewport({
      ratio: 0.9,
    });
  await audit(ann, 'a phone with news');
  const taps = await countTaps([dm, ann]);

  await holdUp(dm, [await pictureOf(ann, 'Code for the DM')]);
  await dm.tap('Scan');
  await expect(dm.dialog).toContainText('Corvin: down by 4.', READ);
  await holdUp(dm, [await pictureOf(ben, 'Code for the DM')]);
  await expect(dm.dialog).toContainText('Dunna: Hit points 17 → 12.', READ);
  await audit(dm, 'news that is taken');
  await dm.tap('Table code');
  await holdUp(ann, [await pictureOf(dm, 'Code to scan')]);
  await ann.tap('Catch up');
  await expect(news).toBeHidden(READ);
  await ann.noDialog();
  expect(await taps()).toBe(3);
  await expect(ann.page.getByText(/as\sof\sround\s1/)).toBeVisible();
  await ann.tap('Undo');
  await expect(news).toContainText('Down by 4');

  await test.step('the table code stays up behind the lock, and follows the table', async () => {
    await audit(dm, 'the table code');
    const code = dm.dialog.getByRole('img', { name: 'Code to scan' });
    const before = await code.innerHTML();
    await dm.tap('Lock, and leave it up');
    await expect(dm.page.getByText('DM ONLY')).toBeHidden();
    await expect.poll(() => code.innerHTML()).toBe(before);
    const tab = await dm.secondTab();
    await tab.openSheet('Dunna');
    await tab.keypad(2, 'Damage');
    await expect.poll(() => code.innerHTML()).not.toBe(before);
    await holdUp(ben, [await pictureOf(dm, 'Code to scan')]);
    await ben.tap('Catch up');
    await expect(ben.status).toContainText('10 / 17', READ);
  });
});

test('a DM who sets the PIN when asked who rolls takes the drop, and a locked screen asks for it', async ({
  device,
}) => {
  const [dm, player] = [await device(), await device()];
  await dm.tap('D&D 3.5 sample');
  await player.tap('AD&D 2e sample');
  const pregen = await showCode(dm, 'Hesper');
  await player.menu('Scan or import');
  await scan(player, pregen);
  await expect(player.dialog).toContainText('Hidden checks (Kerrick) · D&D 3.5');
  await player.tap('Make the new table');
  await expect(player.page.getByRole('article')).toHaveCount(1);
  await player.openSheet('Hesper');
  await player.keypad(19, 'Damage');

  await holdUp(dm, [await pictureOf(player, 'Code for the DM')]);
  await dm.menu('Scan or import');
  await dm.tap('Scan a code');
  await dm.button(/^The DM, on this device/).click(READ);
  await dm.fill({ 'New PIN': PIN, 'PIN again': PIN });
  await dm.tap('Set the PIN');
  await expect(dm.dialog).toContainText('Hesper: down by 2.');
  await dm.tap('Close');
  await dm.lock();

  const before = await pictureOf(player, 'Code for the DM');
  await player.tap('Damage or heal');
  await player.keypad(20, 'Damage');
  await expect(player.page.getByRole('region', { name: 'For the DM' })).toContainText(
    'Then 20 more damage',
  );
  await expect
    .poll(async () => (await pictureOf(player, 'Code for the DM')).equals(before))
    .toBe(false);
  await holdUp(dm, [await pictureOf(player, 'Code for the DM')]);
  await dm.menu('Scan or import');
  await dm.tap('Scan a code');
  await expect(dm.dialog).toContainText('Enter the PIN', READ);
  await dm.digits(PIN);
  await expect(dm.dialog).toContainText('Hesper: 20 more damage.');
});
