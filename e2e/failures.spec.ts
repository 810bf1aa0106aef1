// Whatever the browser throws, the screen has plain words and a way on.
import { expect, test } from './support/fixtures';
import { putRows, storedRows } from './support/database';

for (const [what, block] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    }),
  absent: () => Object.defineProperty(window, 'localStorage', { value: null }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota is exceeded.', 'QuotaExceededError');
    };
  },
})) {
  test(`with localStorage ${what}, it plays and launches on the list of tables`, async ({
    app,
  }) => {
    await app.page.context().addInitScript(block);
    await app.reopen();
    await app.tapFirstCharacter(['Aldith', 40, 10]);
    await app.keypad(3, 'Damage');
    await app.stored('Aldith: 3 damage');
    await app.reopen();
    await expect(app.page.getByText('Not ready for offline use yet')).toBeVisible();
    await app.page.getByRole('link', { name: /^Aldith/ }).click();
    await expect(app.page.getByText('37 / 40')).toBeVisible();
  });
}

test('a connection lost for good gets plain words and a button that reloads', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 10]);
  await app.page.evaluate(() => {
    IDBObjectStore.prototype.get = () => {
      throw new DOMException(
        'Connection to Indexed Database server lost. Refresh the page to try again',
        'UnknownError',
      );
    };
  });
  await app.keypad(3, 'Damage');
  await expect(app.page.getByRole('alert').getByRole('paragraph')).toHaveText(
    'Not saved. The browser has lost touch with its storage.',
  );
  await Promise.all([app.page.waitForEvent('load'), app.tap('Reload')]);
  await app.keypad(3, 'Damage');
  await expect(app.status).toContainText('37 / 40');
});

test('damaged data that breaks a screen shows no exception', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 10]);
  const { parts } = await storedRows(app.page);
  const health = parts.find(({ key }) => key.endsWith('/health'));
  await putRows(app.page, 'parts', [{ ...health, value: null }]);
  await app.page.reload();
  await expect(app.page.getByRole('alert')).toHaveText('Something went wrong in the app.');
  await expect(app.button('Make a rescue copy')).toBeVisible();
});

test('a browser that refuses all storage is named as the cause', async ({ app }) => {
  await app.page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Access to the Indexed Database API is denied.', 'SecurityError');
    };
  });
  await app.page.reload();
  await expect(app.page.getByRole('alert')).toContainText('does not let the app store anything');
});
