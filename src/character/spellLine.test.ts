import { describe, expect, test } from 'vitest';
import { keysOf } from '../common/words';
import { EDITIONS } from '../editions/editions';
import { sheetRulesOf } from '../editions/sheetRules';
import { RULEBOOKS, type EditionName } from '../rules/rulebooks';
import { FEATURES, GEAR } from '../sheet/lists';
import { spellsNamed } from '../sheet/spells/listed';
import { diceProblemIn, lastsFor, workedSpell } from '../sheet/spells/workedSpell';
import { templateFor } from './effects';
import { spellFor, usualDc } from './spellFigures';
import { heldLine, heldSpell } from './spellItems';
import { spellLine } from './spellLine';
import { person, sheetWith, stats } from './testing/people';

const catalogOf = (edition: EditionName) => sheetRulesOf({ edition }).catalog();
const abilities = { int: 18, wis: 14, dex: 14 };

async function line(edition: EditionName, classes: string, spell, more = {}) {
  const who = stats(person(classes), sheetWith({ abilities, ...more }), edition);
  const catalog = await catalogOf(edition);
  return spellLine(spellFor(who, spell, catalog), edition, usualDc(who, spell, catalog));
}

// prettier-ignore
test.each([
  ['3.5', 'Wizard 6', 'Fireball', 3, '640 ft · 20-ft radius · 6d6 fire · Reflex half'],
  ['3.5', 'Wizard 6', 'magic missile', 1, '160 ft · 3 × 1d4+1 force'],
  ['3.5', 'Wizard 6', 'Scorching Ray', 2, '40 ft · ranged touch +5 · 4d6 fire'],
  ['3.5', 'Wizard 6', 'Web', 2, '160 ft · 20-ft radius · 1 hour · Reflex negates'],
  ['3.5', 'Wizard 6', 'Mage Armor', 1, 'Touch · 6 hours · +4 armor'],
  ['3.5', 'Cleric 6', 'Bull’s Strength (domain)', 2, 'Touch · 6 minutes · +4 Str'],
  ['3.5', 'Cleric 6', 'Augury', 2, 'Personal · 1 minute to cast'],
  ['3.5', 'Cleric 3 / Wizard 9', 'Cure Light Wounds', 1, 'Touch · 1d8+3 healing'],
  ['3.5', 'Cleric 3 / Wizard 9', 'Fireball', 3, '760 ft · 20-ft radius · 9d6 fire · Reflex half'],
  ['3.5', 'Paladin 8', 'Cure Light Wounds', 1, 'Touch · 1d8+4 healing'],
  ['adnd', 'Mage 6', 'Fireball', 3, '70 yd · 20-ft radius · 6d6 fire · Spell half'],
  ['adnd', 'Cleric 5', 'Hold Person', 2, '120 yd · 1d4 persons · 10 rounds · Spell negates'],
  ['adnd', 'Cleric 1', 'Cure Light Wounds (reversed)', 1, 'Touch · permanent'],
  ['adnd1', 'Magic-User 6', 'Fireball', 3, '16″ · 2″ radius · 6d6 fire · Spell half'],
] as const)('in %s, the line of a %s for %s', async (edition, classes, name, level, text) => {
  expect(await line(edition, classes, { name, level })).toBe(text);
});

test('a spell that two classes share has the figures of the one that prepared it', async () => {
  const held = (caster) =>
    line('adnd1', 'Cleric 5 / Magic-User 6', { name: 'Hold Person', level: 3, caster });
  expect(await held('Cleric')).toMatch(/^6″ .* 9 rounds/);
  expect(await held('Magic-User')).toMatch(/^12″ .* 12 rounds/);
});

test('Spell Focus shows a DC beside the spells of its school, and no others', async () => {
  const bonuses = [{ target: 'spellDc', amount: 1, type: '', when: 'for evocation', on: '' }];
  const d20 = { features: [{ ...FEATURES.d20.fresh('f', 'Spell Focus (evocation)'), bonuses }] };
  expect(await line('3.5', 'Wizard 6', { name: 'Fireball', level: 3 }, { d20 })).toMatch(
    /half, DC 18$/,
  );
  expect(await line('3.5', 'Wizard 6', { name: 'Web', level: 2 }, { d20 })).toMatch(/negates$/);
});

test('a DC shows its whole sum', async () => {
  const who = stats(person('Wizard 6'), sheetWith({ abilities }), '3.5');
  const { save } = spellFor(who, { name: 'Web', level: 2 }, await catalogOf('3.5'));
  expect(save).toMatchObject({
    kind: 'Reflex',
    result: 'negates',
    dc: 16,
    working: '10 + Int 4 + spell level 2 = 16',
  });
});

test('a player’s figure replaces the listed one, and leaves the rest', async () => {
  const spell = { name: 'Fireball', level: 3, figures: { damage: '1d8/level cold' } };
  expect(await line('3.5', 'Wizard 6', spell)).toBe(
    '640 ft · 20-ft radius · 6d8 cold · Reflex half',
  );
});

test.each([
  [{ range: 'Close' }, '40 ft'],
  [{ range: '100 ft. + 10 ft./level' }, '170 ft'],
  [{ range: '10 yards per level' }, '70 yd'],
  [{ range: 'line of sight' }, 'Line of sight'],
  [{ duration: '10 min./level' }, '70 minutes'],
  [{ duration: '1 min./level (D)' }, '7 minutes'],
  [{ duration: '1 turn + 1 rd./level' }, '1 turn + 7 rounds'],
  [{ area: 'one creature/level' }, '7 creatures'],
  [{ damage: '1d6/level, max 5d6 acid' }, '5d6 acid'],
  [{ damage: '1d8 fire per 2 levels' }, '3d8 fire'],
  [{ damage: '1d6 per two levels' }, '3d6'],
  [{ damage: '2D6+1/level (maximum +5)' }, '2d6+5'],
  [{ damage: 'd12' }, '1d12'],
  [{ roll: '3 x 1d4 healing' }, '3 × 1d4 healing'],
])('a spell of the player’s own reads %o as a rulebook means it', async (figures, text) => {
  expect(await line('3.5', 'Wizard 7', { name: 'Hesper’s Gambit', level: 2, figures })).toBe(text);
});

test.each(['lots', '2d6 fire + 1d4 cold', '5000d6', '1d0', '2-12'])(
  'the dice “%s” are questioned',
  (text) => {
    expect(diceProblemIn(text)).not.toBeNull();
  },
);

test('a duration is rolled where it has dice, and an instant has none', async () => {
  const { spells } = await catalogOf('adnd');
  const lasts = (name) =>
    lastsFor(workedSpell(spellsNamed(spells, name)[0], { edition: 'adnd', level: 5 }), () => 2);
  expect(lasts('Fly')).toEqual({ secondsLeft: 7 * 600, inRounds: false });
  expect(lasts('Sleep')).toEqual({ secondsLeft: 25 * 60, inRounds: true });
  expect(lasts('Fireball')).toBeNull();
});

test.each([
  ['Wand of fireball', 'Caster level 5 · 600 ft · 20-ft radius · 5d6 fire · Reflex half, DC 14'],
  ['Scroll of magic missile (CL 9)', 'Caster level 9 · 190 ft · 5 × 1d4+1 force'],
  ['Potion of bull’s strength', 'Caster level 3 · 3 minutes · +4 Str'],
])('“%s” has the line of its own caster level', async (name, text) => {
  const who = stats(person('Wizard 12'), sheetWith({ abilities }), '3.5');
  expect(heldLine(heldSpell(who, GEAR.fresh('i', name), await catalogOf('3.5'))!, '3.5')).toBe(
    text,
  );
});

test('an effect lasts as long as the caster’s own spell does', async () => {
  const catalog = await catalogOf('adnd');
  const minutes = (classes, figures?) => {
    const who = stats(person(classes), sheetWith({}), 'adnd');
    const spell = spellFor(who, { name: 'Protection from Evil', level: 1, figures }, catalog);
    return templateFor(who, spell.name, false, [], spell)!.lasts!(5, null).secondsLeft / 60;
  };
  expect([
    minutes('Cleric 5'),
    minutes('Mage 5'),
    minutes('Mage 5', { duration: '2 turns' }),
  ]).toEqual([15, 10, 20]);
});

// Commands cannot wait for the lists to load, so buffs and cures keep a figure beside their rules.
describe.each(keysOf(EDITIONS))('in %s, the lists and the rules agree', (edition) => {
  const LEVELS = [1, 4, 9, 13, 20];

  test('on how long each spell’s effect lasts, and on its temporary hit points', async () => {
    const { spells } = await catalogOf(edition);
    const effects = sheetRulesOf({ edition }).effects.filter(({ kind }) => kind === 'spell');
    for (const { name, lasts, tempHp } of effects) {
      // AD&D's template is the priest's spell.
      const [row] = spellsNamed(spells, name);
      // Rage is counted from when the caster stops concentrating, which is taken to be at once.
      const spell = { ...row, duration: row.duration?.replace(', after concentration', '') };
      for (const level of LEVELS) {
        const { duration, rolls } = workedSpell(spell, { edition, level });
        expect(lasts?.(level, null).secondsLeft ?? null, name).toBe(duration?.seconds);
        expect(tempHp?.(level), name).toBe(rolls.find(({ type }) => type === 'temporary hp')?.dice);
      }
    }
  });

  test('on the dice of each cure', async () => {
    const { spells } = await catalogOf(edition);
    const cures = RULEBOOKS[edition].sources.filter(
      ([, , kind, , points]) => kind === 'spell' && points !== 'all',
    );
    for (const [, name, , , points] of cures) {
      const rows = spellsNamed(spells, name);
      expect(rows, name).not.toEqual([]);
      for (const row of rows)
        for (const level of LEVELS)
          expect(workedSpell(row, { edition, level }).rolls[0].dice, name).toBe(
            typeof points === 'function' ? points(level) : points,
          );
    }
  });
});
