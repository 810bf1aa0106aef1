import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { classSkills } from '../../editions/adnd/thiefSkills';
import { CATALOG as ADND1 } from '../../editions/adnd1/catalog';
import { CATALOG as ADND2 } from '../../editions/adnd2/catalog';
import { CATALOG as D20 } from '../../editions/d20/catalog';
import { MAKING } from '../../editions/making';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { EditionName } from '../../rules/rulebooks';
import { classText } from '../../sheet/character';
import { CharacterSchema, SheetSchema } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { pointsLeft, sharesText } from '../choosing';
import { coinValue } from '../coins';
import { levelsDue } from '../experience';
import { choicesAt, levelsOf } from '../preparing/choices';
import { castersOf } from '../spellFigures';
import { newDraft, redrafted, rollScores, type Draft } from './draft';
import { costOf } from './kit';
import { make } from './make';
import { classObjections, levelObjections, raceObjections, scoresOf, swapped } from './scores';

const CATALOGS = { adnd1: ADND1, adnd: ADND2, '3.5': D20 };
const EDITIONS = ['adnd1', 'adnd', '3.5'] as const;
const LEVELS = Array.from({ length: 20 }, (_, at) => at + 1);

function seeded(seed: number) {
  return (sides: number) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return 1 + Math.floor((seed / 2 ** 32) * sides);
  };
}

/** Every die shows 3. */
const drafted = (edition: EditionName, more: Partial<Draft>): Draft => ({
  ...newDraft(edition, () => 3),
  scores: [8, 10, 12, 13, 14, 16],
  ...more,
});
const made = (edition: EditionName, more: Partial<Draft>) =>
  make(drafted(edition, more), CATALOGS[edition]);
const total = (figures: number[]) => figures.reduce((a, b) => a + b, 0);
const names = (rows: { name: string }[]) => rows.map(({ name }) => name);

/** The books' allowances, worked out here apart from the code under test. */
function expectD20Allowances({ character, sheet }: Stats) {
  const [{ name, level }] = character.classes as [Stats['character']['classes'][0]];
  const human = Number(sheet.race === 'Human');
  const bonus = {
    Fighter: 1 + Math.floor(level / 2),
    Wizard: Math.floor(level / 5),
    Monk: [1, 2, 6].filter((from) => from <= level).length,
  }[name];
  const feats = names(sheet.d20.features);
  expect(new Set(feats).size).toBe(1 + human + Math.floor(level / 3) + (bonus ?? 0));
  expect(feats).toHaveLength(new Set(feats).size);
  const base = { Rogue: 8, Bard: 6, Ranger: 6, Barbarian: 4, Druid: 4, Monk: 4 }[name] ?? 2;
  const each = Math.max(1, base + Math.floor((sheet.abilities.int! - 10) / 2)) + human;
  const ranks = sheet.d20.skills.map((skill) => skill.ranks);
  expect(total(ranks)).toBeLessThanOrEqual(each * (level + 3));
  expect(Math.max(...ranks)).toBe(level + 3);
}

function expectAdndAllowances(who: Stats) {
  const { character, sheet, edition } = who;
  const level = Math.max(...character.classes.map((each) => each.level));
  const isWarrior = /Fighter|Paladin|Ranger|Monk|Assassin/.test(classText(character));
  const slots = total(sheet.adnd.weapons.map((each) => each.slots));
  expect(slots).toBeLessThanOrEqual(
    isWarrior ? 4 + level / (/Monk/.test(classText(character)) ? 2 : 3) : 2 + level / 4,
  );
  expect(names(sheet.adnd.weapons)).toContain(sheet.gear[0]!.weapon!.type);
  expect(sheet.adnd.proficiencies.length).toBeLessThanOrEqual(
    edition === 'adnd' ? 4 + level / 3 : 0,
  );
  const levelAs = (name: string) =>
    (edition === 'adnd' && character.classes.find((each) => each.name === name)?.level) || 0;
  const [thief, bard] = [levelAs('Thief'), levelAs('Bard')];
  const points = classSkills(who).map((each) => each.points);
  const given = (thief && 30 + 30 * thief) + (bard && 5 + 15 * bard);
  expect(total(points)).toBeLessThanOrEqual(given);
  if (thief + bard < 8) expect(total(points)).toBe(given);
  if (thief) expect(Math.max(...points)).toBeLessThanOrEqual(given / 2);
}

function expectLegal(draft: Draft) {
  const catalog = CATALOGS[draft.edition];
  const { who, gold, kit, spendings } = make(draft, catalog);
  const { character, sheet } = who;
  expect(v.safeParse(CharacterSchema, { ...character, name: 'Oswin' }).issues).toBeUndefined();
  expect(v.parse(SheetSchema, sheet)).toEqual(sheet);

  const gems = sheet.gear.find(({ id }) => id === 'gems')?.quantity ?? 0;
  expect([...kit.keys()].filter((name) => !(name in MAKING[draft.edition].prices))).toEqual([]);
  expect(costOf(who, kit)).toBeLessThanOrEqual(gold);
  expect(costOf(who, kit) + coinValue(who).value + 100 * gems).toBeCloseTo(gold);
  expect(sheetRulesOf(who).attacks(who).length).toBeGreaterThan(0);

  const lastLevel =
    draft.edition === 'adnd1' && { Druid: 14, Assassin: 15, Monk: 17 }[draft.classes];
  expect(Math.max(...character.classes.map(({ level }) => level))).toBe(
    Math.min(draft.level, lastLevel || 20),
  );
  expect(levelsDue(who)).toEqual([]);
  for (const spending of spendings) expect(pointsLeft(spending)).toBeGreaterThanOrEqual(0);
  (draft.edition === '3.5' ? expectD20Allowances : expectAdndAllowances)(who);

  for (const caster of castersOf(who))
    for (const level of levelsOf(who, caster, catalog)) {
      const { taken, most } = choicesAt(who, caster, level, catalog);
      expect(taken).toBeLessThanOrEqual(most);
      if (!caster.levels.find((each) => each.level === level)?.needs && level < 3)
        expect(taken).toBe(most);
    }
}

describe.each(EDITIONS)('in %s', (edition) => {
  const { races, classes, prices } = MAKING[edition];
  const everyRace = Object.keys(races);
  const multiClasses = new Set(Object.values(races).flatMap((race) => race.multiClasses ?? []));

  // The quick run makes each race and class at one of the levels, and the slow one at all.
  test.each([...Object.keys(classes), ...multiClasses])(
    'a %s of any race, at levels 1 to 20, is a legal sheet within its gold',
    (name) => {
      const draw = seeded(total(Array.from(name + edition, (letter) => letter.charCodeAt(0))));
      const open = everyRace.filter(
        (race) => name in classes || races[race]!.multiClasses?.includes(name),
      );
      for (const race of open)
        for (const level of import.meta.env.MODE === 'slow' ? LEVELS : [draw(20)]) {
          const scores = rollScores(level % 3 ? 'bestThree' : 'inOrder', draw);
          const draft = { ...newDraft(edition, draw), ...scores, race, classes: name, level };
          try {
            expectLegal(draft);
          } catch (cause) {
            throw new Error(`${race} ${name} ${level}, scores ${scores.scores.join()}`, { cause });
          }
        }
    },
  );

  test('all that has a price is in the catalog, and all that a kit wants has a price', () => {
    expect(names(CATALOGS[edition].items)).toEqual(
      expect.arrayContaining(
        Object.keys(prices).map((name) =>
          / of |^[^+]*$/.test(name) ? name : name.replace(/ \+\d/, ''),
        ),
      ),
    );
    const { provisions, pack } = MAKING[edition];
    const wants = Object.values(classes).flatMap(({ kit: { light: _, ...kit } }) =>
      Object.values(kit).flat(),
    );
    const wanted = [...wants, ...provisions, ...pack].flatMap((want) => want.split(/\|| & /));
    expect(wanted.filter((name) => !(name in prices))).toEqual([]);
  });

  test('a cleric has the best score in Wisdom, a mace, a symbol, armor and a cure', () => {
    const { who } = made(edition, { classes: 'Cleric' });
    expect(who.sheet.abilities.wis).toBe(16);
    expect(names(who.sheet.gear).join()).toMatch(/mace.*symbol/i);
    expect(who.sheet.gear.filter(({ armor, place }) => armor && place === 'worn')).toHaveLength(2);
    expect(names(who.sheet.spells)).toContain('Cure Light Wounds');
  });
});

test.each([
  ['adnd1', 'Cleric', 1, 'Cleric 1', 0, 3],
  ['adnd1', 'Ranger', 1, 'Ranger 1', 0, 6],
  ['adnd1', 'Fighter', 11, 'Fighter 11', 750_001, 9 * 3 + 2 * 3],
  ['adnd', 'Fighter/Thief', 1, 'Fighter 1 / Thief 1', 0, 3],
  ['adnd', 'Fighter/Thief', 5, 'Fighter 4 / Thief 5', 10_000, 3 + 7],
  ['adnd', 'Druid', 17, 'Druid 17', 4_000_000, 9 * 3 + 8 * 2],
  ['3.5', 'Barbarian', 1, 'Barbarian 1', 0, 12 + 2],
  ['3.5', 'Barbarian', 5, 'Barbarian 5', 10_000, 12 + 4 * 3 + 5 * 2],
] as const)(
  'in %s a %s of level %i is %s, with %i experience and %i hit points',
  (edition, classes, level, ...expected) => {
    const { character } = made(edition, { classes, level }).who;
    expect([classText(character), character.classes[0]!.experience, character.maxHp]).toEqual(
      expected,
    );
  },
);

test('a race adjusts the scores, and a swap stops them following the class', () => {
  const dwarf = drafted('3.5', { race: 'Dwarf', classes: 'Cleric' });
  expect(scoresOf(dwarf)).toEqual({ wis: 16, con: 16, str: 13, cha: 10, dex: 10, int: 8 });
  const moved = redrafted(dwarf, { ...swapped(dwarf, 0, 4), classes: 'Wizard' });
  expect(scoresOf(moved)).toMatchObject({ str: 16, wis: 13, int: 8 });
});

test('scores are arranged to meet a class’s minimums, where they can', () => {
  const paladin = drafted('adnd1', { classes: 'Paladin', scores: [3, 9, 9, 12, 13, 17] });
  expect(scoresOf(paladin)).toEqual({ str: 12, dex: 3, con: 9, int: 9, wis: 13, cha: 17 });
  expect(classObjections(paladin)).toEqual([]);
});

test('what the book does not allow is marked, and still made', () => {
  const draft = drafted('adnd1', {
    race: 'Dwarf',
    classes: 'Paladin',
    scores: [9, 9, 9, 9, 13, 9],
    arranges: false,
  });
  expect(
    [...raceObjections(draft), ...classObjections(draft)].join(' ').replaceAll('\u00a0', ' '),
  ).toBe('Dwarf needs Con 12. Paladin needs Str 12 and Cha 17. The book has no Dwarf Paladin.');
  expect(classText(make(draft, ADND1).who.character)).toBe('Paladin 1');
  expect(levelObjections(draft, [{ name: 'Fighter', level: 10, experience: 0 }])).toEqual([
    'Dwarf Fighter stops at level 9.',
  ]);
});

test('only a warrior of Strength 18 has a percentile', () => {
  const percentile = (more: Partial<Draft>) =>
    made('adnd', { scores: [18, 9, 9, 9, 9, 9], arranges: false, ...more }).who.sheet.adnd
      .exceptionalStrength;
  expect([{}, { classes: 'Thief' }, { race: 'Halfling' }].map(percentile)).toEqual([3, null, null]);
});

test('the player’s own hit points, gold, kit and feats stand, until the class changes', () => {
  const own = drafted('3.5', {
    maxHp: 9,
    gold: 60,
    kit: new Map([
      ['Greatsword', 1],
      ['Torch', 5],
    ]),
    chosen: {
      feat: new Map([
        ['Dodge', 1],
        ['Run', 1],
        ['Mobility', 1],
      ]),
    },
  });
  const { character, sheet } = make(own, D20).who;
  expect([character.maxHp, sheet.coins]).toMatchObject([9, { gp: 9, sp: 9, cp: 5 }]);
  expect(names(sheet.d20.features)).toEqual(['Dodge', 'Run', 'Weapon Focus (greatsword)']);
  expect(sharesText(make({ ...own, gold: 40 }, D20).kit)).toMatch(/^Longsword/);
  expect(redrafted(own, { classes: 'Rogue' })).toEqual(drafted('3.5', { classes: 'Rogue' }));
});

test('what was filled in comes out the same when the player takes it over', () => {
  for (const [edition, classes] of [
    ['3.5', 'Wizard'],
    ['3.5', 'Monk'],
    ['adnd', 'Fighter/Thief'],
    ['adnd', 'Fighter'],
  ] as const) {
    const filled = made(edition, { classes, level: 12 });
    const chosen = Object.fromEntries(
      filled.spendings.map(({ choice, taken }) => [choice.noun, taken]),
    );
    expect(made(edition, { classes, level: 12, chosen }).spendings).toEqual(filled.spendings);
  }
});

test('a 3.5 character who joins late wears magic, none of it worth over a quarter of their gold', () => {
  const { who, gold } = made('3.5', { level: 9 });
  expect(gold).toBe(36_000);
  expect(names(who.sheet.gear.filter(({ place }) => place === 'worn'))).toEqual([
    'Longsword +2',
    'Full plate +2',
    'Heavy wooden shield +2',
    'Cloak of resistance +3',
    'Ring of protection +2',
  ]);
  expect(sheetRulesOf(who).armorClasses(who)[0]!.value).toBe(10 + 10 + 4 + 1 + 2);
});

test('a second edition fighter specializes, and a fighter/mage wears no armor', () => {
  expect(made('adnd', {}).who.sheet.adnd.weapons[0]).toMatchObject({
    name: 'Long sword',
    slots: 2,
    specialized: true,
  });
  const { sheet } = made('adnd', { classes: 'Fighter/Mage' }).who;
  expect(sheet.gear.filter(({ armor }) => armor)).toEqual([]);
  expect(sheet.adnd.weapons.map(({ slots }) => slots)).toEqual([1, 1, 1, 1]);
});
