// A module pasted behind the screen.
import { choose } from './support/exchange';
import { expect, test } from './support/fixtures';
import { paste, pregen } from './support/paste';
import { expectAlike, mainScreens, capture, type Surface } from './support/twins';

const moduleWith = (secret: string, villain: string) =>
  `${secret}\n${pregen('Aldith')}\n${secret}\n\n${villain}: Male human Wiz9; AC 14; hp 31; Con 12; AL NE`;

test(
  'players get the same from two modules with other secrets, and a lock closes the preview',
  { tag: '@slow' },
  async ({ device }) => {
    const surfaces: Record<string, Surface> = {};
    for (const [villain, secret] of Object.entries({
      Vex: 'The mayor is a vampire.',
      Morcant: 'Her warhammer is cursed, and she does not know it.',
    })) {
      const app = await device();
      const { page } = app;
      const group = (name: string) => app.dialog.getByRole('list', { name });
      await app.dmTable('Kerrick', [], { realDice: false });
      await app.menu('Scan or import');
      await choose(app, moduleWith(secret, villain));
      await expect(group('What players will see')).toContainText('Aldith');
      await expect(group('What only the DM will see')).toContainText(secret);
      await expect(group('What only the DM will see')).toContainText(villain);
      await page.evaluate(() => dispatchEvent(new Event('pagehide')));
      await expect(page.getByText('DM ONLY')).toBeHidden();
      await expect(app.button('Menu')).toBeVisible();
      const locked = await capture(app);
      await app.noDialog();

      await app.unlock();
      await app.menu('Scan or import');
      await paste(app.dialog.getByRole('textbox'), moduleWith(secret, villain));
      await app.tap('Add 1 character and 1 group of foes');
      await app.noDialog();
      await app.lock();
      await app.openSheet('Aldith');
      const seen: Surface = { locked };
      for (const tab of ['Gear', 'Notes']) {
        await page.getByRole('link', { name: tab }).click();
        await expect(
          tab === 'Gear'
            ? page.getByText('Banded mail').first()
            : page.getByRole('textbox', { name: 'Notes' }),
        ).toBeVisible();
        seen[tab] = await capture(app);
      }
      surfaces[villain] = { ...seen, ...(await mainScreens(app, 'Aldith')) };
    }
    expectAlike(surfaces);
  },
);
