// Twin tables that differ only in hidden facts, each on a phone of its own.
import type { App } from './support/app';
import { expect, test } from './support/fixtures';
import { capture, captureDialog, expectAlike, mainScreens, type Surface } from './support/twins';
import { details } from './support/fight';

const NAME = 'Brannoc';

interface Twin {
  /** The player's blow. */
  damage: number;
  /** Real dice: for the blow, and for each of two rounds. */
  dice: [blow: number[], first: number[], second: number[]];
  /** What the DM then does unseen. */
  unseen?: (app: App) => Promise<void>;
  /** What the DM's card must say, so that the twins are known to differ. */
  truth: string | RegExp;
}

async function spare(app: App, ...dice: number[]) {
  await app.tap('Spare…');
  await app.tap('Lost an eye');
  await app.tap('Spare');
  await app.dice(...dice);
  await app.noDialog();
}

async function changeDie(app: App) {
  await app.goTo('Dice');
  await app.tap('d20');
  await app.tap('Roll');
  await app.stored(/Roll/);
  await app.goTo('DM');
  await app.tap(NAME, app.card(NAME));
  await app.tap(/^Change the die/);
  await app.fill({ 'The d20 shows': 19 });
  await app.tap('Change');
  await app.stored(/Change/);
  await app.tap('Close');
}

const TWINS = {
  Kerrick: {
    stable: { damage: 30, dice: [[], [], []], truth: 'Stable' },
    'dying, no failures': { damage: 33, dice: [[], [9], [10]], truth: /Dying.*no change/ },
    'dying, two failures': { damage: 44, dice: [[], [2], [3]], truth: /Dying.*failed/ },
    dead: { damage: 45, dice: [[], [], []], truth: 'Dead' },
    spared: { damage: 35, dice: [[], [5], [1]], unseen: spare, truth: /Stable.*Lost an eye/ },
    'a changed die': {
      damage: 35,
      dice: [[], [5], [1]],
      unseen: changeDie,
      truth: /Stable.*19 \+ 2/,
    },
  },
  Combined: {
    'a long countdown': { damage: 33, dice: [[99, 99, 6], [], []], truth: 'Dies in 5 rounds' },
    'a short countdown': { damage: 33, dice: [[80, 70, 2], [], []], truth: 'Dies in 1 round' },
    dead: { damage: 33, dice: [[99, 99, 1], [], []], truth: 'Dead' },
    spared: {
      damage: 33,
      dice: [[99, 99, 1], [], []],
      unseen: (app) => spare(app, 3),
      truth: 'Critical, stabilized',
    },
  },
  'By the book, 3.5': {
    stable: { damage: 33, dice: [[], [10], []], truth: 'Stable' },
    dead: { damage: 39, dice: [[], [11], []], truth: 'Dead' },
  },
  'By the book, AD&D': {
    dying: { damage: 33, dice: [[], [], []], truth: 'Dying' },
    dead: { damage: 39, dice: [[], [], []], truth: 'Dead' },
  },
} satisfies Record<string, Record<string, Twin>>;

async function playOut(
  app: App,
  preset: keyof typeof TWINS,
  { damage, dice, unseen, truth }: Twin,
) {
  await app.dmTable(preset, [
    [NAME, 30, 14],
    ['Aldith', 48, 16],
  ]);
  await app.lock();
  await app.openSheet(NAME);
  await app.keypad(damage, 'Damage');
  await expect(app.status).toContainText('waiting for the DM');
  await app.unlock();
  await app.tap('Accept');
  await app.dice(...dice[0]);
  await app.stored(/Accept/);
  for (const round of [2, 3]) {
    await app.task('Next round');
    await app.dice(...dice[round - 1]);
    await expect(app.page.getByRole('main')).toContainText(`Round ${round}`);
  }
  await unseen?.(app);
  await details(app, NAME, truth);
}

async function sheetScreens(app: App): Promise<Surface> {
  await app.openSheet(NAME);
  const seen: Surface = {};
  for (const button of [/^Heals/, 'Treat', 'Conditions', 'Edit'])
    seen[String(button)] = await captureDialog(app, button);
  // A pretend cure must not tell a player whether their friend is alive.
  await app.digits(9);
  seen.preview = await capture(app);
  await app.tap('Heal');
  await app.tap(/^Cure Critical Wounds/);
  await app.noDialog();
  seen.request = await capture(app);
  await app.tap('Take back');
  await app.stored(/taken back/);
  seen.takenBack = await capture(app);
  return seen;
}

async function otherScreens(app: App): Promise<Surface> {
  const seen: Surface = {};
  await app.goTo('Table');
  seen.nextRound = await captureDialog(app, 'Next round');
  await app.goTo('Dice');
  await expect(app.field('Dice')).toBeVisible();
  seen.dice = await capture(app);
  for (const [item, heading] of [
    ['This table’s rules', 'Rules'],
    ['Table settings', 'Table settings'],
    ['All tables', 'Not Quite Dead'],
  ]) {
    await app.menu(item);
    await expect(app.page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    seen[item] = await capture(app);
  }
  await app.page.getByRole('link', { name: /^Saturday table/ }).click();
  // Or the next address may be drawn first, which puts a tab's attributes in another order.
  await expect(app.card(NAME)).toBeVisible();
  return seen;
}

/** Every way of coming at the table but the PIN. It starts on the unlocked DM screen. */
async function everythingPlayersGet(app: App): Promise<Surface> {
  const { page } = app;
  const door = async (tab: App) => {
    await expect(tab.page.getByRole('group', { name: 'PIN' })).toBeVisible();
    return capture(tab);
  };
  const prefixed = (prefix: string, surface: Surface) =>
    Object.fromEntries(Object.entries(surface).map(([key, value]) => [`${prefix} ${key}`, value]));
  const dmAddress = page.url();

  const tab = await app.secondTab();
  const seen: Surface = {
    'second tab': await door(tab),
    ...prefixed('second tab', await mainScreens(tab, NAME)),
  };
  await tab.page.close();

  await app.lock();
  seen.locked = await capture(app);
  seen.history = await page.evaluate(
    () => `${history.length} ${Object.keys(localStorage).sort().join()}`,
  );
  await page.goBack();
  seen.back = await door(app);
  Object.assign(
    seen,
    await mainScreens(app, NAME),
    await sheetScreens(app),
    await otherScreens(app),
  );

  await page.goto(dmAddress);
  seen['typed address'] = await door(app);
  await app.unlock();
  await page.reload();
  seen.reload = await door(app);
  return { ...seen, ...prefixed('reloaded', await mainScreens(app, NAME)) };
}

async function compare(
  device: () => Promise<App>,
  preset: keyof typeof TWINS,
  twins: Record<string, Twin>,
) {
  const surfaces: Record<string, Surface> = {};
  for (const [name, twin] of Object.entries(twins)) {
    const app = await device();
    await playOut(app, preset, twin);
    surfaces[name] = await everythingPlayersGet(app);
    await app.page.close();
  }
  expect(surfaces.dead.party).toContain(preset === 'Combined' ? 'Critical' : 'Unconscious');
  expectAlike(surfaces);
}

test(
  'players get the same whether their friend is dying or dead',
  { tag: '@slow' },
  async ({ device }) => {
    const { 'a long countdown': dying, dead } = TWINS.Combined;
    await compare(device, 'Combined', { dying, dead });
  },
);

for (const preset of Object.keys(TWINS) as (keyof typeof TWINS)[]) {
  test(`${preset}: players get the same from every twin`, { tag: '@slow' }, async ({ device }) => {
    test.slow();
    await compare(device, preset, TWINS[preset]);
  });
}
