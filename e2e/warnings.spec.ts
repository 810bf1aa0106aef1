// What the screen says before and after the worst happens.
import { PRESETS } from '../src/rules/options';
import { rounds } from '../src/sheet/effects/templates';
import { makePin } from '../src/storage/pin';
import { take } from '../src/table/commands/actions';
import { addCharacter } from '../src/table/commands/party';
import { chooseRoller } from '../src/table/commands/setup';
import { setState } from '../src/table/commands/truth';
import { begin } from '../src/table/effects/testing/moves';
import { tablePath } from '../src/ui/state/paths';
import { PIN } from './support/app';
import { expect, test } from './support/fixtures';
import { seedTable } from './support/seed';

const classes = [{ name: 'Barbarian', level: 8, experience: 0 }];
const ulf = addCharacter('ulf', { name: 'Ulf', maxHp: 80, con: 14, classes });
const withPin = chooseRoller('dm', makePin(PIN));

test('the DM hears that a rage’s end kills, and of a waiting drop; players only that it may', async ({
  app,
}) => {
  const id = await seedTable(app.page, {
    name: 'Saturday table',
    rules: PRESETS.kerrick,
    actions: [
      withPin,
      ulf,
      addCharacter('ann', { name: 'Ann', maxHp: 9, con: 10 }),
      begin('ulf', 'Barbarian rage'),
      setState('ulf', { kind: 'stable', waited: 0 }, 0),
    ],
  });
  await app.open(tablePath(id));
  await expect(app.card('Ulf')).toContainText('May die when Barbarian rage ends');
  await app.openSheet('Ann');
  await app.keypad(12, 'Damage');
  await app.unlock();
  await expect(app.page.getByRole('main')).toContainText('Ann will be dying.');
  await app.tap('Go to the DM screen');
  await expect(app.card('Ulf')).toContainText('Dies when Barbarian rage ends');
  await app.tap('Ulf', app.card('Ulf'));
  await app.tap('End Barbarian rage');
  await expect(app.dialog).toHaveAccessibleName('Ulf dies if Barbarian rage ends');
});

test('poison that runs out is told to the players, and waits above every screen for the DM', async ({
  app,
}) => {
  const poison = begin('ulf', 'Poisoned', 1, { duration: rounds(1, '3.5') });
  const actions = [withPin, ulf, poison];
  await app.open(
    tablePath(await seedTable(app.page, { name: 'T', rules: PRESETS.kerrick, actions })),
  );
  await app.tap('Next round');
  await expect(app.page.getByRole('alert')).toHaveText('Poisoned has run out on Ulf. Tell the DM.');
  await app.unlock();
  await app.goTo('Log');
  await expect(app.page.getByRole('list', { name: 'Reminders' })).toContainText('Ulf, Poisoned');
});

test('a Hebrew name keeps to the left of its figures in the log', async ({ app }) => {
  const id = await seedTable(app.page, {
    name: 'Saturday table',
    rules: PRESETS.kerrick,
    setUp: [addCharacter('sarah', { name: 'שרה', maxHp: 40, con: 10 })],
    actions: [take('sarah', { kind: 'damage', amount: 17 })],
  });
  await app.open(tablePath(id, 'log'));
  const [name, amount] = await app.page.getByText(/17 damage/).evaluate(({ firstChild }) =>
    ['ש', '1'].map((letter) => {
      const range = new Range();
      const at = firstChild!.textContent!.indexOf(letter);
      range.setStart(firstChild!, at);
      range.setEnd(firstChild!, at + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(name).toBeLessThan(amount);
});
