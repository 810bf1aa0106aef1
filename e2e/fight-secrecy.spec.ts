// Twin tables, of which only one has had a DM at work behind the screen.
import type { App } from './support/app';
import {
  addFoes,
  details,
  endTurn,
  opened,
  FIVE,
  hit,
  nextRound,
  planCare,
  typeInitiative,
} from './support/fight';
import { expect, test } from './support/fixtures';
import { captureDialog, expectAlike, mainScreens } from './support/twins';

async function seen(app: App) {
  await app.lock();
  await expect(app.page.getByRole('list', { name: 'Initiative order' })).toBeVisible();
  const surface = await mainScreens(app, 'Corvin');
  await app.openSheet('Corvin');
  surface.forecast = await captureDialog(app, /^Heals/);
  expect(surface.forecast).toContain('With no magic');
  return surface;
}

test(
  'foes, their places, secret rolls, odds, forecasts, care, notes and a failed raising show players nothing',
  { tag: '@slow' },
  async ({ device }) => {
    const party = [FIVE[0], FIVE[2]];
    const quiet = await device();
    await quiet.dmTable('Combined', party);
    await typeInitiative(quiet, { Corvin: 1, Aldith: 3 });
    await hit(quiet, 'Aldith', 9);
    await hit(quiet, 'Corvin', 26, 99, 99, 6);
    await nextRound(quiet, 2);

    const busy = await device();
    await busy.dmTable('Combined', party);
    await addFoes(busy, '2 ogres, 4d8+11');
    await typeInitiative(busy, { Corvin: 1, Ogres: 2, Aldith: 3 });
    await busy.task('Several');
    for (const target of ['Aldith saved, for half', 'All the foes']) await busy.tap(target);
    await busy.keypad(19, 'Damage');
    await busy.noDialog();
    await hit(busy, 'Corvin', 26, 99, 99, 1);
    await opened(busy, 'Corvin', (corvin) => corvin.getByText('What would help').click());
    await endTurn(busy, 'Corvin');
    await busy.more('Corvin', 'Raise Dead');
    await busy.tap('Cast Raise Dead');
    await busy.dice(100);
    await busy.tap('Done');
    await details(busy, 'Corvin', '100 against 85, failed');
    await busy.task('Notes');
    await busy.fill({ 'DM’s notes': 'The ogres have a key' });
    await busy.stored(/notes/);
    await busy.tap('Close');
    await busy.task('Recovery');
    await planCare(busy, 'Aldith', 'Cure Light Wounds', '1d8');
    await busy.tap('Back');
    await busy.tap('Roll in secret');
    await busy.tap('Poison');
    await busy.stored('Roll Poison');
    await busy.tap('Close');
    await busy.tap('Ogres');
    await busy.tap('Morale');
    await busy.dice(4, 5);
    await busy.stored(/morale/);
    await busy.tap('Close');
    await nextRound(busy, 2);
    await busy.goTo('Dice');
    await busy.fill({ Dice: 'd%' });
    await busy.tap('Roll');
    await busy.stored('Roll d%');

    expectAlike({ quiet: await seen(quiet), busy: await seen(busy) });
  },
);
