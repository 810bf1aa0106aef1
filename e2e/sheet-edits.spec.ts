import { newCharacter } from '../src/sheet/character';
import type { Sheet } from '../src/sheet/schema';
import { migrated } from '../src/storage/migrations/chain';
import firstFormat from './support/first-format-sheet.json' with { type: 'json' };
import { expect, test } from './support/fixtures';
import {
  choose,
  loadDice,
  openSample,
  plantSheet,
  roll,
  shows,
  storedSheet,
  tab,
} from './support/sheet';

/** The second format left a sheet as the first had it. */
function upgradedSheet() {
  const character = newCharacter('id', 0, { name: 'Corvin', maxHp: 22, con: 12 });
  const parcel = { setup: { rules: { edition: 'adnd' } }, who: { character, sheet: firstFormat } };
  return (migrated('parcel', parcel, 2) as { who: { sheet: Sheet } }).who.sheet;
}

test('a row opened by mistake leaves nothing, and a bad figure changes nothing', async ({
  app,
}) => {
  await app.firstCharacter(['Wyn', 9, 10]);
  await tab(app, 'Gear');
  await app.tap('Add item');
  await expect(app.field('Name')).toBeFocused();
  await app.fill({ Name: 'Rope' });
  await app.fill({ Quantity: '2.5' });
  await expect(app.dialog.getByRole('alert')).toContainText('Enter a whole number');
  await app.tap('Another');
  await expect(app.field('Name')).toHaveValue('');
  await app.tap('Done');
  await app.stored('Edit Wyn’s Rope');
  await expect(app.page.getByRole('listitem')).toHaveText(['Rope 20 lb−+']);
});

test('a sheet in the first stored format opens whole, and an edit leaves the rest alone', async ({
  app,
}) => {
  await app.firstCharacter(['Corvin', 22, 12]);
  await plantSheet(app, upgradedSheet());
  await app.openSheet('Corvin');
  await tab(app, 'Combat');
  await shows(app, 'Roll Dexterity check, 17');
  await tab(app, 'Skills');
  await shows(app, 'Roll Tumbling, 17', /^Short bow/);
  await roll(app, 'Open locks', 55, 'Open locks: passes');
  await tab(app, 'Gear');
  await shows(app, 'Use Potion of healing', /^Dagger ×\s3 .* 3\slb/);
  await app.tap('Spend coins');
  await app.fill({ 'How much': 8 });
  await app.tap('Spend');
  await app.stored('Corvin spends 8 gp');
  expect(await storedSheet(app)).toEqual({
    ...upgradedSheet(),
    coins: { ...firstFormat.coins, gp: 80 },
  });
});

test('a healer on their own phone spends a potion on a friend who is not on it', async ({
  app,
}) => {
  await app.firstCharacter(['Corvin', 22, 12]);
  await plantSheet(app, upgradedSheet());
  await app.openSheet('Corvin');
  await tab(app, 'Gear');
  await app.tap('Use Potion of healing');
  await choose(app, 'Patient', 'Someone not on this device');
  await loadDice(app, 3);
  await app.tap('Heal them');
  await expect(
    app.page.getByText('Potion of healing: 8 points, light grade. Tell them, or the DM.'),
  ).toBeVisible();
  await shows(app, 'Potion of healing 2d4+2 · 0.5 lb');
});

test('each tab opens at its top', async ({ app }) => {
  await openSample(app, 'D&D 3.5', 'Fenna');
  await tab(app, 'Skills');
  await app.button('Add feat').scrollIntoViewIfNeeded();
  await tab(app, 'Spells');
  await expect(app.button('Heal someone')).toBeInViewport();
});
