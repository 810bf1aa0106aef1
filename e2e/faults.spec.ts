// Nothing that the app has shown as done is lost, and nothing is half-written.
import { chromium, type BrowserContext } from '@playwright/test';
import type { RequestListener } from 'node:http';
import { build } from 'vite';
import { App } from './support/app';
import { LAUNCH, PHONE } from './support/browser';
import { storedRows } from './support/database';
import { save } from './support/exchange';
import { expect, test } from './support/fixtures';
import { files, serve } from './support/site';

const FULL = 9000;

async function shownHp({ status }: App) {
  return parseInt((await status.textContent()) ?? '');
}

/** Every hit here is of 1 point, so hit points, the journal and its counter must all agree. */
async function expectWhole(app: App) {
  const { heads, parts, journal } = await storedRows(app.page);
  const { hp } = parts.find(({ key }) => key.endsWith('/health')).value.vitals;
  expect(journal.map(({ healthLines }) => healthLines[0].text)).toEqual(
    Array.from(
      { length: FULL - hp },
      (_, index) => `Aldith falls from ${FULL - index} to ${FULL - index - 1} hit points.`,
    ),
  );
  expect(heads[0].lastSeq).toBe(FULL - hp);
  await expect(app.status).toContainText(`${hp} / ${FULL}`);
  return hp;
}

async function startWithOneHit(app: App) {
  await app.firstCharacter(['Aldith', FULL, 10]);
  await app.keypad(1, 'Damage');
  await app.stored('Aldith: 1 damage');
}

test(
  'a full disk says "Not saved", and keeps the old data whole',
  { tag: '@slow' },
  async ({ app }) => {
    const origin = new URL(app.url).origin;
    const cdp = await app.page.context().newCDPSession(app.page);
    // Chromium trusts its last look at the quota until that room is used up, so there is little to begin with.
    const { usage } = await cdp.send('Storage.getUsageAndQuota', { origin });
    await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 150_000 });
    await startWithOneHit(app);
    await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });

    const failure = app.page
      .getByRole('alert')
      .filter({ hasText: 'Not saved. This device’s storage is full.' });
    for (let hp = FULL - 2; !(await failure.isVisible()); hp--) {
      await app.page.keyboard.type('1d');
      await expect(app.status.getByText(`${hp} / ${FULL}`).or(failure)).toBeVisible();
    }
    const hp = await expectWhole(app);

    const other = await app.secondTab();
    await other.menu('Backups and files');
    const { buffer } = await save(other, 'Save a full backup');
    expect(buffer.toString()).toContain(`to ${hp} hit points`);

    await cdp.send('Storage.overrideQuotaForOrigin', { origin });
    // The amount is still on the keypad.
    await app.tap('Damage');
    await expect(failure).toBeHidden();
    expect(await expectWhole(app)).toBe(hp - 1);
  },
);

test('a dropped connection is reopened, and a write cut off midway leaves nothing', async ({
  app,
}) => {
  await startWithOneHit(app);
  const other = await app.secondTab();
  await app.page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...args) => {
      const request = open(...args);
      addEventListener('drop connections', () => request.result.close());
      return request;
    };
  });
  await app.page.reload();
  await expect(app.status).toBeVisible();
  // As iOS does in the background: the connection is gone, and nobody was told.
  await app.page.evaluate(() => dispatchEvent(new Event('drop connections')));
  await app.keypad(1, 'Damage');
  await expect(app.status).toContainText(`${FULL - 2} /`);
  await other.keypad(1, 'Damage');
  await expect(app.status).toContainText(`${FULL - 3} /`);

  await app.page.evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, ...args) {
      const request = put.value!.apply(this, args);
      if (this.name === 'parts')
        request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await app.keypad(1, 'Damage');
  await expect(app.page.getByRole('alert')).toContainText('Not saved.');
  expect(await expectWhole(app)).toBe(FULL - 3);
});

test('a failed save stays on show when the one queued behind it works', async ({ app }) => {
  await startWithOneHit(app);
  await app.page.evaluate(() => {
    const { add } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.add = function (this: IDBObjectStore, ...args) {
      Object.defineProperty(IDBObjectStore.prototype, 'add', add);
      const request = this.add(...args);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
    for (const key of '1d1d')
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(app.status).toContainText(`${FULL - 2} /`);
  await expect(app.page.getByRole('alert')).toContainText('Not saved.');
  await expectWhole(app);
});

test(
  'two tabs make 200 interleaved changes, and undo every one across reloads',
  { tag: '@slow' },
  async ({ app }) => {
    await app.firstCharacter(['Aldith', FULL, 10]);
    const tabs = [app, await app.secondTab()];
    await expect(tabs[1].status).toBeVisible();
    await Promise.all(tabs.map(({ page }) => page.keyboard.type('1d'.repeat(100))));
    for (const tab of tabs) await expect(tab.status).toContainText(`${FULL - 200} /`);
    await expectWhole(app);

    for (let undone = 1; undone <= 200; undone++) {
      const tab = tabs[Math.floor(undone / 10) % 2];
      if (undone % 50 === 0) await tab.page.reload();
      await tab.stored('Aldith: 1 damage');
      await tab.page.keyboard.press('Control+z');
      await expect(tab.status).toContainText(`${FULL - 200 + undone} /`);
    }
    await expect(app.button('Nothing to undo')).toBeDisabled();
  },
);

async function kill(context: BrowserContext, pids: number[]) {
  const gone = context.waitForEvent('close');
  for (const pid of pids) process.kill(pid, 'SIGKILL');
  await gone;
}

test(
  'a browser killed 20 times in mid-play keeps all that it had shown',
  { tag: '@slow' },
  async ({ site }, info) => {
    test.slow();
    const launch = () =>
      chromium.launchPersistentContext(info.outputPath('profile'), { ...LAUNCH, ...PHONE });
    let context = await launch();
    const first = await App.visit(await context.newPage(), site.url);
    await startWithOneHit(first);
    const sheet = first.page.url();
    await context.close();

    let shown = FULL - 1;
    for (let kills = 0; kills <= 20; kills++) {
      context = await launch();
      const app = new App(await context.newPage(), site.url);
      await app.page.goto(sheet);
      await expect(app.status).toBeVisible();
      const hp = await expectWhole(app);
      expect(hp).toBeLessThanOrEqual(shown);
      if (kills === 20) break;

      const cdp = await context.browser()!.newBrowserCDPSession();
      const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
      await app.page.evaluate(() => {
        let presses = 0;
        setInterval(
          () =>
            document.body.dispatchEvent(
              new KeyboardEvent('keydown', { key: '1d'[presses++ % 2], bubbles: true }),
            ),
          4,
        );
      });
      await expect.poll(() => shownHp(app), { intervals: [10] }).toBeLessThan(hp - kills);
      shown = await shownHp(app);
      await kill(
        context,
        processInfo.filter(({ type }) => type === 'browser').map(({ id }) => id),
      );
    }
    await context.close();
  },
);

test.describe('with the app stored', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'an update is only offered, and one that is cut off leaves the old version running',
    { tag: '@slow' },
    async ({ page }, info) => {
      const outDir = info.outputPath('next');
      await build({ logLevel: 'silent', build: { outDir, minify: false, emptyOutDir: true } });
      const next = files(outDir);
      let answer: RequestListener = files();
      const site = await serve((request, response) => answer(request, response));
      const app = await App.install(page, site.url);
      await startWithOneHit(app);
      const script = () => page.locator('script[src]').last().getAttribute('src');
      const old = await script();
      const checkForUpdate = () =>
        page.evaluate(async () => {
          const worker = (await (
            await navigator.serviceWorker.ready
          ).update()) as unknown as ServiceWorkerRegistration;
          const { installing } = worker;
          await new Promise((changed) => installing?.addEventListener('statechange', changed));
          return installing?.state;
        });

      let served = 0;
      answer = (request, response) =>
        ++served > 4 ? void request.destroy() : next(request, response);
      expect(await checkForUpdate()).toBe('redundant');
      await page.reload();
      await app.keypad(1, 'Damage');
      expect(await script()).toBe(old);

      answer = next;
      const other = await app.secondTab();
      await expect(other.status).toBeVisible();
      await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      for (const tab of [app, other])
        await expect(tab.button('Update now')).toBeVisible({ timeout: 30_000 });
      await app.keypad(1, 'Damage');
      await expect(app.status).toContainText(`${FULL - 3} /`);
      expect(await script()).toBe(old);

      await site.stop();
      await Promise.all([page.waitForEvent('load'), app.tap('Update now')]);
      expect(await script()).not.toBe(old);
      expect(await expectWhole(app)).toBe(FULL - 3);
      // The other tab was not reloaded, and its lazy screens still open.
      expect(await other.page.locator('script[src]').last().getAttribute('src')).toBe(old);
      await other.menu('This table’s rules');
      await expect(other.page.getByRole('heading', { name: 'Credits' })).toBeVisible();
    },
  );
});

test('an old tab does not write to a newer database', async ({ app }) => {
  await startWithOneHit(app);
  const before = await storedRows(app.page);
  await app.page.evaluate(
    () =>
      new Promise<void>((upgraded) => {
        const request = indexedDB.open('not-quite-dead', 990);
        request.onsuccess = () => upgraded(request.result.close());
      }),
  );
  await app.keypad(1, 'Damage');
  await expect(app.page.getByRole('alert')).toContainText(
    'A newer version of the app has upgraded your data.',
  );
  await app.page.reload();
  await expect(app.page.getByRole('alert').first()).toContainText('A newer version');
  expect(await storedRows(app.page)).toEqual(before);
});
