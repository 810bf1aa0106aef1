// Weapons, armor, spells and gear from the lists, with the server stopped.
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import { addList, close, countTaps, enterClass, shows, tab, type } from './support/sheet';

test('a level 7 cleric takes at most 45 taps by hand', { tag: '@slow' }, async ({ app }, info) => {
  test.slow();
  const seen = await countTaps(app);
  await type(app, { Name: 'Maren', 'Maximum hit points': 52, Constitution: 14 });
  await app.pick('D&D 3.5');
  await app.tap('Open the sheet');
  await expect(app.status).toBeVisible();
  await app.tap('Edit');
  await app.tap('Add a class');
  await type(app, { Class: 'Cleric', Level: 7, Race: 'Human', Alignment: 'NG' });
  await close(app);

  await tab(app, 'Combat');
  await app.tap('Edit abilities');
  await type(app, { Strength: 14, Dexterity: 12, Intelligence: 10, Wisdom: 18, Charisma: 13 });
  await close(app);
  await tab(app, 'Skills');
  await addList(app, 'skill', 'concentration 10, heal 10, knowledge religion 5, spellcraft 5');
  await addList(app, 'feat', 'combat casting, extra turning, scribe scroll, power attack');
  await shows(app, 'Roll Heal, +14', 'Roll Knowledge (religion), +5', /^Combat Casting/);

  await tab(app, 'Gear');
  await addList(
    app,
    'item',
    'full plate +1, heavy steel shield, backpack, bedroll, silver holy symbol, 4 rations, bolts, ' +
      '2 potions of cure light wounds, 120 gp',
  );
  await tab(app, 'Combat');
  await app.tap('Add attack');
  await type(app, { Name: '+1 heavy m' });
  await app.tap(/^Heavy mace \+1/);
  await app.tap('Another');
  await expect(app.field('Name')).toHaveValue('');
  await type(app, { Name: 'light cr' });
  await app.tap(/^Light crossbow/);
  await app.tap('Done');
  await app.noDialog();
  await shows(app, 'Armor Class 22', 'Speed 20 ft', /^Light crossbow 1d8 · 19–20/);
  await shows(app, /^Roll Heavy mace \+1 attack.*\+8/, /^Heavy mace \+1 1d8\+3/);

  await tab(app, 'Spells');
  await addList(
    app,
    'spell',
    'light x2, detect magic x2, guidance x2, bless x2, divine favor, command, shield of faith, ' +
      'cure light wounds (d), aid (d), hold person x2, silence, owls wisdom, prayer, dispel magic, ' +
      'searing light, cure serious wounds (d), divine power, restoration, holy smite',
  );
  const spells = app.page.getByRole('main');
  await expect(spells).toContainText('2 + 1 domain a day · DC 18');
  await expect(spells).not.toContainText(/Room for|too many|must be/);

  await tab(app, 'Gear');
  await shows(
    app,
    /92.4 of 116 lb Medium load/,
    'Coins: 120 gp',
    'Use Potion of cure light wounds',
  );

  info.annotations.push({ type: 'measured', description: JSON.stringify(seen) });
  console.log(`A level 7 cleric: ${seen.taps} taps and ${seen.characters} characters`);
  expect(seen.taps).toBeGreaterThan(20);
  expect(seen.taps).toBeLessThanOrEqual(45);

  await tab(app, 'Spells');
  await app.tap('Cast Owl’s Wisdom');
  await app.tap('Maren');
  await expect(spells).toContainText('2 + 1 domain a day · DC 20†');
});

test(
  'a 3.5 fighter 4/rogue 3 takes at most 45 taps, and no figure from a table',
  { tag: '@slow' },
  async ({ app }, info) => {
    test.slow();
    const seen = await countTaps(app);
    await type(app, { Name: 'Kestrel', 'Maximum hit points': 52, Constitution: 14 });
    await app.pick('D&D 3.5');
    await app.tap('Open the sheet');
    await expect(app.status).toBeVisible();
    await app.tap('Edit');
    await app.tap('Add a class');
    await type(app, { Class: 'Fighter 4/Rogue 3', Race: 'Human', Alignment: 'CG' });
    await close(app);
    await tab(app, 'Combat');
    await app.tap('Edit abilities');
    await type(app, { Strength: 16, Dexterity: 16, Intelligence: 12, Wisdom: 10, Charisma: 8 });
    await close(app);

    await tab(app, 'Gear');
    await addList(
      app,
      'item',
      'breastplate +1, heavy steel shield, cloak of resistance +1, longsword +1, ' +
        'composite longbow (Str +3), arrows, backpack, 3 torches, 2 potions of cure light wounds, 85 gp',
    );
    await app.tap('Wield Longsword +1');
    await shows(app, /62.7 of 76 lb Light load/);

    await tab(app, 'Skills');
    await addList(app, 'skill', 'climb 8, hide 6, jump 5, move silently 6, spot 6, tumble 6');
    await addList(
      app,
      'feat',
      'power attack, cleave, dodge, improved initiative, iron will, weapon focus (longsword), ' +
        'weapon specialization (longsword)',
    );
    // Tumble has 6 ranks, Dex 3 and Jump's synergy 2, less 5 for the armor and the shield.
    await shows(app, 'Roll Climb, +6', 'Roll Tumble, +6');
    await expect(app.page.getByRole('main')).toContainText(/Sneak attack/);

    await tab(app, 'Combat');
    await shows(
      app,
      'Armor Class 21',
      'Touch 13',
      'Speed 20 ft',
      /^Roll Initiative, \+7/,
      /^Roll Will.*\+5/,
    );
    await shows(app, /^Roll Longsword \+1 attack.*\+11\/\+6/, /^Longsword \+1 1d8\+6/);
    await shows(app, /^Roll Composite longbow.*\+9\/\+4/, /^Composite longbow \(Str \+3\) 1d8\+3/);

    info.annotations.push({ type: 'measured', description: JSON.stringify(seen) });
    console.log(`A fighter 4/rogue 3: ${seen.taps} taps and ${seen.characters} characters`);
    expect(seen.taps).toBeGreaterThan(20);
    expect(seen.taps).toBeLessThanOrEqual(45);
  },
);

test('class, race and alignment are picked from what is typed', async ({ app }) => {
  await app.firstCharacter(['Wyn', 9, 10]);
  await app.tap('Edit');
  await app.tap('Add a class');
  await type(app, { Class: 'ran' });
  await audit(app, 'classes to pick');
  await app.tap('Ranger');
  await type(app, { Race: 'half' });
  await app.tap('Half-Orc');
  await type(app, { Alignment: 'cg' });
  await app.page.keyboard.press('Enter');
  await expect(app.dialog.getByRole('list', { name: 'Suggestions' })).toHaveCount(0);
  await close(app);
  await app.stored(/alignment/);
  await app.page.reload();
  await app.tap('Edit');
  const picked = { Class: 'Ranger', Race: 'Half-Orc', Alignment: 'Chaotic good' };
  for (const [label, name] of Object.entries(picked))
    await expect(app.field(label)).toHaveValue(name);
});

test('a pasted column is a list, can be completed by a tap, and is one step of undo', async ({
  app,
}) => {
  await app.firstCharacter(['Wyn', 9, 10]);
  await enterClass(app, { Class: 'Mage', Level: 5 });
  await tab(app, 'Spells');
  await app.tap('Add spell');
  await app.field('Name').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'Sleep\r\nWeb x2\r\nfireb');
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await audit(app, 'a list with suggestions');
  await app.tap(/^Fireball/);
  await expect(app.dialog.getByRole('list', { name: 'To add' }).getByRole('listitem')).toHaveText([
    'Sleep Level 1 · Wizard',
    'Web Level 2 × 2 · Wizard',
    'Fireball Level 3 · Wizard',
  ]);
  // Closing keeps it, as it keeps all typing.
  await close(app);
  await shows(app, 'Cast Sleep', 'Cast Web', 'Cast Fireball');
  await app.tap(/^Undo/);
  await app.stored(/level/);
  await expect(app.page.getByText(/^Choose from the class’s spells/)).toBeVisible();
});

test('a name typed in full brings its figures, and keeps the player’s own', async ({ app }) => {
  await app.firstCharacter(['Wyn', 9, 10]);
  await tab(app, 'Combat');
  await app.tap('Add attack');
  await app.tap('A bonus or a penalty');
  await type(app, { By: 2, Name: 'dagger' });
  await app.field('Notes').click();
  await expect(app.field('Damage dice')).toHaveValue('1d4/1d3');
  await app.field('Name').fill('longsword');
  await app.page.keyboard.press('Escape');
  await shows(app, /^Roll Long sword attack.*\+2/, /^Long sword 1d8 · 1d12 against large/);

  await tab(app, 'Gear');
  await app.tap('Add item');
  await type(app, { Name: 'Letter, sealed' });
  await app.tap('It is one name');
  await app.tap('Done');
  await app.noDialog();
  await expect(app.page.getByRole('listitem')).toHaveText([
    /^Long sword .*Attacks \+2 · 4\slbWield$/,
    'Letter, sealed −+',
  ]);
});

test('the lists are not read until one is opened', async ({ app }) => {
  const read = () =>
    app.page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.includes('/catalog-'))
          .length,
    );
  await app.firstCharacter(['Wyn', 9, 10]);
  await tab(app, 'Combat');
  expect(await read()).toBe(0);
  await app.tap('Add attack');
  await expect.poll(read).toBe(1);
});
