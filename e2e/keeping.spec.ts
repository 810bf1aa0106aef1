// Staying alive: persistent storage, reminders, bringing back, rescue, and secrets in what leaves.
import { PIN, type App } from './support/app';
import { audit } from './support/audit';
import { storedRows } from './support/database';
import { choose, closeDialogs, fixture, save, typeIn } from './support/exchange';
import { expect, test } from './support/fixtures';
import { capture, expectAlike, type Surface } from './support/twins';

const DAY = 86_400_000;

async function restore(app: App, backup: string) {
  await app.tap(/^Scan or import/);
  await choose(app, backup);
  await expect(app.button('Make the new table')).toBeVisible();
  const preview = await capture(app);
  await app.tap('Make the new table');
  await app.tap('Keep it');
  return preview;
}

test('the browser is asked to keep data once there is some, and its answer is in view', async ({
  app,
}) => {
  await app.page.context().addInitScript(() => {
    // A new tab is blank at first, and has no storage.
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = 'yes';
      return localStorage.getItem('granted') !== null;
    };
  });
  await app.reopen();
  await expect(app.page.locator('html')).not.toHaveAttribute('data-asked');
  await app.tapFirstCharacter(['Aldith', 48, 16]);
  await expect(app.page.locator('html')).toHaveAttribute('data-asked');

  await app.goTo('Table');
  await app.tap(/^Never backed up, and this browser may clear its data/);
  await expect(app.dialog).toContainText('Never backed up');
  await expect(app.dialog).toContainText('Add to Home Screen');
  await app.page.evaluate(() => localStorage.setItem('granted', 'yes'));
  await app.tap('Ask the browser again');
  await expect(app.dialog).toContainText('Your data is protected here');
  await closeDialogs(app);
  await app.menu('All tables');
  await expect(app.button(/^Your data is protected here/)).toBeVisible();
  await audit(app, 'the list of tables');
});

test('an old backup brings a reminder, but never in a fight', async ({ app }) => {
  await app.firstCharacter(['Aldith', 48, 16]);
  await app.menu('Backups and files');
  await save(app, 'Save a full backup');
  await app.page.context().clock.setFixedTime(Date.now() + 9 * DAY);
  await app.reopen();
  const reminder = app.button(/^Backed up 9 days ago.*Time for a backup/);
  await expect(reminder).toBeVisible();
  await audit(app, 'the reminder');
  await app.tap('Next round');
  await expect(reminder).toBeHidden();
  await app.menu('All tables');
  await expect(app.page.getByRole('link', { name: /time for a backup/ })).toBeVisible();
});

test('a deleted character and a deleted table are brought back', async ({ app }) => {
  await restore(app, await fixture('backup.json'));
  await app.unlock();
  await app.openSheet('Brannoc');
  await app.tap('Edit');
  await app.tap(/^Delete/);
  await app.stored('Delete Brannoc');
  await app.menu('Table settings');
  await app.tap('Delete this table');
  await app.page.getByText('Deleted tables').click();
  await app.tap(/^Bring back/);
  await app.page.getByRole('link', { name: /Aldith, Corvin/ }).click();

  await app.menu('Deleted characters');
  await app.tap('Enter the PIN to bring someone back');
  await app.digits(PIN);
  await expect(app.button('Bring back Brannoc')).toBeVisible();
  await audit(app, 'deleted characters');
  await app.tap('Bring back Brannoc');
  await expect(app.card('Brannoc')).toContainText('23 / 30');
});

test('a table that will not open is left alone, and rescued with and without the PIN', async ({
  app,
}) => {
  await restore(app, await fixture('backup.json'));
  await app.page.evaluate(async () => {
    const opening = indexedDB.open('not-quite-dead');
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction('parts', 'readwrite');
    transaction.objectStore('parts').delete([location.hash.split('/')[2], 'Aldith/health']);
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  });
  const { parts, journal } = await storedRows(app.page);
  await app.page.reload();
  await app.tap('Try again');
  await app.tap('Make a rescue copy');
  await app.tap('Rescue the players’ copy');
  await expect(app.page.getByText('Could not be read: Aldith’s current hit points.')).toBeVisible();
  await app.tap('Rescue the players’ copy');
  await expect(app.field('Aldith’s hit points now')).toHaveAttribute('aria-invalid', 'true');
  await app.fill({ 'Aldith’s hit points now': 17 });
  const copy = (await save(app, 'Rescue the players’ copy')).buffer.toString();
  expect(copy).not.toMatch(/wererat|Ogre|roundsLeft|Countdown|salt/);
  await audit(app, 'the rescue');

  await app.field(/^PIN of/).fill('1111');
  await app.tap('Rescue everything');
  await expect(app.page.getByText('Wrong PIN.')).toBeVisible();
  await app.field(/^PIN of/).fill(PIN);
  expect((await save(app, 'Rescue everything')).buffer.toString()).toContain('wererat');
  expect(await storedRows(app.page)).toMatchObject({ parts, journal });

  await app.tap('Back');
  await app.tap(/^Scan or import/);
  await choose(app, copy);
  await app.tap('Make a second table');
  await expect(app.card('Brannoc')).toContainText('23 / 30');
  await expect(app.card('Aldith')).toContainText('17 / 48');
});

test(
  'twin tables give players the same files, codes, previews and backup signs',
  { tag: '@slow' },
  async ({ device }) => {
    const alive = JSON.parse(await fixture('backup.json'));
    const dead = structuredClone(alive);
    Object.assign(dead.table, { dmNotes: '', fight: { ...dead.table.fight, foes: [] } });
    dead.table.members.Corvin.health.vitals.state = { kind: 'dead' };
    dead.table.members.Corvin.secrets.lastRoll = null;
    dead.log = dead.log.filter(({ visible }: { visible: boolean }) => visible);
    const cured = JSON.parse(await fixture('character.json'));
    cured.who.character.originId = 'Corvin';

    const twins: Record<string, Surface> = {};
    for (const [name, backup] of Object.entries({ alive, dead })) {
      const app = await device();
      await app.page.clock.setFixedTime('2026-03-20T12:00:00Z');
      // A code names the table that made it by a random id, which the twins must share.
      await app.page.evaluate(() => {
        let next = 1;
        crypto.getRandomValues = (array) =>
          Object.assign(
            array!,
            Array.from(array as Uint32Array, () => 7919 * next++),
          );
      });
      const seen: Surface = { preview: await restore(app, JSON.stringify(backup)) };
      await app.unlock();
      await app.tap('Go to the DM screen');
      await expect(app.card('Corvin')).toContainText(name === 'dead' ? 'Dead' : 'Dies in');
      if (name === 'dead') {
        await app.menu('Backups and files');
        for (const button of ['Save a full backup', 'Players’ copy']) await save(app, button);
        await closeDialogs(app);
      }
      await app.lock();

      await app.tap('Menu');
      await expect(app.button(/^Backups and files/)).toBeVisible();
      seen.menu = await capture(app);
      await app.tap(/^Reset for the next slot/);
      await expect(app.dialog).toHaveAccessibleName('Reset for the next slot');
      seen.reset = await capture(app);
      await app.tap('Close');
      await app.menu('Show a code');
      for (const code of [/^Table code/, /^Corvin/]) {
        await app.tap(code);
        await app.page.evaluate(() => {
          navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'));
        });
        await app.tap('Copy as text');
        seen[String(code)] = await app.dialog.getByRole('textbox').inputValue();
        await app.tap('Close');
      }
      await closeDialogs(app);

      await app.menu('Scan or import');
      await typeIn(app, JSON.stringify(cured));

      await expect(app.button('Enter the PIN to take this')).toBeVisible();
      seen.arrival = await capture(app);
      await closeDialogs(app);

      await app.menu('Backups and files');
      await expect(app.dialog).toContainText('No players’ copy saved');
      seen.backups = await capture(app);
      for (const button of ['Players’ copy', 'Roster (CSV)']) {
        const file = await save(app, button);
        seen[button] = file.name + file.buffer.toString();
      }
      twins[name] = seen;
    }
    expectAlike(twins);
  },
);
