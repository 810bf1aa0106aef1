// One convention slot, from paste to reset, as a DM and two players' phones see it.
import type { App } from './support/app';
import { audit } from './support/audit';
import { closeDialogs, holdUp, photograph, scan, showCode } from './support/exchange';
import { expectTile, inRound, summary } from './support/fight';
import { expect, test } from './support/fixtures';
import { FOES, paste, pregen } from './support/paste';

const HROLF = 'Hrolf Ironhand-Skullsplitter';
const BARBARIAN = `${HROLF}: Male half-orc Bbn5; HD 5d12+10; hp 48; Init +1; AC 16, touch 11, flat-footed 15; SV Fort +6, Ref +2, Will +1; Str 18, Dex 13, Con 14, Int 8, Wis 10, Cha 8.`;
const WIZARD = `Corvin: Male elf Wiz5; HD 5d4; hp 14; Init +3; AC 13, touch 13, flat-footed 10; SV Fort +1, Ref +4, Will +5; Str 8, Dex 16, Con 10, Int 18, Wis 12, Cha 10.
Spells Prepared: 3rd—fireball, slow.`;
const PARTY = [...['Aldith', 'Dunna', 'Elric', 'Fenna'].map(pregen), BARBARIAN, WIZARD];
const READ = { timeout: 60_000 };

const openTab = ({ page }: App, name: string) => page.getByRole('link', { name }).click();
const forTheDm = ({ page }: App) => page.getByRole('region', { name: 'For the DM' });
const forAFriend = ({ page }: App) => page.getByRole('region', { name: 'For a friend' });

async function show(from: App, to: App, card = forTheDm(from)) {
  await from.tap('Show the code', card);
  await expect(from.dialog.getByRole('img')).toBeInViewport({ ratio: 1 });
  await holdUp(to, await photograph(from));
  await from.tap('Close');
}

async function tell(dm: App, player: App, news: string) {
  await show(player, dm);
  await dm.tap('Scan');
  await expect(dm.dialog).toContainText(news, READ);
  await dm.tap('Close');
}

async function catchUp(player: App, dm: App) {
  await dm.task('Table code');
  await holdUp(player, await photograph(dm));
  await dm.tap('Close');
  await player.tap('Catch up');
}

async function start(dm: App, encounter: number) {
  await dm.task('Encounters');
  await dm.tap(new RegExp(`^Start Encounter ${encounter}`));
  await dm.noDialog();
}

test.use({ serviceWorkers: 'allow' });

test(
  'a slot is played from paste to reset, with two phones',
  { tag: '@slow' },
  async ({ device, site }) => {
    const small = { viewport: { width: 320, height: 568 }, colorScheme: 'dark' };
    const [dm, ann, ben] = await Promise.all([device(), device(), device(small)]);
    await site.stop();

    await test.step('the module is pasted, and two pregens go out', async () => {
      await dm.dmTable('Kerrick', []);
      await dm.tap('Scan or import');
      await paste(dm.dialog.getByRole('textbox'), [...PARTY, FOES].join('\n\n'));
      await dm.tap('Add 6 characters and 3 groups of foes');
      await dm.tap('Save the pregens');
      for (const [player, name] of [
        [ann, 'Aldith'],
        [ben, HROLF],
      ] as const) {
        const pictures = await showCode(dm, name);
        await player.tap(/^Scan or import/);
        await scan(player, pictures);
        await player.tap('Make the new table');
        await player.openSheet(name);
      }
      await dm.goTo('DM');
    });

    await test.step('a Bless and a rage on the phones, and a Slow on a foe', async () => {
      await start(dm, 1);
      await openTab(ann, 'Spells');
      await ann.tap('Cast Bless');
      await ann.tap('Aldith');
      await openTab(ann, 'Health');
      await tell(dm, ann, 'Bless');
      await dm.tap('Aldith', dm.card('Aldith'));
      await dm.tap('Share Bless');
      await dm.tap('The whole party');
      await expect(dm.card('Fenna')).toContainText('Bless (30 rounds)');

      await openTab(ben, 'Spells');
      await ben.tap('Use Rage');
      await openTab(ben, 'Health');
      await tell(dm, ben, 'Hit points 48 → 58');
      await catchUp(ben, dm);
      await expect(ben.status).toContainText('Bless', READ);

      await dm.tap('Corvin', dm.card('Corvin'));
      await dm.tap('Cast');
      await dm.tap(/^Slow/);
      await dm.tap('Drowned sentry 2');
      await audit(dm, 'who gets a spell');
      // The app has rolled its save, and the DM's word counts over a lucky one.
      const slowed = dm.button('Drowned sentry 2: Slow');
      if ((await slowed.getAttribute('aria-pressed')) === 'false') await slowed.click();
      await dm.tap(/^Cast: 1/);
      await expectTile(dm, 'Drowned sentry 2', 'AC 13† · Slow (5 rounds)');
    });

    await test.step('a foe attacks, a fireball ends it, and experience is given', async () => {
      await dm.tap('Drowned sentry 1', dm.card('Drowned sentry 1'));
      await dm.tap('Spear +3');
      await dm.tap('Dunna');
      await dm.dice(16, 4);
      await dm.tap('Deal 7 to Dunna');
      await expect(dm.card('Dunna')).toContainText('37 / 44');
      await dm.tap('Next round');
      await inRound(dm, 2);

      await dm.task('Several');
      await dm.tap('All the foes');
      await dm.tap('Roll saves');
      await dm.fill({ DC: 17 });
      await dm.tap('Ref');
      await dm.tap('Half for those who passed');
      await dm.keypad(30, 'Damage');
      await dm.noDialog();
      await expect(dm.button('End the fight')).toBeInViewport();
      await dm.tap('End the fight');
      await dm.fill({ 'Other experience': 900 });
      await expect(dm.dialog).toContainText(/Fenna [\d,]+ experience/);
      await dm.tap('Award, and end the fight');
      await expect(dm.page.getByRole('article')).toHaveCount(6);
    });

    await test.step('a drop, and a cure from the other phone', async () => {
      await start(dm, 2);
      await ben.keypad(62, 'Damage');
      await expect(ben.page.getByText('Down by 4, Con 18')).toBeInViewport();
      await tell(dm, ben, 'down by 4');
      await expect(dm.card(HROLF)).toContainText('Dying');
      await catchUp(ben, dm);
      await expect(forTheDm(ben)).toBeHidden(READ);
      await expect(ben.status).toContainText('Unconscious');

      await openTab(ann, 'Spells');
      await ann.tap('Cast Cure light wounds');
      await ann.fill({ 'Total points': 10 });
      await ann.tap('Heal them');
      await expect(ann.page.getByRole('img', { name: 'Code for the patient' })).toBeInViewport({
        ratio: 0.9,
      });
      await audit(ann, 'a cure for a friend');
      await show(ann, ben, forAFriend(ann));
      await ben.tap('Catch up');
      await expect(forTheDm(ben)).toContainText('Cure Light Wounds (10)', READ);
      await expect(ben.page.getByText('Tell the DM, or show your code.')).toBeVisible();
      await ben.tap('Catch up');
      await expect(ben.dialog).toContainText('Aldith’s cure was taken already', READ);
      await closeDialogs(ben);
      await tell(dm, ben, 'Cure Light Wounds (10)');
      await catchUp(ben, dm);
      await expect(ben.status).toContainText('Staggered', READ);
    });

    await test.step('a second drop, and a death that is kept and then told', async () => {
      await start(dm, 3);
      await ben.keypad(20, 'Damage');
      await tell(dm, ben, 'down by');
      await dm.tap('Next round');
      await dm.dice(1);
      await expect(dm.card(HROLF)).toContainText('Dead');
      await catchUp(ben, dm);
      await expect(forTheDm(ben)).toBeHidden(READ);
      await expect(ben.status).toContainText('Unconscious');
      await dm.tap('Tell the table');
      await dm.stored(/Hrolf/);
      await catchUp(ben, dm);
      await expect(ben.status).toContainText('Dead', READ);
    });

    await test.step('a night’s rest reaches the cleric’s phone', async () => {
      await dm.task('End the fight');
      await dm.tap('End it with none');
      await dm.tap('Pass time');
      await dm.tap(/^A night’s rest/);
      await expect(summary(dm)).toContainText('Bless ends on Aldith');
      await catchUp(ann, dm);
      await ann.button('Count that time').click(READ);
      await expect(ann.button('Cast Bless')).toBeEnabled();
      await expect(forAFriend(ann)).toBeHidden();
    });

    await test.step('the table is reset, and both phones play again', async () => {
      await dm.menu('Reset for the next slot');
      await expect(dm.dialog).toContainText('State: dead → up');
      await dm.tap('Reset the table');
      await expect(dm.card(HROLF)).toContainText('48 / 48');

      await holdUp(ben, await showCode(dm, HROLF));
      await ben.goTo('Table');
      await ben.tap('Catch up');
      await ben.button('Start afresh').click(READ);
      await expect(ben.card(HROLF)).toContainText('48 / 48');
      await holdUp(ann, await showCode(dm, 'Corvin'));
      await ann.tap('Catch up');
      await ann.button('Make the new table').click(READ);
      await expect(ann.page.getByRole('article')).toHaveAccessibleName('Corvin');
      await dm.goTo('DM');
      await start(dm, 1);
      await expectTile(dm, 'Drowned sentry 2', '9 / 9');
    });
  },
);
