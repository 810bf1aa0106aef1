// Small screens, keyboards that cover the page, and work that takes a while.
import { PRESETS } from '../src/rules/options';
import { take } from '../src/table/commands/actions';
import { addCharacter } from '../src/table/commands/party';
import { chooseRoller } from '../src/table/commands/setup';
import { sheetPath, tablePath } from '../src/ui/state/paths';
import { expect, test } from './support/fixtures';
import { seedTable } from './support/seed';

const NAME = 'Brannoc Ironfist of the Northern Marches';
const WHOLE = { ratio: 1 };

for (const preset of ['book35', 'bookAdnd'] as const)
  test(`on a small phone, a countdown and the keypad are both in view (${preset})`, async ({
    app,
  }) => {
    const classes = [
      { name: 'Fighter', level: 4, experience: 0 },
      { name: 'Cleric', level: 3, experience: 0 },
    ];
    const id = await seedTable(app.page, {
      name: 'Table',
      rules: PRESETS[preset],
      setUp: [addCharacter('b', { name: NAME, maxHp: 20, con: 12, classes })],
      actions: [chooseRoller('open'), take('b', { kind: 'damage', amount: 27 })],
    });
    await app.open(sheetPath(id, 'b'));
    for (const [width, height] of [
      [360, 640],
      [360, 660],
      [375, 667],
      [360, 560],
      [320, 568],
      [390, 844],
    ]) {
      await app.page.setViewportSize({ width, height });
      await expect(app.status).toBeVisible();
      for (const each of [
        app.status.getByText(/^Dies in/),
        app.button('Damage'),
        app.button('Heal'),
      ])
        await expect.soft(each, `${width} by ${height}`).toBeInViewport(WHOLE);
    }
  });

test('a dialog’s field and button stay above a keyboard that lies over the page', async ({
  app,
}) => {
  await app.firstCharacter(['Aldith', 40, 10]);
  await app.goTo('Table');
  await app.tap('Add a character');
  await app.field('Constitution').focus();
  await app.page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 420 });
    visualViewport!.dispatchEvent(new Event('resize'));
  });
  for (const each of [app.field('Constitution'), app.button('Add to the table')]) {
    await expect(each).toBeInViewport({ ratio: 0.95 });
    await expect
      .poll(async () => each.evaluate((element) => element.getBoundingClientRect().bottom))
      .toBeLessThanOrEqual(421);
  }
});

test('fifty sheets show that they are being laid out, and then all print', async ({ app }) => {
  const seats = Array.from({ length: 50 }, (_, at) =>
    addCharacter(`c${at}`, { name: `Hero ${at}`, maxHp: 9, con: 9 }),
  );
  await app.open(
    tablePath(await seedTable(app.page, { name: 'Hall', rules: PRESETS.kerrick, setUp: seats })),
  );
  await app.tap('Menu');
  const working = app.page.getByRole('progressbar', { name: 'Working' });
  const shown = app.page.evaluate(
    () =>
      new Promise((seen) =>
        new MutationObserver(() => {
          if (document.querySelector('[aria-label^=Print] [role=progressbar]'))
            seen(document.querySelectorAll('.paper article').length);
        }).observe(document.body, { childList: true, subtree: true }),
      ),
  );
  await app.tap(/^Print every sheet/);
  expect(await shown).toBeLessThan(50);
  await expect(app.button('Print')).toBeVisible({ timeout: 60_000 });
  await expect(working).toBeHidden();
  await expect(app.page.locator('.paper article')).toHaveCount(50);
});
