import { expect, test } from 'vitest';
import { afterLevel, type Chosen } from '../../character/choosing';
import { levelsDue } from '../../character/experience';
import { levelChanges } from '../../character/levelChanges';
import { nextLevel } from '../../character/levelUp';
import { SAMPLE_PARTIES } from '../../character/samples';
import { person, sheetWith, stats } from '../../character/testing/people';
import { CATALOG as ADND } from '../../editions/adnd2/catalog';
import { CATALOG as D20 } from '../../editions/d20/catalog';
import { PRESETS } from '../../rules/options';
import type { EditionName } from '../../rules/rulebooks';
import { Game } from '../testing/game';
import { giveAward } from './award';
import { gainLevel } from './growth';
import { addCharacter, editCharacter } from './party';

function sample(preset: 'combined' | 'kerrick') {
  const game = new Game(PRESETS[preset]);
  for (const { basics, sheet } of SAMPLE_PARTIES[preset === 'kerrick' ? '3.5' : 'adnd'])
    game.dm(addCharacter(basics.name, basics, sheet));
  return game;
}

const shares = (points: Record<string, number>) => new Map(Object.entries(points));

function rising(
  edition: EditionName,
  classes: string,
  which: number | string,
  chosen: Chosen = {},
) {
  const who = stats(person(classes), sheetWith({ abilities: { int: 13, dex: 14 } }), edition);
  const next = nextLevel(who.character, edition, which);
  return { before: who, ...afterLevel(who, next, 1, chosen, edition === '3.5' ? D20 : ADND) };
}

test.each([
  ['3.5', 'Fighter 1', 0, { 'skill point': 3, 'bonus feat': 1 }],
  ['3.5', 'Fighter 2', 0, { 'skill point': 3, feat: 1 }],
  ['3.5', 'Fighter 2 / Rogue 1', 1, { 'ability point': 1, 'skill point': 9 }],
  ['3.5', 'Rogue 4', 'Fighter', { 'skill point': 3, 'bonus feat': 1 }],
  ['3.5', 'Wizard 4', 0, { 'skill point': 3, 'bonus feat': 1 }],
  ['3.5', 'Ranger 1', 0, { 'skill point': 7, 'combat style': 1 }],
  ['adnd', 'Thief 1', 0, { 'thief point': 30 }],
  ['adnd', 'Bard 3', 0, { 'weapon slot': 1, 'nonweapon slot': 1, 'thief point': 15 }],
  ['adnd', 'Fighter 2 / Thief 3', 0, { 'weapon slot': 1, 'nonweapon slot': 1 }],
  ['adnd', 'Fighter 3 / Thief 3', 1, { 'thief point': 30 }],
  ['adnd1', 'Fighter 2', 0, {}],
  ['adnd1', 'Fighter 3', 0, { 'weapon slot': 1 }],
  ['adnd1', 'Thief 1', 0, {}],
] as const)('in %s a %s who rises in %s is asked for %o', (edition, classes, which, asked) => {
  const { spendings } = rising(edition, classes, which);
  expect(Object.fromEntries(spendings.map(({ choice, points }) => [choice.noun, points]))).toEqual(
    asked,
  );
});

test('a point of Int counts for that level’s skill points, and a cross-class rank costs two', () => {
  const { who } = rising('3.5', 'Fighter 3', 0, {
    'ability point': shares({ Intelligence: 1 }),
    'skill point': shares({ Climb: 1, Spot: 9 }),
  });
  expect(who.sheet.d20.skills.map(({ name, ranks }) => [name, ranks])).toEqual([
    ['Climb', 1],
    ['Spot', 1.5],
  ]);
});

test('a level shows the figures that it changes, and no others', () => {
  const { before, who } = rising('3.5', 'Wizard 2', 0);
  expect(levelChanges(before, who)).toEqual([
    { label: 'Fortitude', from: '+0', to: '+1' },
    { label: 'Reflex', from: '+2', to: '+3' },
    { label: 'Wizard level 2 spells', from: null, to: '1' },
  ]);
});

test('what is chosen comes with the level, as one step, and no more than the level gives', () => {
  const game = sample('kerrick');
  game.player(
    editCharacter('Garrow', 'classes', {
      con: 13,
      classes: [{ name: 'Rogue', level: 11, experience: 0 }],
    }),
  );
  const chosen = {
    'ability point': shares({ Constitution: 2 }),
    'skill point': shares({ Hide: 9, Bluff: 9 }),
    feat: shares({ 'Weapon Finesse': 1, Toughness: 1, Dodge: 1 }),
  };
  const { actionLines } = game.player(gainLevel('Garrow', 0, 4, false, { chosen, catalog: D20 }));
  expect(actionLines.slice(1).map((line) => line.replaceAll('\u00a0', ' '))).toEqual([
    '1 ability point: Constitution.',
    '8 skill points: Hide × 6, Bluff × 2.',
    '1 feat: Toughness.',
  ]);
  // The die and the old Con, then the new Con for twelve levels, and Toughness.
  expect(game.viewOf('Garrow').body).toMatchObject({ con: 14, maxHp: 29 + 5 + 12 + 3 });
});

test('a former class earns no experience, and the award says when a level is due', () => {
  const game = sample('combined');
  const classes = [
    { name: 'Fighter', level: 6, experience: 64_000, former: true },
    { name: 'Mage', level: 1, experience: 0 },
  ];
  game.player(editCharacter('Aldith', 'classes', { classes }));
  expect(levelsDue(game.viewOf('Aldith'))).toEqual([]);
  expect(
    game.dm(
      giveAward(['Aldith'], { experience: 2500, challenges: [], coins: [], goldEarns: false }),
    ).actionLines,
  ).toContain('Mage 2 is due for Aldith.');
  expect(game.viewOf('Aldith').character.classes.map(({ experience }) => experience)).toEqual([
    64_000, 2500,
  ]);
});

test.each([
  [3_500_000, []],
  [4_000_000, ['Druid 17']],
  [500_000, ['Druid 17']],
])('a hierophant with %i experience is due %j, however it is counted', (experience, due) => {
  const druid = person('', { classes: [{ name: 'Druid', level: 16, experience }] });
  expect(levelsDue(stats(druid, sheetWith({}), 'adnd'))).toEqual(due);
});
