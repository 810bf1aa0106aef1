// The screens that every table has. The fight, the sheet and hand-overs are audited in their own specs.
import { PIN, type App } from './support/app';
import { audit, overflowing } from './support/audit';
import { expect, test } from './support/fixtures';

const LONG = 'Brannoc Stonehelm-Featherstonehaugh of the Nine Bridges';

async function auditDialog(app: App, button: string | RegExp) {
  const depth = await app.page.locator('dialog').count();
  await app.tap(button);
  await expect(app.page.locator('dialog')).toHaveCount(depth + 1);
  await audit(app, String(button));
  await app.page.keyboard.press('Escape');
  await expect(app.button(button)).toBeFocused();
}

async function auditScreen(app: App, heading: string) {
  await expect(app.page.getByRole('heading', { name: heading, exact: true }).first()).toBeVisible();
  await audit(app, heading);
}

test('a player’s screens pass axe and fit, light and dark', { tag: '@slow' }, async ({ app }) => {
  test.slow();
  await app.tap('Open the sheet');
  await audit(app, 'the first screen, with messages');
  await auditDialog(app, 'Start a table as its DM');
  await auditDialog(app, /^Not ready for offline use/);
  await app.tapFirstCharacter([LONG, 30, 14]);
  await audit(app, 'a sheet');
  await auditDialog(app, 'Roll dice');
  await app.keypad(34, 'Damage');
  await auditScreen(app, 'Who rolls the dying dice?');
  await app.tap(/^The DM, elsewhere/);
  await app.noDialog();
  await auditDialog(app, 'Enter the DM’s word');
  await app.goTo('Table');
  await audit(app, 'the party');
  for (const button of ['Add a character', 'Menu', 'Pass time']) await auditDialog(app, button);
  await app.goTo('Log');
  await auditScreen(app, 'Day 1, 08:00');
  await app.goTo('DM');
  await auditScreen(app, 'Who rolls the dying dice?');
  await app.menu('This table’s rules');
  await auditScreen(app, 'Credits');
  await app.menu('All tables');
  await auditScreen(app, 'Start another');
  await app.page.goto(`${app.url}#/t/nowhere`);
  await auditScreen(app, 'No such table');
});

test(
  'the PIN, the settings and real dice pass axe and fit, light and dark',
  { tag: '@slow' },
  async ({ app }) => {
    test.slow();
    await app.dmTable('Combined', [[LONG, 30, 14]]);
    await app.menu('Table settings');
    for (const folded of ['Advanced', 'Sources of healing'])
      await app.page.getByText(folded, { exact: true }).click();
    await audit(app, 'the settings');
    for (const button of ['Change who rolls', 'Change the PIN']) await auditDialog(app, button);
    await app.lock();
    await app.openSheet(LONG);
    await app.keypad(33, 'Damage');
    await app.goTo('Table');
    await auditDialog(app, 'Next round');
    await app.goTo('DM');
    await auditScreen(app, 'DM screen');
    await auditDialog(app, 'Forgotten the PIN?');
    await app.digits(PIN);
    await auditScreen(app, 'Requests');
    await app.tap('Accept');
    await auditScreen(app, `${LONG}: First shock roll`);
    await app.dice(99, 99, 4);
    await app.goTo('Log');
    await auditScreen(app, 'Day 1, 08:00');
  },
);

for (const [name, width, height] of [
  ['a small phone', 320, 568],
  ['a phone on its side', 844, 390],
  ['a tablet', 820, 1180],
  ['a laptop', 1366, 768],
] as const) {
  test(`on ${name}, hit points and the keypad are both in view`, async ({ device }) => {
    const app = await device({ viewport: { width, height } });
    await app.tap('AD&D 2e sample');
    await app.openSheet('Brannoc');
    await expect(app.status.getByText('/ 30')).toBeInViewport({ ratio: 1 });
    for (const key of ['1', '0', 'Damage', 'Temp']) {
      await expect(app.button(key)).toBeInViewport({ ratio: 0.99 });
      const box = (await app.button(key).boundingBox())!;
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
    expect(await overflowing(app.page)).toEqual([]);
    await expect(app.card('Aldith')).toHaveCount(width >= 1024 ? 1 : 0);
  });
}

test('nothing hides under a notch or the home bar', async ({ app }) => {
  const cdp = await app.page.context().newCDPSession(app.page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await app.dmTable('Kerrick', [], { realDice: false });
  const top = async (text: string) =>
    (await app.page.getByText(text, { exact: true }).first().boundingBox())!.y;
  expect(await top('DM ONLY')).toBeGreaterThanOrEqual(47);
  // The band has cleared the notch, and the header must not make room for it again.
  expect((await app.button('Lock').boundingBox())!.y).toBeLessThan(100);
  await app.lock();
  expect(await top('Saturday table')).toBeGreaterThanOrEqual(47);
  const tab = (await app.page.getByRole('link', { name: 'Log' }).boundingBox())!;
  expect(tab.y + tab.height).toBeLessThanOrEqual(844 - 34);
});

test('a character is made, dropped and accepted by keyboard alone', async ({ device }) => {
  const app = await device({
    viewport: { width: 1366, height: 768 },
    isMobile: false,
    hasTouch: false,
  });
  const { keyboard } = app.page;
  async function press(target: ReturnType<App['button']>, key = 'Enter') {
    await expect(target).toBeVisible();
    for (
      let tabs = 0;
      !(await target.evaluate((element) => element === document.activeElement));
      tabs++
    ) {
      expect(tabs).toBeLessThan(80);
      await keyboard.press('Tab');
    }
    await keyboard.press(key);
  }
  const type = async (...texts: string[]) => {
    for (const [index, text] of texts.entries()) {
      await keyboard.type(text);
      await keyboard.press(index < texts.length - 1 ? 'Tab' : 'Enter');
    }
  };

  await press(app.field('Name'), 'B');
  await type('rannoc', '30', '14');
  await expect(app.status).toBeVisible();
  await keyboard.type('45d');
  await press(app.button(/^The DM, on this device/));
  await type(PIN, PIN);
  await expect(app.status).toContainText('waiting for the DM');
  await press(app.page.getByRole('link', { name: /^DM/ }));
  await expect(app.page.getByRole('group', { name: 'PIN' })).toBeVisible();
  await keyboard.type(PIN);
  await press(app.button('Accept'));
  await expect(app.card('Brannoc')).toContainText('Dead');
  await keyboard.press('Control+z');
  await expect(app.button('Accept')).toBeVisible();
});

test('screen readers hear of hit points and condition, and never of a hidden roll', async ({
  app,
}) => {
  const heard = app.page.getByRole('log', { name: 'Changes' });
  await app.dmTable('Kerrick', [['Brannoc', 30, 14]]);
  await app.openSheet('Brannoc');
  await app.keypad(33, 'Damage');
  const fall = 'Brannoc falls from 30 to 0 hit points and is unconscious.';
  await expect(heard).toHaveText(fall);
  await app.goTo('DM');
  await app.tap('Next round');
  await app.dice(1);
  await expect(app.card('Brannoc')).toContainText('Dead');
  await expect(heard).toHaveText(fall);
  await app.tap('Tell the table');
  await expect(heard).toHaveText('Brannoc is dead, says the DM.');
});

test('a dialog slides in only for those who have not asked for less motion', async ({ app }) => {
  await app.tap('Start a table as its DM');
  await expect(app.dialog).toHaveCSS('animation-name', 'none');
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(app.dialog).toHaveCSS('animation-name', 'rise');
});
