// What stands is kept, and what is put away can be told apart and brought back.
import { audit } from './support/audit';
import { addFoes, FIVE, hit, typeInitiative } from './support/fight';
import { expect, test } from './support/fixtures';

test('a latecomer is given initiative alone, and a fresh roll is still there', async ({ app }) => {
  await app.dmTable('Kerrick', FIVE.slice(0, 2), { realDice: false });
  await addFoes(app, 'Wolf, 9');
  await typeInitiative(app, { Aldith: 35, Brannoc: 30, Wolf: 32 });
  await hit(app, 'Wolf', 9);
  await app.addCharacter(FIVE[2]);
  await app.goTo('DM');
  await app.task('Initiative');
  await app.tap('Type or roll again');
  await expect(app.field('Aldith')).toHaveValue('35');
  await expect(app.field('Corvin')).toHaveValue('');
  await audit(app, 'initiative for a latecomer');
  await app.tap('Roll the rest');
  await app.noDialog();
  await app.goTo('Log');
  await expect(app.page.getByText(/Aldith 35, Wolf 32, Brannoc 30, Corvin \d+\./)).toBeVisible();

  await app.goTo('DM');
  await app.task('Initiative');
  await app.tap('Type or roll again');
  await app.tap(/^Clear all/);
  await app.tap('Roll for everyone');
  await app.noDialog();
  await app.task('Initiative');
  await app.tap('Type or roll again');
  expect(Number(await app.field('Aldith').inputValue())).toBeLessThanOrEqual(20);
});

test('two ogres are saved beside four', async ({ app }) => {
  await app.dmTable('Kerrick', [], { realDice: false });
  await app.task('Foes');
  for (const count of [4, 2]) {
    await app.fill({ Who: `${count} ogres, 29` });
    await app.tap('Save the group');
    await expect(app.button(new RegExp(`^${count} × Ogre`))).toBeVisible();
  }
  await app.tap(/^Forget 2 × Ogre/);
  await expect(app.button(/^\d × Ogre/)).toHaveText([/^4/]);
});

test('an archived table says so, and can be brought back', async ({ app }) => {
  const band = app.page.getByRole('complementary', { name: 'Archived' });
  const links = app.page.getByRole('link', { name: /^Saturday table/ });
  await app.dmTable('Kerrick', [FIVE[1]], { realDice: false });
  await app.lock();
  await app.goTo('DM');
  await app.tap('Forgotten the PIN?');
  await expect(app.dialog).toContainText(/stays behind.*foes.*notes/);
  await app.tap('Make the new table');
  await app.choosePin();
  await expect(band).toBeHidden();

  await app.menu('All tables');
  await app.page.getByText('Archived tables').click();
  await audit(app, 'the archived tables');
  await links.last().click();
  await expect(band).toBeVisible();
  await audit(app, 'an archived table');
  await app.tap('Bring back', band);
  await expect(band).toBeHidden();
  await app.unlock();
  await app.menu('All tables');
  await expect(links).toHaveCount(2);
  await expect(app.page.getByText('Archived tables')).toBeHidden();
});

test('two deleted tables of one name are told apart', async ({ app }) => {
  for (const rounds of [1, 0]) {
    await app.tap('AD&D 2e sample');
    if (rounds > 0) {
      await app.tap('Next round');
      await app.stored('Next round');
    }
    await app.menu('Table settings');
    await app.tap('Delete this table');
  }
  await app.page.getByText('Deleted tables').click();
  await expect(app.button(/^Bring back/)).toHaveCount(2);
  await audit(app, 'the deleted tables');
  await app.tap(/^Bring back/, app.page.getByRole('group', { name: /round 2 · added/ }));
  await app.page.getByRole('link', { name: /Aldith/ }).click();
  await expect(app.page.locator('header')).toContainText('round 2');
});
