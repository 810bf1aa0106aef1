// A convention slot in a hall with no network: a DM and two players, each with a phone of their own.
import { PIN, type App } from './support/app';
import { storedRows } from './support/database';
import { camerasOn, choose, closeDialogs, photograph, save } from './support/exchange';
import { holdUp, scan, showCode } from './support/exchange';
import { expect, test } from './support/fixtures';

async function takePregen(player: App, pictures: Buffer[], name: string) {
  await player.tap(/^Scan or import/);
  await scan(player, pictures);
  await expect(player.dialog).toContainText('Who rolls: The DM, elsewhere');
  await player.tap('Make the new table');
  await expect(player.card(name)).toBeVisible();
}

async function showSheet(player: App) {
  await player.goTo('Table');
  await player.tap('Show my sheet');
  const pictures = await photograph(player);
  await closeDialogs(player);
  return pictures;
}

async function takeWord(player: App, pictures: Buffer[], change: string) {
  await player.goTo('Table');
  await holdUp(player, pictures);
  await player.tap('Catch up');
  await expect(player.page.getByText(change)).toBeVisible({ timeout: 60_000 });
}

/** The one stored table, without its id. */
async function storedTable({ page }: App) {
  const { parts } = await storedRows(page);
  return Object.fromEntries(
    parts.flatMap(({ key, value }) => (key === 'id' ? [] : [[key, value]])),
  );
}

async function dmLog(dm: App) {
  await dm.goTo('Log');
  await expect(dm.page.getByRole('main')).toContainText('Countdown: 4 + 4 − 3');
  return dm.page.getByRole('listitem').allInnerTexts();
}

test.use({ serviceWorkers: 'allow' });

test(
  'pregens go out, a drop and a sheet come back, and a backup survives a wiped phone',
  { tag: '@slow' },
  async ({ device, site }) => {
    test.slow();
    const [dm, ann, ben] = [await device(), await device(), await device()];
    await site.stop();

    await test.step('pregens out', async () => {
      await dm.tap('AD&D 2e sample');
      await dm.goTo('DM');
      await dm.choosePin();
      await dm.useRealDice();
      await takePregen(ann, await showCode(dm, 'Aldith'), 'Aldith');
      await takePregen(ben, (await showCode(dm, 'Brannoc')).reverse(), 'Brannoc');
      await expect.poll(() => camerasOn(ben)).toBe(0);
      const sheets = async (app: App) =>
        Object.entries(await storedTable(app)).flatMap(([key, value]) =>
          key.endsWith('/sheet/spells') ? [value] : [],
        );
      const [bens] = await sheets(ben);
      expect(bens.length).toBeGreaterThan(3);
      expect(await sheets(dm)).toContainEqual(bens);
    });

    await test.step('a drop on a player’s phone is rolled by the DM', async () => {
      await ben.openSheet('Brannoc');
      await ben.keypad(33, 'Damage');
      await expect(ben.page.getByRole('main')).toContainText('Down by 3');
      const drop = await showSheet(ben);
      await dm.lock();
      await dm.menu('Scan or import');
      await scan(dm, drop);
      await expect(dm.dialog).toContainText('Down by 3');
      await dm.tap('Update Brannoc');
      await dm.digits(PIN);
      await dm.dice(99, 99, 4);
      await dm.noDialog();
      await dm.goTo('DM');
      await expect(dm.card('Brannoc')).toContainText('Dies in 5 rounds');
      await dm.openSheet('Aldith');
      await dm.keypad(17, 'Damage');
      await dm.stored(/17 damage/);
    });

    const first = await test.step('the state goes back to both, in one code', async () => {
      const state = await showCode(dm, 'Table code');
      await takeWord(ann, state, 'Hit points 48 → 31');
      await takeWord(ben, state, 'State down by 3 → critical');
      await expect(ann.card('Aldith')).toContainText('31 / 48');
      await expect(ann.page.getByRole('article')).toHaveCount(1);
      await expect(ben.card('Brannoc')).toContainText('Critical');
      expect(JSON.stringify(await storedRows(ben.page))).not.toMatch(/roundsLeft|Countdown|salt/);

      await takeWord(ann, state, 'up to date with that code already');
      await ann.tap('Close');
      await ann.tap('Undo: Catch up');
      await expect(ann.card('Aldith')).toContainText('48 / 48');
      await ann.tap('Redo: Catch up');
      await expect(ann.card('Aldith')).toContainText('31 / 48');
      return state;
    });

    await test.step('a player’s sheet updates the DM’s, and an old code changes nothing', async () => {
      await ann.openSheet('Aldith');
      await ann.tap('Edit');
      await ann.fill({ 'Maximum hit points': 55 });
      await ann.stored(/maximum/);
      await closeDialogs(ann);
      const sheet = await showSheet(ann);
      await dm.menu('Scan or import');
      await scan(dm, sheet);
      await expect(dm.dialog).toContainText('Maximum hit points: 48 → 55');
      await dm.tap('Update Aldith');
      await expect(dm.card('Aldith')).toContainText('38 / 55');
      await expect(dm.page.getByRole('article')).toHaveCount(4);

      await dm.tap('Next round');
      await dm.stored('Next round');
      await takeWord(ann, await showCode(dm, 'Table code'), 'round 1 → Day 1 · round 2');
      await takeWord(ann, first, 'up to date with that code already');
    });

    await test.step('a backup, a wipe and a restore', async () => {
      const [table, log] = [await storedTable(dm), await dmLog(dm)];
      await dm.menu('Backups and files');
      const backup = await save(dm, 'Save a full backup');
      expect(backup.name).toMatch(/^AD&D 2e sample backup \d{4}-\d\d-\d\d\.json$/);
      await expect(dm.dialog).toContainText('Backed up today');

      const browser = await dm.page.context().newCDPSession(dm.page);
      await browser.send('Storage.clearDataForOrigin', {
        origin: new URL(site.url).origin,
        storageTypes: 'indexeddb,local_storage',
      });
      await dm.reopen();
      await expect(dm.button('Open the sheet')).toBeVisible();
      expect((await storedRows(dm.page)).parts).toEqual([]);

      await dm.tap(/^Scan or import/);
      await choose(dm, backup.buffer);
      await expect(dm.dialog).toContainText('It keeps its PIN');
      await expect(dm.dialog).not.toContainText(/Dies|countdown/i);
      await dm.tap('Make the new table');
      await expect(dm.card('Brannoc')).toContainText('Critical');
      expect(await storedTable(dm)).toEqual(table);
      await dm.unlock();
      await expect(dm.card('Brannoc')).toContainText('Dies in 4 rounds');
      expect(await dmLog(dm)).toEqual(log);
    });
  },
);
