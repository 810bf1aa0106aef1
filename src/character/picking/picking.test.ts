import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../../common/limits';
import { keysOf } from '../../common/words';
import { skillPicks } from '../../editions/d20/picks';
import { SKILLS, skillTotal, standardSkill } from '../../editions/d20/skills';
import { EDITIONS } from '../../editions/editions';
import { sheetRulesOf } from '../../editions/sheetRules';
import { damageProblem } from '../../sheet/attacks';
import { ATTACKS, GEAR, SPELLS, type List, type Row } from '../../sheet/lists';
import { withRow } from '../../sheet/picking/adding';
import { readEntry, readList, suggestionsFor, type Picks } from '../../sheet/picking/reading';
import { SheetSchema } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { D20, catalogOf, cleric, FIRST, pasted, person, SECOND, small } from '../testing/picking';
import { attackPicks, gearPicks, itemText } from './items';
import { spellPicks } from './spells';

describe('weapons', () => {
  test('“long s” offers a longsword, with its dice, critical and weight', () => {
    const offered = suggestionsFor(ATTACKS, attackPicks(cleric, D20), 'long s');
    expect(offered.find(({ name }) => name === 'Longsword')).toMatchObject({
      figures: { weapon: { damage: '1d8/19-20/x2' }, weight: 4 },
    });
  });

  test.each([
    ['+1 long sword', 'Longsword +1', '1d8/19-20/x2', 8, '1d8+3'],
    ['mwk mace, heavy', 'Masterwork heavy mace', '1d8', 8, '1d8+2'],
    ['Cold iron dagger +2', 'Cold iron dagger +2', '1d4/19-20/x2', 9, '1d4+4'],
    ['Composite longbow (+2 Str)', 'Composite longbow (+2 Str)', '1d8/x3', 6, '1d8+2'],
    ['Bite 1d6+3', 'Bite', '1d6', 7, '1d6+3'],
  ])('%s', (typed, name, damage, hit, text) => {
    const sheet = pasted(cleric, ATTACKS, attackPicks(cleric, D20), typed);
    expect(sheetRulesOf(cleric).attacks({ ...cleric, sheet })).toMatchObject([
      { name, item: { weapon: { damage } }, toHit: { value: hit }, damages: [{ text }] },
    ]);
  });

  test('they are carried, and made for the wielder', () => {
    const { gear } = pasted(small, ATTACKS, attackPicks(small, D20), 'greataxe, 3 javelins');
    expect(gear).toMatchObject([
      { place: 'carried', weapon: { kind: 'twoHanded' } },
      { name: 'Javelin', quantity: 3, weapon: { kind: 'thrown' } },
    ]);
    expect(gear.map((item) => itemText(small, item))).toEqual([
      '1d10 · ×3 · 6\u00a0lb',
      '1d4 · 3\u00a0lb',
    ]);
  });

  test('each AD&D has its own figures', () => {
    const [first, second] = [FIRST, SECOND].map(
      (catalog) => readEntry(ATTACKS, attackPicks(person('adnd', {}), catalog), 'bardiche').figures,
    );
    expect([first?.weapon?.damage, second?.weapon?.damage]).toEqual(['2d4/3d4', '2d4/2d6']);
  });
});

describe('armor', () => {
  const wear = (who: Stats, text: string, catalog = D20): Stats => {
    const picks = gearPicks(who, catalog);
    return { ...who, sheet: withRow(who.sheet, GEAR, picks, text, readEntry(GEAR, picks, text)) };
  };
  const figures = (who: Stats) => {
    const { armorClasses, movement, load } = sheetRulesOf(who);
    const climb = skillTotal(who, standardSkill(who.sheet, 'Climb'));
    return [armorClasses(who)[0], climb, movement(who), load(who).weight].map(({ value }) => value);
  };
  const plated = wear(cleric, 'Full plate +1');

  test('“Full plate +1” sets Armor Class, check penalty, speed and weight', () => {
    expect(figures(plated)).toEqual([20, 2 - 5, 20, 50]);
    expect(itemText(plated, plated.sheet.gear[0])).toBe(
      '+9 armor · Dex up to +1 · −5 checks · 50\u00a0lb',
    );
  });

  test('armor and shield add up, and new armor leaves the old suit in the pack', () => {
    const both = wear(plated, 'tower shield');
    expect(figures(both)).toEqual([24, 2 - 15, 20, 95]);
    const lighter = wear(both, 'leather armor');
    expect(figures(lighter)).toEqual([17, 2 - 10, 20, 110]);
    expect(lighter.sheet.gear.map(({ place }) => place)).toEqual(['carried', 'worn', 'worn']);
  });

  test('a name that is not listed changes no figure', () => {
    expect(figures(wear(plated, 'Dragonhide'))).toEqual(figures(plated));
  });

  test('AD&D counts down', () => {
    const mailed = wear(person('adnd', {}), 'chainmail +1', SECOND);
    const shielded = wear(mailed, 'shield +2', SECOND);
    expect(sheetRulesOf(shielded).armorClasses(shielded)[0].value).toBe(1);
  });
});

describe('lists', () => {
  test('spells take their class’s level, and a second copy joins the first', () => {
    const text = 'bless, Cure Light x2, Restoration, Lesser, Bless, holy smite, Aid (D); 3rd: Mine';
    const { spells } = pasted(cleric, SPELLS, spellPicks(cleric, D20, []), text);
    expect(spells.map(({ name, level, prepared }) => [name, level, prepared])).toEqual([
      ['Bless', 1, 2],
      ['Cure Light Wounds', 1, 2],
      ['Lesser Restoration', 2, 1],
      ['Holy Smite (domain)', 4, 1],
      ['Aid (domain)', 2, 1],
      ['Mine', 3, 1],
    ]);
  });

  test.each([
    ['3.5', 'Druid', 'csw', 4, 1],
    ['3.5', 'Bard', 'csw', 3, 0],
    ['adnd1', 'Druid', 'cure l', 2, 1],
    ['adnd', 'Druid', 'cure l', 1, 1],
    ['adnd', 'Mage', 'acid arrow', 2, 1],
  ] as const)(
    'in %s a %s is offered “%s” at level %i',
    async (edition, name, typed, level, prepared) => {
      const picks = spellPicks(person(edition, { [name]: 9 }), await catalogOf(edition), []);
      expect(suggestionsFor(SPELLS, picks, typed)[0]?.figures).toEqual({ level, prepared });
    },
  );

  test('a cleric is not offered a wizard’s spells', () => {
    expect(suggestionsFor(SPELLS, spellPicks(cleric, D20, []), 'firebal')).toEqual([]);
  });

  test('gear keeps what belongs together, and money goes to the purse', () => {
    const text = 'Rope, 50 ft, 3 torches, arrows, Wand of light, 20 charges, and 1,200 gp.';
    const { gear, coins } = pasted(cleric, GEAR, gearPicks(cleric, D20, []), text);
    expect(gear.map(({ name, quantity, weight }) => [name, quantity, weight])).toEqual([
      ['Rope, 50 ft', 1, 10],
      ['Torch', 3, 1],
      ['Arrows', 20, 0.15],
      ['Wand of light, 20 charges', 1, 0],
    ]);
    expect(coins.gp).toBe(1200);
  });

  test('a weight that is written is not scaled for a Small bearer', () => {
    const sheet = pasted(small, GEAR, gearPicks(small, D20), 'Sack (34 lb), Tent');
    expect(sheetRulesOf(small).load({ ...small, sheet }).weight.value).toBe(34 + 5);
  });

  test('a skill takes ranks, or a total, in its own row', () => {
    const text = 'heal +9, Concentration 10, knowledge (religion) 5';
    expect(pasted(cleric, SKILLS, skillPicks(cleric), text).d20.skills).toMatchObject([
      { id: 'Concentration', ranks: 10 },
      { id: 'Heal', ranks: 5 },
      { name: 'Knowledge (religion)', ability: 'int', ranks: 5 },
    ]);
  });

  test('any text makes a sheet that can be stored', () => {
    const bits = [
      'Bless',
      'dagger',
      'wand of ',
      'Hide',
      ',',
      ';',
      ' ',
      '+1',
      'x0',
      '99999',
      '(',
      ')',
      '2nd:',
      '1d8',
      'gp',
      '😀',
    ];
    const text = fc.array(fc.constantFrom(...bits), { maxLength: 30 }).map((all) => all.join(''));
    const picks = [
      attackPicks(cleric, D20),
      spellPicks(cleric, D20, []),
      gearPicks(cleric, D20, []),
      skillPicks(cleric),
    ] as const;
    fc.assert(
      fc.property(text, (typed) => {
        const sheets = [
          pasted(cleric, ATTACKS, picks[0], typed),
          pasted(cleric, SPELLS, picks[1], typed),
          pasted(cleric, GEAR, picks[2], typed),
          pasted(cleric, SKILLS, picks[3], typed),
        ];
        for (const sheet of sheets) v.parse(SheetSchema, sheet);
      }),
      { seed: 14, numRuns: 300 },
    );
  });

  test.each(keysOf(EDITIONS))(
    'every name in %s finds itself, and all dice roll',
    async (edition) => {
      const [who, catalog] = [person(edition, {}), await catalogOf(edition)];
      function check<T extends Row>(list: List<T>, picks: Picks<T>): void {
        for (const { name } of picks.choices) {
          expect(
            readList(list, picks, name, { usual: {}, longest: MAX_NAME_LENGTH }),
          ).toMatchObject([{ name }]);
        }
      }
      check(ATTACKS, attackPicks(who, catalog));
      check(SPELLS, spellPicks(who, catalog, []));
      check(GEAR, gearPicks(who, catalog, []));
      expect(catalog.items.filter(({ weapon }) => weapon && damageProblem(weapon.damage))).toEqual(
        [],
      );
    },
  );
});
