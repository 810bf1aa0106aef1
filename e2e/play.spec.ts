// The ways to play, offline and with typed dice. The app is closed and reopened along the way.
import { PIN } from './support/app';
import { expect, test } from './support/fixtures';
import { details, treat } from './support/fight';

test('every card and sheet shows the healing rate, with its working', async ({ app }) => {
  await app.tapFirstCharacter(['Aldith', 40, 10]);
  await expect(app.button(/^Heals ¾ a day 40 ÷ 56 = ¾ a day/)).toBeVisible();
  await app.addCharacter(['Dunna', 4, 10]);
  await app.reopen();
  await app.addCharacter(['Grim', 40, 18]);

  await expect(app.card('Aldith')).toContainText('heals ¾ a day');
  await expect(app.card('Dunna')).toContainText('heals ½ a week');
  await expect(app.card('Grim')).toContainText('heals 1¼ a day');
  await app.openSheet('Grim');
  await app.tap(/^Heals 1¼ a day/);
  await expect(app.dialog).toContainText('56 − 3 × 8 = 32');
  await expect(app.dialog).toContainText('40 ÷ 32 = 1¼ a day');
});

test(
  'Kerrick: two hidden failures, a halved cure, and a death that waits to be told',
  { tag: '@slow' },
  async ({ app }) => {
    const brannoc = () => app.card('Brannoc');
    await app.tapFirstCharacter(['Brannoc', 30, 14], 'D&D 3.5');
    await app.keypad(44, 'Damage');
    await app.choosePin();
    await expect(app.status).toContainText('Down: waiting for the DM');
    await app.reopen();

    await app.unlock();
    await app.useRealDice();
    await app.goTo('DM');
    await expect(app.page.getByRole('region', { name: 'Requests' })).toContainText(
      '44 damage, to −14',
    );
    await app.tap('Accept');
    await expect(brannoc()).toContainText('Dying');
    await app.tap('Next round');
    await app.dice(5);
    await details(app, 'Brannoc', 'Con check: 5 + 2 = 7, failed');
    await app.reopen();

    await app.tap('Next round');
    await app.digits(PIN);
    await app.tap('Pass the round');
    await app.dice(7);
    await expect(brannoc().getByRole('img', { name: '2 of 3 failures' })).toBeVisible();
    await app.lock();
    await expect(brannoc()).toContainText('Unconscious');
    await expect(app.page.locator('body')).not.toContainText(/Dying|fail|Con check/);

    await app.openSheet('Brannoc');
    await app.keypad(13, 'Heal');
    await app.tap(/^Cure Light Wounds/);
    await expect(app.status).toContainText('Cure Light Wounds (13): waiting for the DM');
    await app.unlock();
    await app.tap('Accept');
    await app.stored(/Accept/);
    await app.reopen();
    await expect(brannoc()).toContainText('6 / 30');
    await expect(brannoc()).toContainText('Staggered · 10 rounds');

    await app.openSheet('Brannoc');
    await app.keypad(21, 'Damage');
    await app.unlock();
    await app.tap('Accept');
    await expect(brannoc()).toContainText('Dead');
    await app.reopen();
    await expect(brannoc()).toContainText('Unconscious');
    await app.goTo('Log');
    await expect(app.page.getByRole('main')).toContainText('is unconscious');
    await expect(app.page.getByRole('main')).not.toContainText(/dead|21/i);

    await app.unlock();
    await app.tap('Tell the table');
    await app.stored(/Tell the table/);
    await app.lock();
    await expect(brannoc()).toContainText('Dead');
  },
);

test(
  'Combined: from a critical wound, through serious and fair, to full health',
  { tag: '@slow' },
  async ({ app }) => {
    const aldith = () => app.card('Aldith');
    await app.tapDmTable('Combined', [['Aldith', 40, 10]]);
    await app.lock();
    await app.openSheet('Aldith');
    await app.keypad(43, 'Damage');
    await app.unlock();
    await app.tap('Accept');
    await app.dice(41, 41, 4);
    await details(app, 'Aldith', 'Second shock roll: 41 against 70 − 30 = 40, failed');
    await expect(aldith()).toContainText('Dies in 5 rounds');

    await treat(app, 'Aldith');
    await app.cure('Cure Light Wounds', 8);
    await app.stored('Aldith: Cure Light Wounds (8)');
    await expect(aldith()).toContainText('−3 / 40');
    await expect(aldith()).toContainText('Dies in 5 rounds');
    await app.reopen();
    await expect(aldith()).toContainText('Critical');

    await app.unlock();
    await treat(app, 'Aldith');
    await app.cure('Cure Serious Wounds', 12);
    await app.dice(1);
    await expect(aldith()).toContainText('Critical, stabilized');
    await expect(aldith()).toContainText('Serious in 6 days');
    await app.passTime(6, 'days');
    await app.dice(2);
    await expect(aldith()).toContainText('Fair in 7 days');
    await app.reopen();
    await expect(aldith()).toContainText('Serious, stabilized');

    await app.unlock();
    await app.passTime(1, 'weeks');
    await details(app, 'Aldith', 'Players see “Down, fair”');
    await app.passTime(6, 'days');
    await expect(aldith()).toContainText('1 / 40');
    await expect(aldith()).toContainText('Staggered · 10 rounds');
    await app.passTime(51, 'days');
    await expect(aldith()).toContainText('39 / 40');
    await app.passTime(1, 'days');
    await expect(aldith()).toContainText('40 / 40');
  },
);

test('a player’s own phone rolls nothing, and takes the DM’s word', async ({ app }) => {
  await app.tapFirstCharacter(['Corvin', 22, 14]);
  await app.keypad(26, 'Damage');
  await app.tap(/^The DM, elsewhere/);
  await expect(app.page.getByRole('region', { name: 'For the DM' })).toContainText(
    'Down by 4, Con 14',
  );
  await app.reopen();
  await app.passTime(3, 'days');
  await app.stored('Pass 3 days');
  await expect(app.card('Corvin')).toContainText(/3 days with no word.*Down by 4, Con 14/);

  await app.openSheet('Corvin');
  await app.tap('Enter the DM’s word');
  await app.pick('Serious');
  await app.tap('Enter');
  await expect(app.status).toContainText('−4 / 22');
  await expect(app.status).toContainText('Serious');
  await app.reopen();

  await app.openSheet('Corvin');
  await app.tap('Enter the DM’s word');
  await app.front.getByRole('checkbox', { name: 'Stabilized' }).check();
  await app.tap('Enter');
  await expect(app.status).toContainText('Serious, stabilized');
  // Reopened, it holds the last word, and entering that again changes nothing.
  await app.tap('Enter the DM’s word');
  await expect(app.front.getByRole('checkbox', { name: 'Stabilized' })).toBeChecked();
  await app.tap('Enter');
  await app.noDialog();
  await expect(app.status).toContainText(/−4 \/ 22.*Serious, stabilized/);

  await app.tap('Enter the DM’s word');
  await app.pick('Awake');
  await app.fill({ 'Hit points': 7 });
  await app.tap('Enter');
  await expect(app.status).toContainText('7 / 22');
  await expect(app.status).toContainText('Staggered · 10 rounds');
  await app.tap('End the stagger');
  await expect(app.status).toContainText('Up');
  await app.goTo('Log');
  await expect(app.page.getByRole('main')).toContainText('The DM’s word on Corvin: serious.');
  await expect(app.page.getByRole('main')).not.toContainText('shock');
});

test('in the open, there is no PIN and every die is in view', async ({ app }) => {
  await app.tapFirstCharacter(['Solo', 10, 14], 'D&D 3.5');
  await app.goTo('DM');
  await app.tap(/^Anyone, in the open/);
  await app.stored('Choose who rolls');
  await app.useRealDice();
  await app.openSheet('Solo');
  await app.keypad(12, 'Damage');
  await expect(app.status).toContainText('Dying');
  await app.reopen();
  await app.tap('Next round');
  await app.dice(1);
  await expect(app.card('Solo')).toContainText('Dead');
  await app.goTo('Log');
  await expect(app.page.getByRole('main')).toContainText('Con check: natural 1, dead');
});
