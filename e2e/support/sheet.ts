// A character's sheet, as a player uses it.
import { expect } from '@playwright/test';
import type { App } from './app';
import { putRows, storedRows } from './database';

export const TABS = ['Combat', 'Skills', 'Spells', 'Gear', 'Notes'] as const;
export type Tab = (typeof TABS)[number];
type Fields = Record<string, string | number>;

export async function tab(app: App, name: Tab | 'Health') {
  await app.page.getByRole('navigation', { name: 'Sheet' }).getByRole('link', { name }).click();
  const loaded = app.page.getByRole('region', {
    name: name === 'Health' ? 'Hit points and condition' : 'Last roll',
  });
  await loaded.waitFor({ state: 'attached' });
}

export async function close(app: App) {
  await app.tap('Close');
  await app.noDialog();
}

export async function choose(app: App, label: string, option: string) {
  await app.front
    .getByRole('combobox', { name: label, exact: true })
    .selectOption({ label: option });
}

/** Opens something, types in its fields and closes it. */
export async function edit(app: App, button: string | RegExp, fields: Fields) {
  await app.tap(button);
  await expect(app.dialog).toBeVisible();
  await app.fill(fields);
  await close(app);
}

export async function add(app: App, noun: string, fields: Fields) {
  await edit(app, `Add ${noun}`, fields);
  await expect(app.button(new RegExp(`^${fields.Name}`))).toBeVisible();
}

/** Counts every press of a finger, and the keyboard's Enter and Tab, as the page sees them. */
export async function countTaps({ page }: App) {
  const seen = { taps: 0, characters: 0 };
  await page.exposeFunction('count', (what: keyof typeof seen) => seen[what]++);
  await page.evaluate(`
    addEventListener('pointerdown', () => count('taps'), true);
    addEventListener('keydown', ({ key }) => count(key.length > 1 ? 'taps' : 'characters'), true);
  `);
  return seen;
}

/** Unlike `fill`, it taps any field that does not have the focus already. */
export async function type(app: App, fields: Fields) {
  for (const [label, text] of Object.entries(fields)) {
    const field = app.field(label);
    if (!(await field.evaluate((input) => input === document.activeElement))) await field.click();
    await app.page.keyboard.type(String(text));
  }
}

export async function addList(app: App, noun: string, text: string) {
  await app.tap(`Add ${noun}`);
  await type(app, { Name: text });
  await app.tap(/^Add \d+$/);
  await app.noDialog();
}

/** Expects a button for each, by its whole name. */
export async function shows(app: App, ...names: (string | RegExp)[]) {
  for (const name of names) await expect(app.button(name)).toBeVisible();
}

/** Loads the dice: every die from now until the page is closed shows this face. Ids stay random. */
export async function loadDice({ page }: App, face: number) {
  await page.evaluate((loaded) => {
    // A multiple of every die's sides.
    const span = 600;
    crypto.getRandomValues = <T>(words: T) => {
      (words as Uint32Array).fill(span * Math.floor(Math.random() * 7e6) + loaded - 1);
      return words;
    };
  }, face);
}

export async function roll(app: App, name: string, face: number, result: string) {
  await loadDice(app, face);
  await app.tap(new RegExp(`^Roll ${name},`));
  await expect(app.page.getByRole('region', { name: 'Last roll' })).toContainText(result);
}

export async function attack(app: App, weapon: string, face: number, result: string | RegExp) {
  await loadDice(app, face);
  await app.tap(new RegExp(`^Roll ${weapon} attack,`));
  await expect(app.page.getByRole('region', { name: 'Last attack' })).toContainText(result);
}

export async function openSample(app: App, edition: 'AD&D 2e' | 'D&D 3.5', name: string) {
  await app.tap(`${edition} sample`);
  await app.openSheet(name);
}

export async function enterClass(app: App, fields: Fields) {
  await app.tap('Edit');
  await app.tap('Add a class');
  await app.fill(fields);
  await close(app);
}

export async function everyTab(app: App, name: string) {
  await app.openSheet(name);
  const seen = [];
  for (const each of TABS) {
    await tab(app, each);
    seen.push(await app.page.getByRole('main').ariaSnapshot());
  }
  // Undo and a passing notice are no part of the sheet.
  return seen.map((text) => text.replace(/.*(Undo|Redo).*\n|- status[^]*/g, ''));
}

/** Replaces the stored sheet of a table's only character behind the app's back, and reopens it. */
export async function plantSheet(app: App, sheet: object) {
  const { parts } = await storedRows(app.page);
  const { tableId, key } = parts.find((part) => part.key.endsWith('/character'));
  const rows = Object.entries(sheet).map(([field, value]) => ({
    tableId,
    key: key.replace(/character$/, `sheet/${field}`),
    value,
  }));
  await putRows(app.page, 'parts', rows);
  await app.reopen();
}

/** The sheet of a table's only character, put together from its stored fields. */
export async function storedSheet(app: App) {
  const { parts } = await storedRows(app.page);
  const fields = parts.filter(({ key }) => key.includes('/sheet/'));
  return Object.fromEntries(fields.map(({ key, value }) => [key.split('/').at(-1), value]));
}

export async function conDamage(app: App, how: 'Take' | 'Remove', points: number) {
  await app.tap('Ability damage');
  await app.fill({ 'Constitution damage': points });
  await app.tap(how);
}
