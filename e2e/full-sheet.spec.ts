// Two whole characters, entered and played through the screens, offline.
import { storedRows } from './support/database';
import { expect, test } from './support/fixtures';
// prettier-ignore
import { add, addList, attack, choose, close, conDamage, edit, enterClass, everyTab, loadDice, openSample, roll, shows, tab, type Tab } from './support/sheet';
import { treat } from './support/fight';

test('a level 7 AD&D cleric', { tag: '@slow' }, async ({ app }) => {
  await app.firstCharacter(['Osric', 44, 15]);
  await enterClass(app, {
    Class: 'Cleric',
    Level: 7,
    Experience: '61,000',
    Race: 'Human',
    Alignment: 'Lawful good',
    Player: 'Sam',
  });

  await tab(app, 'Combat');
  await edit(app, 'Edit abilities', {
    Strength: 17,
    Dexterity: 15,
    Intelligence: 10,
    Wisdom: 17,
    Charisma: 12,
  });
  await shows(app, 'Roll Wisdom check, 17');
  await tab(app, 'Skills');
  await add(app, 'proficiency', { Name: 'Healing' });
  await add(app, 'weapon proficiency', { Name: 'Footman’s mace' });
  await shows(app, 'Roll Healing, 15');

  await tab(app, 'Combat');
  await app.tap(/^Armor Class/);
  await app.tap('Add item');
  await app.fill({ Name: 'Chain mail, Medium shield' });
  await app.tap('Add 2');
  await shows(app, 'Take off Chain mail');
  await close(app);
  await edit(app, /^Movement/, { Movement: 9 });
  await edit(app, 'Add attack', { Name: 'Footman’s mace +1' });
  await shows(
    app,
    'Armor Class 3',
    'Movement 9',
    'THAC0 16',
    'Roll Footman’s mace +1 attack, +2',
    'Footman’s mace +1 1d6+3 · 1d6+2 against large',
    'Roll Save against paralyzation, poison, death, 7',
    'Roll Save against rod, staff, wand, 11',
    'Roll Save against petrification, polymorph, 10',
    'Roll Save against breath weapon, 13',
    'Roll Save against spell, 12',
    'Roll System shock, 90%',
    'Roll Resurrection survival, 94%',
  );
  await app.tap('THAC0 16');
  await expect(app.dialog).toContainText('Cleric 7 (priest): 16');
  await app.tap('Override…');
  await app.fill({ 'Override THAC0': 14 });
  await close(app);
  await shows(app, 'THAC0 14*');
  await edit(app, 'THAC0 14*', { 'Override THAC0': '' });
  await shows(app, 'THAC0 16');

  await tab(app, 'Spells');
  await add(app, 'spell', { Name: 'Bless', Prepared: 2 });
  await add(app, 'spell', { Name: 'Cure Serious Wounds', 'Spell level': 4 });
  await app.tap('Cast Bless');
  await app.tap('Someone else');
  await shows(app, /^Bless 1 of 2 left/);
  await tab(app, 'Gear');
  await add(app, 'item', { Name: 'Potion of healing', Quantity: 2, 'Pounds each': 0.5 });
  await edit(app, /^Coins/, { Gold: 100 });
  await shows(app, /^Weight carried: 63 of 85 lb/);

  // A friend goes critical. The cure is undone, then turned down, and comes back each time.
  await app.addCharacter(['Wren', 10, 10]);
  await app.openSheet('Wren');
  await app.keypad(13, 'Damage');
  await app.choosePin();
  await app.unlock();
  await app.useRealDice();
  await app.goTo('DM');
  await app.tap('Accept');
  await app.dice(41, 40);
  await app.stored(/Accept/);
  await app.lock();
  const cast = async () => {
    await app.openSheet('Osric');
    await tab(app, 'Spells');
    await app.tap('Cast Cure Serious Wounds');
    await loadDice(app, 4);
    await app.tap('Roll');
    await expect(app.dialog).toContainText('Rolled 2d8+1: 4 + 4 + 1 = 9');
    await app.tap('Heal Wren');
    await shows(app, /^Cure Serious Wounds 0 of 1 left/);
  };
  await cast();
  await app.tap(/^Undo: Wren: Cure Serious Wounds \(9\), sent to the DM/);
  await shows(app, /^Cure Serious Wounds 1 of 1 left/);
  await cast();
  await app.unlock();
  await app.tap('Turn down');
  await app.stored(/turned down/);
  await app.lock();
  await cast();
  await app.unlock();
  await app.tap('Accept');
  await expect(app.card('Wren')).toContainText('6 / 10');
  await app.lock();

  // The cleric goes down in turn, and wakes staggered by their own potion.
  await app.openSheet('Osric');
  await app.keypad(44, 'Damage');
  await app.unlock();
  await app.tap('Accept');
  await app.dice(1);
  await treat(app, 'Osric');
  await app.cure('Osric: Potion of healing', 6);
  await app.noDialog();
  await app.lock();
  await app.openSheet('Osric');
  await expect(app.status).toContainText('Staggered');
  await tab(app, 'Combat');
  await attack(app, 'Footman’s mace \\+1', 12, 'Hits AC 4 or worsed20 (12) + 2 − 2 Staggered = 12');
  await roll(app, 'Save against spell', 13, 'failsd20 (13) − 2 Staggered = 11');
  await roll(app, 'Wisdom check', 15, 'Wisdom check: passes');
  await tab(app, 'Skills');
  await roll(app, 'Healing', 14, 'failsd20 (14), needing 15 − 2 Staggered = 13 or less');

  const sheet = await everyTab(app, 'Osric');
  await app.reopen();
  expect(await everyTab(app, 'Osric')).toEqual(sheet);
  await app.goTo('Log');
  await expect(app.page.getByRole('main')).toContainText(
    'Osric casts Cure Serious Wounds on Wren.',
  );
  await expect(app.page.getByRole('main')).toContainText(
    'Osric. Healing: d20 (14), needing 15 − 2 Staggered = 13 or less: fails.',
  );
});

test('a level 6 3.5 paladin', { tag: '@slow' }, async ({ app }) => {
  await app.firstCharacter(['Isolde', 52, 14], 'D&D 3.5');
  await enterClass(app, { Class: 'Paladin', Level: 6 });
  await tab(app, 'Combat');
  await edit(app, 'Edit abilities', { Strength: 16, Dexterity: 14, Wisdom: 12, Charisma: 16 });
  await tab(app, 'Skills');
  await edit(app, 'Heal Wis', { Ranks: 5 });
  await add(app, 'feat', { Name: 'Power Attack' });

  await tab(app, 'Gear');
  await addList(app, 'item', 'Full plate, Heavy steel shield, Ring of protection +1');
  await tab(app, 'Combat');
  await add(app, 'attack', { Name: 'Masterwork longsword' });
  await shows(
    app,
    'Armor Class 22',
    'Touch 12',
    'Flat-footed 21',
    'Base attack +6/+1',
    'Roll Initiative, +2',
    'Roll Masterwork longsword attack, +10/+5',
    'Masterwork longsword 1d8+3 · 19–20 · 2 a round',
    'Roll Strength check, 16, +3',
    'Roll Fortitude save, +10',
    'Roll Reflex save, +7',
    'Roll Will save, +6',
  );
  await tab(app, 'Skills');
  await shows(app, 'Roll Heal, +6', 'Roll Swim, −13');
  await tab(app, 'Spells');
  await add(app, 'spell', { Name: 'Cure Light Wounds' });
  await app.tap('Use Smite evil');
  await shows(
    app,
    /^Caster level 3/,
    'Lay on hands Points: 18 of 18 left',
    'Smite evil 1 of 2 left',
  );

  // First aid fails by one, and half of what the paladin's hands give wakes a dying friend.
  await app.addCharacter(['Pike', 20, 12]);
  await app.openSheet('Pike');
  await app.keypad(25, 'Damage');
  await app.tap(/^Anyone, in the open/);
  await expect(app.status).toContainText('Dying');
  await app.openSheet('Isolde');
  await tab(app, 'Spells');
  await app.tap('Heal someone');
  await shows(app, /^Cure Light Wounds 1d8\+3 at caster level 3/);
  await app.tap(/^First aid Heal \+6/);
  await app.fill({ d20: 8 });
  await app.tap('Try first aid');
  await app.stored('Pike: First aid (failed)');
  await app.noDialog();
  await app.tap('Use Lay on hands');
  await app.fill({ Points: 19 });
  await app.tap('Heal Pike');
  await expect(app.dialog).toContainText('Enter a whole number from 1 to 18.');
  await app.fill({ Points: 13 });
  await app.tap('Heal Pike');
  await shows(app, 'Lay on hands Points: 5 of 18 left');
  await app.openSheet('Pike');
  await expect(app.status).toContainText('6 / 20');
  await tab(app, 'Combat');
  await roll(app, 'Fortitude save', 10, 'd20 (10) + 1 − 2 Staggered = 9');

  await app.goTo('Table');
  await app.tap('Pass time');
  await app.tap(/^A night’s rest/);
  await app.stored('Pass 8 hours');
  await app.openSheet('Isolde');
  await conDamage(app, 'Take', 4);
  await expect(app.status).toContainText('40 / 40');
  await shows(app, /^Heals ¾ a day/);
  await conDamage(app, 'Remove', 4);
  await app.tap('Nonlethal');
  await app.fill({ Points: 52 });
  await app.tap('Take');
  await expect(app.status).toContainText('One action a round, from nonlethal damage.');

  await app.tap('More');
  await app.tap('Level up');
  await app.fill({ 'Hit die (d10)': 9 });
  await expect(app.dialog).toContainText('Maximum hit points: 52 → 63');
  await expect(app.dialog).toContainText('Heals: 1¼ a day → 1½ a day');
  await app.tap('Gain the level');
  await app.noDialog();
  await tab(app, 'Spells');
  await shows(app, 'Lay on hands Points: 21 of 21 left', 'Smite evil 2 of 2 left');

  const sheet = await everyTab(app, 'Isolde');
  for (const edition of ['AD&D 2e', 'D&D 3.5']) {
    await app.menu('Table settings');
    await app.pick(edition);
    await app.goTo('Table');
    await app.openSheet('Isolde');
    await expect(app.page.getByText(edition === 'AD&D 2e' ? 'AC −1' : 'AC 22')).toBeVisible();
  }
  await app.reopen();
  expect(await everyTab(app, 'Isolde')).toEqual(sheet);

  await app.tap(/^Duplicate/);
  await expect(app.page.getByRole('heading', { name: 'Isolde (copy)' })).toBeVisible();
  await expect(app.status).toContainText('63 / 63');
});

test(
  'every kind of field is kept when the page is closed without leaving it',
  { tag: '@slow' },
  async ({ app }) => {
    await openSample(app, 'AD&D 2e', 'Aldith');
    const fields: [Tab, opener: RegExp | null, label: string, typed: string, keyboard: string][] = [
      ['Notes', null, 'Notes', 'Owes <b>12</b> gp\nto the ferryman', 'text'],
      ['Notes', /^Edit Aldith/, 'Race', 'Half-orc', 'text'],
      ['Notes', /^Edit Aldith/, 'Experience', '64000', 'numeric'],
      ['Combat', /^Edit abilities/, 'Exceptional Strength', '76', 'numeric'],
      ['Combat', /^Spear/, 'Damage dice', '1d4/1d8', 'text'],
      ['Combat', /^Spear/, 'Override Spear to hit', '-3', 'numeric'],
      ['Combat', /^THAC0/, 'Override THAC0', '11', 'numeric'],
      ['Combat', /^System shock/, 'Override System shock', '91', 'numeric'],
      ['Gear', /^Flight arrows/, 'Pounds each', '0.25', 'decimal'],
      ['Gear', /^Coins/, 'Gold', '23', 'numeric'],
    ];
    const open = async (where: Tab, opener: RegExp | null) => {
      await app.openSheet('Aldith');
      await tab(app, where);
      if (opener) await app.tap(opener);
    };
    for (const [where, opener, label, typed, keyboard] of fields) {
      await open(where, opener);
      if (label.startsWith('Override')) await app.tap('Override…');
      const field = () => app.front.getByRole('textbox', { name: label, exact: true });
      await expect(field()).toHaveAttribute('inputmode', keyboard);
      await field().click();
      // A number is replaced by typing, and text is added to.
      if (keyboard === 'text') await field().selectText();
      await app.page.keyboard.type(typed);
      const value = JSON.stringify(keyboard === 'text' ? typed : Number(typed));
      const lastChange = async () =>
        JSON.stringify((await storedRows(app.page)).journal.at(-1).patches);
      await expect.poll(lastChange).toContain(`"after":${value}`);
      await expect(field()).toBeFocused();
      await app.reopen();
      await open(where, opener);
      await expect(field(), label).toHaveValue(typed);
      if (opener) await close(app);
    }

    await open('Combat', /^Spear/);
    await choose(app, 'Kind', 'Crossbow');
    await app.tap('Change the sign: Override Spear to hit');
    await expect(app.field('Override Spear to hit')).toHaveValue('3');
    await app.reopen();
    await open('Combat', null);
    await shows(app, /^Spear 1d4 · 1d8 against large/, 'Roll Spear attack, +3*');
  },
);
