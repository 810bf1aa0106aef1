// AD&D characters entered by hand, with no figure typed that a rulebook's table gives.
import type { App } from './support/app';
import { audit } from './support/audit';
import { expect, test } from './support/fixtures';
import {
  addList,
  attack,
  close,
  countTaps,
  openSample,
  roll,
  shows,
  tab,
  type,
} from './support/sheet';

type Fields = Record<string, string | number>;

async function begin(app: App, edition: string, basics: Fields, who: Fields, scores: Fields) {
  await type(app, basics);
  await app.pick(edition);
  await app.tap('Open the sheet');
  await expect(app.status).toBeVisible();
  await app.tap('Edit');
  await app.tap('Add a class');
  await type(app, who);
  await close(app);
  await tab(app, 'Combat');
  await app.tap('Edit abilities');
  await type(app, scores);
  await close(app);
  await tab(app, 'Skills');
}

function expectFew(seen: Awaited<ReturnType<typeof countTaps>>) {
  test.info().annotations.push({ type: 'measured', description: JSON.stringify(seen) });
  console.log(`${test.info().title}: ${seen.taps} taps and ${seen.characters} characters`);
  expect(seen.taps).toBeGreaterThan(20);
  expect(seen.taps).toBeLessThanOrEqual(45);
}

test('a 2nd edition cleric 7 takes at most 45 taps', { tag: '@slow' }, async ({ app }) => {
  test.slow();
  const seen = await countTaps(app);
  const main = app.page.getByRole('main');
  await begin(
    app,
    'AD&D 2e',
    { Name: 'Oswy', 'Maximum hit points': 41, Constitution: 15 },
    { Class: 'Cleric', Level: 7, Experience: 61_000, Race: 'Dwarf', Alignment: 'LG' },
    { Strength: 16, Dexterity: 11, Intelligence: 10, Wisdom: 17, Charisma: 12 },
  );
  await addList(app, 'weapon proficiency', 'warhammer, mace, sling');
  await addList(app, 'proficiency', 'healing, religion, herbalism');
  await shows(app, 'Roll Healing, 15', 'Roll Religion, 17');
  await expect(main).toContainText('+10% experience');

  await tab(app, 'Spells');
  await addList(
    app,
    'spell',
    'bless, command, cure light wounds x3, aid, hold person x2, slow poison, chant, ' +
      'prayer, dispel magic, cure disease, cure serious wounds',
  );
  await expect(main).toContainText('5 a day');
  await expect(main).not.toContainText(/Room for|too many/);

  await tab(app, 'Gear');
  await addList(
    app,
    'item',
    'plate mail +1, medium shield, ring of protection +1, warhammer +1, sling, 10 sling bullets, ' +
      'backpack, holy symbol, iron rations, 2 potions of healing, 90 gp',
  );
  await shows(app, /Unencumbered/);

  await tab(app, 'Combat');
  expectFew(seen);
  await shows(app, 'Armor Class 1', 'THAC0 16', 'Movement 6', /^Warhammer \+1 1d4\+3/);
  await shows(app, /^Roll Save against spell, 7/, 'Roll Open doors, 9 in 20');
  await roll(app, 'Turn undead', 4, 'Turns 8 undead, up to Wight, and destroys those up to Zombie');
});

test('a 1st edition thief 6 takes at most 45 taps', { tag: '@slow' }, async ({ app }) => {
  test.slow();
  const seen = await countTaps(app);
  await begin(
    app,
    'AD&D 1e',
    { Name: 'Tansy', 'Maximum hit points': 24, Constitution: 12 },
    { Class: 'Thief', Level: 6, Experience: 23_500, Race: 'Halfling', Alignment: 'N' },
    { Strength: 12, Dexterity: 17, Intelligence: 13, Wisdom: 9, Charisma: 14 },
  );
  await addList(app, 'weapon proficiency', 'short sword, dagger, sling');

  await tab(app, 'Gear');
  await addList(
    app,
    'item',
    'leather, cloak of protection +1, short sword +1, 2 daggers, sling, 10 sling bullets, ' +
      'thieves tools, backpack, rope, 40 gp',
  );
  await tab(app, 'Skills');
  await shows(app, 'Roll Open locks, 62%', 'Roll Hide in shadows, 57%', 'Roll Hear noise, 25%');
  await audit(app, 'a thief’s skills');

  await tab(app, 'Combat');
  expectFew(seen);
  await shows(app, 'Armor Class 4', 'THAC0 19', 'Movement 12', /^Roll Save against spell, 9/);
  await app.tap('Backstab');
  await attack(app, 'Short sword \\+1', 6, 'Hits AC 8 or worse');
  await expect(app.page.getByRole('region', { name: 'Last attack' })).toContainText(
    '6×3 = 18) + 1 = 19',
  );
  await roll(app, 'Open doors', 3, 'd6 (3), needing 2 or less');
});

test('a 2nd edition thief moves points between skills, and armor changes them', async ({ app }) => {
  await openSample(app, 'AD&D 2e', 'Corvin');
  await tab(app, 'Skills');
  await app.tap(/^Open locks/);
  await expect(app.dialog).toContainText('All 180 points are spent');
  await app.fill({ 'Open locks': 25 });
  await expect(app.dialog).toContainText('15 of 180 points left to spend');
  await audit(app, 'a thief’s points');
  await close(app);
  await shows(app, '15 of 180 points left to spend', 'Roll Open locks, 45%');

  await tab(app, 'Gear');
  await addList(app, 'item', 'studded leather, chalk');
  await tab(app, 'Skills');
  await shows(app, 'Roll Open locks, 35%');
});

test('specializing in a weapon changes its attack', async ({ app }) => {
  await openSample(app, 'AD&D 2e', 'Aldith');
  await tab(app, 'Skills');
  await app.tap('Spear');
  await app.front.getByRole('checkbox', { name: /^Specialist/ }).check();
  await close(app);
  await tab(app, 'Combat');
  await shows(app, /^Spear 1d6\+5.*3\/2/, /^Roll Spear attack.*\+2/);
});
