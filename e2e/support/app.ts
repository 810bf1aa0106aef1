// The app as a person uses it: by the words on the screen.
import { expect, type Locator, type Page } from '@playwright/test';
import { newId } from '../../src/random';
import { PRESETS, startingRules } from '../../src/rules/options';
import { PRESET_DETAILS } from '../../src/rules/presets';
import { makePin } from '../../src/storage/pin';
import { addCharacter } from '../../src/table/commands/party';
import { changeScreen, chooseRoller } from '../../src/table/commands/setup';
import { sheetPath, tablePath } from '../../src/ui/state/paths';
import { seedTable } from './seed';

export const PIN = '2468';

export type Person = [name: string, maxHp: number, con: number];
type Name = string | RegExp;

const EDITION_NAMED = { 'AD&D 2e': 'adnd', 'AD&D 1e': 'adnd1', 'D&D 3.5': '3.5' } as const;
const PRESET_NAMED = {
  Combined: 'combined',
  Clark: 'clark',
  Kerrick: 'kerrick',
  'By the book, 3.5': 'book35',
  'By the book, AD&D': 'bookAdnd',
} as const;
type Edition = keyof typeof EDITION_NAMED;
type Preset = keyof typeof PRESET_NAMED;

const seat = ([name, maxHp, con]: Person, id = newId()) => addCharacter(id, { name, maxHp, con });

export class App {
  constructor(
    public page: Page,
    readonly url: string,
  ) {}

  static async visit(page: Page, url: string) {
    await page.goto(url);
    await expect(page.getByRole('button', { name: 'Start a table as its DM' })).toBeVisible();
    return new App(page, url);
  }

  /** The one visit that needs the server. The test must allow service workers. */
  static async install(page: Page, url: string) {
    await page.goto(url);
    await expect(page.getByText('Offline ready')).toBeVisible({ timeout: 30_000 });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return new App(page, url);
  }

  /** Whatever can be tapped now: the top dialog, or else the page. */
  get front() {
    return this.page.locator('body:not(:has(dialog)), dialog').last();
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get status() {
    return this.page.getByRole('region', { name: 'Hit points and condition' });
  }

  button(name: Name, within: Locator = this.front) {
    return within.getByRole('button', { name, exact: true });
  }

  field(label: Name) {
    return this.front.getByLabel(label, { exact: true });
  }

  /** Someone's card or row, or the tile of a foe in a group. */
  card(name: string) {
    const tile = this.page.getByRole('article').getByRole('listitem', { name, exact: true });
    return this.page.getByRole('article', { name, exact: true }).or(tile);
  }

  async tap(name: Name, within?: Locator) {
    await this.button(name, within).click();
  }

  async fill(fields: Record<string, string | number>) {
    for (const [label, value] of Object.entries(fields))
      await this.field(label).fill(String(value));
  }

  async pick(option: string) {
    await this.front.getByRole('radio', { name: option, exact: true }).check();
  }

  async noDialog() {
    await expect(this.page.locator('dialog')).toHaveCount(0);
  }

  /** Waits until the action with this label is the one that Undo would take back. */
  async stored(label: Name) {
    const name =
      typeof label === 'string' ? `Undo: ${label}` : new RegExp(`^Undo: .*${label.source}`);
    await expect(this.page.getByRole('button', { name, exact: true })).toBeVisible();
  }

  async goTo(tab: 'Table' | 'Dice' | 'Log' | 'DM') {
    await this.page
      .getByRole('navigation', { name: 'Screens' })
      .getByRole('link', { name: tab })
      .click();
  }

  async menu(item: string) {
    await this.goTo('Table');
    await this.tap('Menu');
    await this.tap(new RegExp(`^${item}`));
  }

  /** On the DM screen: one of the things in its menu, which lists them all at all times. */
  async task(name: string) {
    await this.tap('DM’s menu');
    await this.tap(name, this.page.getByRole('dialog', { name: 'DM’s menu' }));
  }

  async openSheet(name: string) {
    await this.goTo('Table');
    await this.card(name).getByRole('link', { name }).click();
    await expect(this.status).toBeVisible();
  }

  /** Closes the tab, and launches the app as its icon would. */
  async reopen() {
    const closing = this.page;
    this.page = await closing.context().newPage();
    await closing.close();
    await this.page.goto(this.url);
    await expect(this.page.getByRole('heading', { level: 1 }).first()).toBeVisible();
  }

  async secondTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new App(page, this.url);
  }

  async basics([name, maxHp, con]: Person) {
    await this.fill({ Name: name, 'Maximum hit points': maxHp, Constitution: con });
  }

  /** Goes to one of the app's addresses, with no reload. */
  async open(path: string) {
    await this.page.evaluate((hash) => void (location.hash = hash), path);
  }

  /** Seeds what `tapFirstCharacter` makes, and opens the sheet. */
  async firstCharacter(person: Person, edition: Edition = 'AD&D 2e') {
    const id = newId();
    const tableId = await seedTable(this.page, {
      name: `${person[0]}’s table`,
      rules: startingRules(EDITION_NAMED[edition]),
      setUp: [seat(person, id)],
    });
    await this.open(sheetPath(tableId, id));
    await expect(this.status).toBeVisible();
  }

  /** From the very first screen to the sheet. */
  async tapFirstCharacter(person: Person, edition: Edition = 'AD&D 2e') {
    await this.basics(person);
    await this.pick(edition);
    await this.tap('Open the sheet');
    await expect(this.status).toBeVisible();
  }

  async addCharacter(person: Person) {
    await this.goTo('Table');
    await this.tap('Add a character');
    await this.basics(person);
    await this.tap('Add to the table');
    await this.noDialog();
  }

  async choosePin() {
    await this.tap(/^The DM, on this device/);
    await this.fill({ 'New PIN': PIN, 'PIN again': PIN });
    await this.tap('Set the PIN');
    await this.noDialog();
  }

  /** Seeds what `tapDmTable` makes, and unlocks the DM screen. */
  async dmTable(preset: Preset, party: Person[], { realDice = true } = {}) {
    const tableId = await seedTable(this.page, {
      name: 'Saturday table',
      rules: PRESETS[PRESET_NAMED[preset]],
      actions: [
        chooseRoller('dm', makePin(PIN)),
        ...party.map((person) => seat(person)),
        ...(realDice ? [changeScreen({ realDice })] : []),
      ],
    });
    await this.open(tablePath(tableId, 'dm'));
    await this.typePin();
  }

  /** From the first screen to a table with a PIN, left on the DM screen. */
  async tapDmTable(preset: Preset, party: Person[], { realDice = true } = {}) {
    await this.tap('Start a table as its DM');
    await this.fill({ 'Table name': 'Saturday table' });
    await this.pick(PRESET_DETAILS[PRESET_NAMED[preset]].name);
    await this.tap('Start the table');
    await this.choosePin();
    for (const person of party) await this.addCharacter(person);
    if (realDice) await this.useRealDice();
    await this.goTo('DM');
  }

  async useRealDice() {
    await this.menu('Table settings');
    await this.page.getByRole('checkbox', { name: 'Real dice' }).check();
    await this.stored(/settings/);
  }

  async digits(digits: string | number) {
    for (const digit of String(digits)) await this.tap(digit);
  }

  async keypad(amount: number, kind: 'Damage' | 'Heal' | 'Temp') {
    await this.digits(amount);
    await this.tap(kind, this.front.getByRole('group', { name: 'Keypad' }));
  }

  async unlock() {
    await this.goTo('DM');
    await this.typePin();
  }

  /** At the DM's door. Keys cost far less than taps. */
  async typePin() {
    await expect(this.page.getByRole('group', { name: 'PIN' })).toBeVisible();
    await this.page.keyboard.type(PIN);
    await expect(this.page.getByText('DM ONLY')).toBeVisible();
    // The band is drawn before the screen under it has loaded.
    await expect(this.page.getByRole('heading', { level: 1 }).first()).toBeVisible();
  }

  async lock() {
    await this.tap('Lock');
    await expect(this.page.getByText('DM ONLY')).toBeHidden();
  }

  /** Types real dice, as the app asks for them. */
  async dice(...faces: number[]) {
    for (const face of faces) {
      const input = await this.page.getByLabel(/^Your d\d+$/).elementHandle();
      await input.fill(String(face));
      await input.press('Enter');
      await input.waitForElementState('hidden');
    }
  }

  /** On the DM screen: one of the things under a character's "More". */
  async more(name: string, item: string) {
    await this.tap(name, this.card(name));
    await this.tap(`More for ${name}`);
    await this.tap(new RegExp(`^${item}`));
  }

  /** With the Treat dialog open. */
  async source(name: string) {
    await expect(this.dialog).toHaveAccessibleName(/^(Treat|Heal) /);
    const row = this.button(new RegExp(`^${name}`));
    if (!(await row.isVisible())) await this.dialog.getByText('Other ways').click();
    await row.click();
  }

  async cure(source: string, points: number) {
    await this.source(source);
    await this.fill({ 'Total points': points });
    await this.tap(/^Heal ./);
  }

  async passTime(amount: number, unit: 'rounds' | 'hours' | 'days' | 'weeks' | 'years') {
    await this.tap('Pass time');
    await this.fill({ 'How many': amount });
    await this.front.getByRole('combobox', { name: 'Unit' }).selectOption(unit);
    await this.tap('Pass');
  }
}
