import { PRESETS, type Rules } from '../src/rules/options';
import { take } from '../src/table/commands/actions';
import { addCharacter } from '../src/table/commands/party';
import { chooseRoller } from '../src/table/commands/setup';
import { setState } from '../src/table/commands/truth';
import { begin } from '../src/table/effects/testing/moves';
import type { Command } from '../src/table/play';
import type { App } from './support/app';
import { expect, test } from './support/fixtures';
import { seedTable } from './support/seed';

async function openTable(app: App, rules: Rules, actions: Command[]) {
  const setUp = [
    addCharacter('elric', { name: 'Elric', maxHp: 36, con: 12 }),
    addCharacter('aldith', { name: 'Aldith', maxHp: 48, con: 16 }),
    chooseRoller('open'),
  ];
  await app.open(`/t/${await seedTable(app.page, { name: 'Open table', rules, setUp, actions })}`);
}

test('Recovery counts bleeding and regeneration, and Pass time warns first', async ({ app }) => {
  await openTable(app, PRESETS.combined, [
    take('elric', { kind: 'damage', amount: 10 }),
    begin('elric', 'Bleeding'),
    take('aldith', { kind: 'damage', amount: 30 }),
    begin('aldith', 'Regeneration'),
  ]);
  await app.goTo('DM');
  await app.task('Recovery');
  await expect(app.card('Elric')).toContainText('Drops in 26 rounds');
  await expect(app.card('Aldith')).toContainText('Whole in 6 rounds');
  await expect(app.page.getByRole('img', { name: /over the next 6 rounds/ })).toBeVisible();
  await app.tap('1 hour');
  await expect(app.dialog).toContainText('With Bleeding, Elric drops in 26 rounds');
});

test('in the open, the card and Treat go by the truth, and an undone roll is struck out', async ({
  app,
}) => {
  await openTable(app, PRESETS.combined, [
    setState(
      'aldith',
      { kind: 'critical', stabilized: false, roundsLeft: 6, lastRollSpent: true },
      -1,
    ),
    begin('aldith', 'Bleeding'),
    setState('elric', { kind: 'serious', stabilized: false, waited: 0 }, -3),
    take('elric', { kind: 'firstAid', success: true }),
  ]);
  await expect(app.card('Aldith')).toContainText('Dies in 3 rounds');
  await app.tap('Treat Aldith');
  await expect(app.button(/^Cure Serious Wounds/)).toBeVisible();
  await expect(app.button(/^First aid/)).toBeHidden();
  await app.page.keyboard.press('Escape');
  await app.tap(/^Undo/);
  await app.goTo('Log');
  const undone = app.page.getByRole('listitem').filter({ hasText: 'Days to mend' });
  await expect(undone).toHaveCSS('text-decoration-line', 'line-through');
});
