import type { Page } from '@playwright/test';
import type { App } from './support/app';
import { storedRows } from './support/database';
import { planCare } from './support/fight';
import { expect, test } from './support/fixtures';
import { choose, close, tab } from './support/sheet';

const SENTENCE = 'Owes the miller 5 gold.';
const TOO_MUCH = 'and so on '.repeat(2001);

const notes = (app: App) => app.front.getByRole('textbox', { name: /^(DM’s )?notes$/i });
const warning = (app: App) => app.front.getByRole('alert').filter({ hasText: /^Use at most/ });
const notice = (app: App) => app.page.getByRole('alert').filter({ hasText: 'was not kept' });
const storedText = async (page: Page) => JSON.stringify((await storedRows(page)).parts);

/** Makes every save wait, as on a slow phone. @returns A function that lets them through. */
async function holdSaves(page: Page) {
  const gate = await page.evaluateHandle(
    () =>
      new Promise<{ open: boolean }>((holding) => {
        const state = { open: false };
        const opening = indexedDB.open('not-quite-dead');
        opening.onsuccess = () => {
          const heads = opening.result.transaction('heads', 'readwrite').objectStore('heads');
          const spin = () => !state.open && heads.count().addEventListener('success', spin);
          spin();
          holding(state);
        };
      }),
  );
  return () => gate.evaluate((state) => (state.open = true));
}

function hide(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    Reflect.deleteProperty(document, 'hidden');
  });
}

async function typeIn(app: App, label: string, text: string) {
  await app.field(label).tap();
  await app.page.keyboard.type(text);
}

test('notes survive a paste that is too long, with the warning in view', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await tab(app, 'Notes');
  await typeIn(app, 'Notes', SENTENCE);
  await app.page.keyboard.insertText(TOO_MUCH);
  await expect(warning(app)).toBeInViewport({ ratio: 1 });
  // In front of the sentence, where cutting the text to fit would lose it.
  await notes(app).fill(TOO_MUCH + SENTENCE);
  await app.goTo('Table');
  await expect(notice(app)).toContainText('Notes: some typing was not kept. Use at most 20,000');
  await app.openSheet('Aldith');
  await tab(app, 'Notes');
  await expect(notes(app)).toHaveValue(SENTENCE);
});

test('a new row keeps as much of its name and its note as fits, and says so', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14], 'D&D 3.5');
  await tab(app, 'Skills');
  await app.tap('Add feat');
  await expect(app.field('Name')).toBeFocused();
  await app.page.keyboard.insertText('n'.repeat(69));
  await app.fill({ Notes: 'x'.repeat(195) });
  await app.page.keyboard.type('y'.repeat(25));
  await expect(warning(app)).toHaveCount(2);
  await app.page.keyboard.press('Escape');
  await expect(notice(app)).toBeVisible();
  await expect(app.button(`${'n'.repeat(60)} ${'x'.repeat(195)}yyyyy`)).toBeVisible();
});

test('an erased name and a bad number put back what was there, and say so', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.tap('Edit');
  await app.field('Name').press('End');
  for (const _ of 'Aldith') await app.page.keyboard.press('Backspace');
  await typeIn(app, 'Constitution', '100');
  await close(app);
  await expect(notice(app)).toContainText('Constitution: some typing was not kept.');
  await app.reopen();
  await expect(app.card('Aldith')).toContainText('Con 14');
});

test('bad text does not pass to the row that moves up into its place', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await tab(app, 'Notes');
  const injuries = app.field('Lasting injury');
  for (const [index, injury] of ['A limp', 'A scar'].entries()) {
    await app.tap('Add a lasting injury');
    await injuries.nth(index).fill(injury);
  }
  await injuries.first().fill('x'.repeat(201));
  await app.tap('Remove the injury A limp');
  await expect(injuries).toHaveCount(1);
  await expect(injuries).toHaveValue('A scar');
});

test('words that could not be saved stay in their field', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await tab(app, 'Notes');
  await app.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.fill({ Notes: SENTENCE });
  await notes(app).blur();
  await expect(notes(app)).toHaveAccessibleDescription('This is not saved.');
  await expect(notes(app)).toHaveValue(SENTENCE);
});

test('hiding the page stores the DM’s last keys before it locks, and tells players nothing', async ({
  app,
}) => {
  await app.dmTable('Combined', [['Brannoc', 30, 14]], { realDice: false });
  await app.task('Notes');
  const release = await holdSaves(app.page);
  await typeIn(app, 'DM’s notes', SENTENCE);
  await app.page.keyboard.insertText(TOO_MUCH);
  await expect(warning(app)).toBeInViewport({ ratio: 1 });
  await hide(app.page);
  await expect(app.page.getByText('DM ONLY')).toBeHidden();
  await release();
  await expect.poll(() => storedText(app.page)).toContain(SENTENCE);
  // Looked at once, since a notice passes by itself.
  expect(await app.page.getByRole('alert').count()).toBe(0);
  await app.unlock();
  await app.task('Notes');
  await expect(notes(app)).toHaveValue(SENTENCE);
});

test('the browser asks before it closes a page whose last keys are not yet stored', async ({
  app,
}) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await tab(app, 'Notes');
  const release = await holdSaves(app.page);
  await typeIn(app, 'Notes', SENTENCE);
  const asked = app.page.waitForEvent('dialog');
  await app.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await release();
  await expect.poll(() => storedText(app.page)).toContain(SENTENCE);
  const closed = app.page.waitForEvent('close');
  app.page.on('dialog', (dialog) => void dialog.dismiss());
  await app.page.close({ runBeforeUnload: true });
  await closed;
});

test('a selection dragged out of a dialog does not close it', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.goTo('Table');
  await app.tap('Add a character');
  await app.fill({ Name: 'Brannoc' });
  await app.field('Name').hover();
  await app.page.mouse.down();
  await app.page.mouse.move(5, 5);
  await app.page.mouse.up();
  await expect(app.field('Name')).toHaveValue('Brannoc');
  await app.page.touchscreen.tap(300, 60);
  await app.noDialog();
});

test('a duration and its unit go to one condition, as one step of undo', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.tap('Conditions');
  await app.tap('Confused');
  await app.fill({ 'Confused lasts': 2 });
  await app.tap('Blinded');
  await app.field('Blinded lasts').pressSequentially('12');
  await expect(app.front.getByText('Blinded 12 rounds')).toBeVisible();
  await choose(app, 'Blinded lasts: unit', 'hours');
  await app.tap('Prone');
  await expect(app.field('Prone lasts')).toBeEmpty();
  await expect(app.front.getByRole('listitem').getByRole('paragraph')).toHaveText([
    'Confused 2 rounds',
    'Blinded 12 hours Attacks −4 · Armor Class −4',
    'Prone Armor Class −4 · no Dex bonus to AC',
  ]);
  await close(app);
  await app.tap('Undo: Aldith: Prone');
  await app.tap('Undo: Change Blinded');
  await app.tap('Undo: Aldith: Blinded');
  await app.stored('Change Confused');
});

test('a care plan reopens as it is stored, even when its source is gone', async ({ app }) => {
  async function openSources() {
    await app.menu('Table settings');
    await app.page.getByText('Sources of healing').click();
  }
  await app.dmTable('Combined', [['Brannoc', 30, 14]], { realDice: false });
  await openSources();
  await app.fill({ 'A new source': 'Troll salve', 'Its dice': '2d4' });
  await app.tap('Add the source');
  await app.goTo('DM');
  await app.tap('Brannoc', app.card('Brannoc'));
  await app.keypad(5, 'Damage');
  await app.task('Recovery');
  await planCare(app, 'Brannoc', 'Troll salve', '3');
  await openSources();
  await app.tap('Remove Troll salve');
  await app.goTo('DM');
  await app.more('Brannoc', 'Care plan');
  await expect(app.dialog.getByRole('option', { selected: true })).toHaveText('Troll salve');
});
