// The migrations load on demand, in the middle of the browser's upgrade of the database.
import released from '../src/storage/fixtures/format-1.json' with { type: 'json' };
import { App } from './support/app';
import { putRows, storedRows } from './support/database';
import { expect, test } from './support/fixtures';
import { scriptWith } from './support/scripts';

test('a format 1 database opens, and is left whole if the migrations fail to load', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}icons/192.png`);
  await page.evaluate(
    () =>
      new Promise<void>((made) => {
        // Dexie stores its version times ten.
        const request = indexedDB.open('not-quite-dead', 10);
        request.onupgradeneeded = () => {
          const db = request.result;
          db.createObjectStore('heads', { keyPath: 'id' });
          db.createObjectStore('parts', { keyPath: ['tableId', 'key'] });
          const journal = db.createObjectStore('journal', { keyPath: ['tableId', 'seq'] });
          journal.createIndex('[tableId+shelf+seq]', ['tableId', 'shelf', 'seq']);
        };
        request.onsuccess = () => made(request.result.close());
      }),
  );
  for (const [store, rows] of Object.entries(released.stores)) await putRows(page, store, rows);
  const before = await storedRows(page);

  await page.route(scriptWith('upgradeDatabase:()'), (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole('alert').first()).toBeVisible();
  expect(await storedRows(page)).toEqual(before);

  await page.unrouteAll();
  await page.goto(`${site.url}#/t/${released.stores.heads[0].id}`);
  await page.reload();
  const app = new App(page, site.url);
  await expect(app.card('Edric')).toContainText(/35 \/ 52.*Prone/);
  await app.tap(/^Redo: Edric: Temporary hit points/);
  await expect(app.card('Edric')).toContainText('+4');
});
