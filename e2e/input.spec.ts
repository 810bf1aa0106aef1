import { expect, test } from './support/fixtures';
import { doubleTap } from './support/taps';

test('bad input for a new character gets a message beside its field', async ({ app }) => {
  const good = { Name: 'Aldith', 'Maximum hit points': '40', Constitution: '10' };
  for (const [label, text, message] of [
    ['Name', '  ', 'Enter a name.'],
    ['Name', 'x'.repeat(500), 'Use at most 60 characters.'],
    ['Constitution', '0', 'from 1 to 99.'],
    ['Constitution', '100', 'from 1 to 99.'],
    ['Maximum hit points', '1.5', 'from 1 to 9,999.'],
    ['Maximum hit points', '1e9', 'from 1 to 9,999.'],
  ]) {
    await app.fill({ ...good, [label]: text });
    await app.tap('Open the sheet');
    await expect(app.field(label)).toHaveAccessibleDescription(new RegExp(message));
    await expect(app.field(label)).toBeFocused();
  }
  await app.reopen();
  await expect(app.field('Name')).toBeEmpty();
});

test('an edit replaces the number, keeps the damage taken, and bad text changes nothing', async ({
  app,
}) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.keypad(15, 'Damage');
  await app.tap('Edit');
  await app.field('Maximum hit points').tap();
  await app.page.keyboard.type('23');
  await expect(app.field('Maximum hit points')).toHaveValue('23');

  await app.field('Constitution').tap();
  await app.page.keyboard.type('100', { delay: 50 });
  await expect(app.field('Constitution')).toHaveAccessibleDescription(/from 1 to 99/);
  await app.tap('Close');
  await app.stored('Edit Aldith’s maximum hit points');
  await app.reopen();
  await expect(app.card('Aldith')).toContainText('Con 14');
  await expect(app.card('Aldith')).toContainText('8 / 23');
});

test('the keypad refuses what is not a whole amount, and a minus sign never heals', async ({
  app,
}) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  const keypad = app.page.getByRole('group', { name: 'Keypad' });
  for (const typed of ['1.5', '-5', '1000000000', '0']) {
    await app.page.keyboard.type(`${typed}d`);
    await expect(keypad).toContainText('Enter a whole number from 1 to 9,999.');
    for (const _ of typed) await app.tap('Erase');
  }
  await expect(app.button('Nothing to undo')).toBeDisabled();

  await app.keypad(7, 'Temp');
  await app.digits(4);
  await app.button('Damage').dblclick();
  await expect(app.status).toContainText('40 / 40 hit points +3 temp');
});

test('a d20 of 21 is refused, and the round does not pass', async ({ app }) => {
  await app.dmTable('Kerrick', [['Brannoc', 30, 14]]);
  await app.more('Brannoc', 'Down by');
  await app.fill({ 'Points past 0': 4 });
  await app.tap('Drop');
  await app.noDialog();
  await app.tap('Next round');
  await app.fill({ 'Your d20': 21 });
  await app.tap('Enter');
  await expect(app.field('Your d20')).toHaveAccessibleDescription(/from 1 to 20/);
  await app.tap('Close');
  await app.stored('Brannoc: down by 4');
  await app.tap('Next round');
  await app.tap('Roll the rest');
  await expect(app.card('Brannoc')).toContainText('Con check');
});

test('a name that looks like markup stays text', async ({ app }) => {
  const name = '<img src=x onerror=alert(1)>';
  await app.tapFirstCharacter([name, 40, 14]);
  await app.keypad(1, 'Damage');
  await app.goTo('Log');
  await expect(app.page.getByRole('main')).toContainText(`${name}: 1 damage.`);
});

test('undo and redo keep their labels across a reload, and deleting can be undone', async ({
  app,
}) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.keypad(17, 'Damage');
  await app.tap('Edit');
  await app.tap('Delete Aldith');
  await app.stored('Delete Aldith');
  await app.reopen();
  await app.tap('Undo: Delete Aldith');
  await app.tap('Undo: Aldith: 17 damage');
  await expect(app.card('Aldith')).toContainText('40 / 40');
  await app.reopen();
  await app.tap('Redo: Aldith: 17 damage');
  await expect(app.card('Aldith')).toContainText('23 / 40');

  await app.menu('Table settings');
  await app.tap('Delete this table');
  await app.page.getByText('Deleted tables').click();
  await app.tap('Bring back Aldith’s table');
  await app.page.getByRole('link', { name: /^Aldith’s table/ }).click();
  await expect(app.card('Aldith')).toContainText('23 / 40');
});

test('Back closes what is open before it leaves the screen', async ({ app }) => {
  await app.firstCharacter(['Aldith', 40, 14]);
  await app.openSheet('Aldith');
  await app.tap('Conditions');
  await expect(app.dialog).toBeVisible();
  await app.page.goBack();
  await app.noDialog();
  await expect(app.status).toBeVisible();

  await app.tap('Edit');
  await app.tap('Close');
  await expect(app.button('Edit')).toBeFocused();
  await app.page.goBack();
  await expect(app.card('Aldith')).toBeVisible();
});

test('the second half of a double tap lands on nothing new', async ({ app }) => {
  await app.firstCharacter(['Aldith', 10, 14], 'D&D 3.5');
  await doubleTap(app.button('1'), () => expect(app.field('Amount')).toHaveText('1'));
  await doubleTap(app.button('Damage'), () =>
    expect(app.button(/^Anyone, in the open/)).toBeVisible(),
  );
  await app.choosePin();
  await app.unlock();
  await expect(app.page.getByRole('region', { name: 'Requests' })).toContainText('11 damage');
  await app.tap('Accept');
  await app.stored(/Accept/);
  await doubleTap(app.button('Next round'), () => app.stored('Next round'));
  await app.tap('Undo: Next round');
  await app.stored(/Accept/);
});
