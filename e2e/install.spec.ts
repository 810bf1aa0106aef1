import { chromium } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { App } from './support/app';
import { LAUNCH, PHONE } from './support/browser';
import { expect, test } from './support/fixtures';
import { DIST, files, serve } from './support/site';

test.describe('once it is stored', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it runs from a sub-path of a static host, offline too', async ({ page }) => {
    const dist = files();
    const site = await serve((request, response) => {
      if (!request.url?.startsWith('/games/nqd/')) return void response.writeHead(404).end();
      request.url = request.url.slice('/games/nqd'.length);
      dist(request, response);
    });
    const app = await App.install(page, `${site.url}games/nqd/`);
    await site.stop();
    await app.reopen();
    await app.tapFirstCharacter(['Aldith', 40, 10]);
    await app.menu('This table’s rules');
    await expect(app.page.getByRole('heading', { name: 'Credits' })).toBeVisible();
    const fonts = await app.page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter(({ status }) => status === 'loaded')
        .map(({ family }) => family),
    );
    expect(fonts).toEqual(expect.arrayContaining(['Inter', 'Alegreya']));
  });

  test('every file of the app is there offline', async ({ app }) => {
    const paths = readdirSync(DIST, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll(sep, '/'))
      // The browser itself keeps the worker, and shows the screenshots only before installing.
      .filter((path) => path.includes('.') && !/^(sw\.js|screenshots\/)/.test(path));
    expect(paths).toContain('index.html');
    const missing = await app.page.evaluate(async (all) => {
      const answers = await Promise.allSettled(all.map((path) => fetch(path)));
      return all.filter((_, index) => answers[index].status === 'rejected');
    }, paths);
    expect(missing).toEqual([]);
  });
});

test('the manifest’s pictures are real, at the sizes it states', async ({ page, site }) => {
  await page.goto(site.url);
  const found = await page.evaluate(async () => {
    const address = (rel: string) =>
      document.querySelector<HTMLLinkElement>(`link[rel=${rel}]`)!.href;
    const manifest = await (await fetch(address('manifest'))).json();
    const pictures = [
      ...manifest.icons,
      ...manifest.screenshots,
      { src: address('apple-touch-icon'), sizes: '180x180' },
    ];
    return Promise.all(
      pictures.map(async ({ src, sizes, purpose }) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return { stated: sizes, real: `${width}x${height}`, purpose };
      }),
    );
  });
  for (const { stated, real } of found) expect(real).toBe(stated);
  expect(found.map(({ real }) => real)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  expect(found.map(({ purpose }) => purpose)).toContain('maskable');
});

test('its policy lets the page talk to its own origin alone', async ({ page, site }) => {
  let reached = 0;
  const other = await serve((_, response) => void response.end(String(++reached)));
  await page.goto(site.url);
  const sent = await page.evaluate(
    (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
    other.url,
  );
  await other.stop();
  expect([sent, reached]).toEqual([false, 0]);
});

test('on plain HTTP it says what will not work, and still plays with a PIN', async ({ site }) => {
  // Any name but localhost makes an insecure page, though it is still this test's own server.
  const args = [
    ...LAUNCH.args,
    '--no-proxy-server',
    '--host-resolver-rules=MAP table.test 127.0.0.1',
  ];
  const browser = await chromium.launch({ ...LAUNCH, args });
  const app = new App(await browser.newPage(PHONE), site.url.replace('127.0.0.1', 'table.test'));
  await app.page.goto(app.url);
  await app.tap(/^No offline use on plain HTTP/);
  await expect(app.dialog).toContainText('cannot be installed or opened offline');
  await app.tap('Close');
  await app.tapDmTable('Kerrick', [['Brannoc', 30, 14]], { realDice: false });
  await app.lock();
  await app.unlock();
  await browser.close();
});
