// What is typed on a sheet, and the figures that come of it.
import { describe, expect, test } from 'vitest';
import { criticalText } from '../dice/rolls';
import { EDITIONS } from '../editions/editions';
import { sheetRulesOf } from '../editions/sheetRules';
import { NO_SOURCE_CHANGES, sourcesOf } from '../rules/healing/sources';
import type { EditionName } from '../rules/rulebooks';
import { bonusOf } from '../sheet/bonuses/bonus';
import type { Item } from '../sheet/items/schema';
import { classText } from '../sheet/character';
import { isWarrior } from '../sheet/classes';
import { counted } from '../sheet/counts';
import { GEAR, SPELLS, withCount } from '../sheet/lists';
import { rollCheck } from '../sheet/rolls';
import type { ClassLevel } from '../sheet/schema';
import { EMPTY_SHEET } from '../sheet/sheet';
import { classesInRow } from './classNotation';
import { remediesOf } from './healing/remedies';
import { hitPointsGained, nextLevel } from './levelUp';
import { person, stats } from './testing/people';

const row = (name: string, level: number, rest?: Partial<ClassLevel>): ClassLevel => ({
  name,
  level,
  experience: 0,
  ...rest,
});
const withRows = (...classes: ClassLevel[]) => person('', { classes, con: 10 });

/** THAC0 or base attack, then the saves. */
function figures(edition: EditionName, ...classes: ClassLevel[]): number[] {
  const who = stats(withRows(...classes), EMPTY_SHEET, edition);
  const rules = sheetRulesOf(who);
  return [rules.attacking(who)[0], ...rules.saves(who)].map(({ value }) => value);
}

describe('a weapon’s damage', () => {
  function numbers(damage: string, damageBonus = 0, edition: EditionName = 'adnd') {
    const sword: Item = {
      ...GEAR.fresh('a', 'Sword'),
      weapon: { type: '', kind: 'melee', damage },
      bonuses: [bonusOf(['damage', damageBonus])],
    };
    const who = stats(person(), { ...EMPTY_SHEET, gear: [sword] }, edition);
    return sheetRulesOf(who).attacks(who)[0];
  }

  test.each([
    ['1-8/1-12', ['1d8+2', '1d12+2'], null],
    ['1d8/19-20', ['1d8+2'], '19–20/×2'],
    ['1d8/x3', ['1d8+2'], '×3'],
    ['1d8 + 3 fire', ['1d8+5'], null],
    ['1d6*4', ['1d6×4+2'], null],
    ['1d6+-1', ['1d6+1'], null],
    ['1d8 x3', [], null],
  ])('%s with a bonus of 2 is %j', (damage, texts, critical) => {
    const read = numbers(damage, 2, critical ? '3.5' : 'adnd');
    expect(read.damages.map(({ text }) => text)).toEqual(texts);
    expect(read.critical && criticalText(read.critical)).toBe(critical);
  });

  test('is rolled on the dice meant, and is at least 1', () => {
    const totals = (damage: string, draw: (sides: number) => number) =>
      numbers(damage).damages.map(({ check }) => rollCheck(check, draw).total);
    expect(totals('1-8/1-12', (sides) => sides)).toEqual([8, 12]);
    expect(totals('1d6+-1', () => 1)).toEqual([1]);
  });
});

describe('classes', () => {
  test.each([
    ['adnd', 'Fighter (specialist)', 'Fighter'],
    ['adnd1', 'Fighter, weapon specialist', 'Fighter'],
    ['adnd', 'Ftr', 'Fighter'],
    ['adnd', 'Myrmidon (Fighter)', 'Fighter'],
    ['adnd', 'Specialist', 'Mage'],
    ['adnd', 'Thief (mage hunter)', 'Thief'],
    ['3.5', 'Ftr', 'Fighter'],
    ['3.5', 'Half-orc Barbarian', 'Barbarian'],
    ['3.5', 'Cleric of Pelor', 'Cleric'],
    ['3.5', 'Evoker', 'Wizard'],
  ] as const)('in %s, %s has the figures of %s', (edition, name, meant) => {
    expect(sheetRulesOf({ edition }).hasTables(name)).toBe(true);
    expect(figures(edition, row(name, 7))).toEqual(figures(edition, row(meant, 7)));
  });

  test('prestige classes and racial Hit Dice have their own tables', () => {
    expect(figures('3.5', row('Dwarven Defender', 4))).toEqual([4, 4, 1, 4]);
    expect(figures('3.5', row('Giant HD', 4), row('Bbn', 2))).toEqual([5, 7, 1, 1]);
  });

  test.each([
    ['adnd', 'Cavalier'],
    ['3.5', 'Shadow Thief of Amn'],
    ['3.5', 'Ogre'],
    ['3.5', 'Humanoid'],
  ] as const)('in %s, %s is asked about, and advances as the answer', (edition, name) => {
    expect(sheetRulesOf({ edition }).hasTables(name)).toBe(false);
    const answered = row(name, 7, { advancesAs: 'Fighter' });
    expect(figures(edition, answered)).toEqual(figures(edition, row('Fighter', 7)));
    expect(nextLevel(withRows(answered), edition, 0).hitDie).toBe(10);
    expect(isWarrior(withRows(answered))).toBe(true);
  });

  test('every answer that is offered has tables', () => {
    for (const edition of Object.keys(EDITIONS) as EditionName[]) {
      const { classTables, hasTables } = sheetRulesOf({ edition });
      expect(classTables.filter((name) => !hasTables(name))).toEqual([]);
    }
  });

  test.each([
    ['3.5', 'Fighter 5, Rogue 4', 1, 'Fighter 5 / Rogue 4'],
    ['3.5', 'Ftr5/Rog4', 1, 'Fighter 5 / Rogue 4'],
    ['adnd', 'Fighter/Thief 4/5', 1, 'Fighter 4 / Thief 5'],
    ['adnd', 'Fighter/Mage', 3, 'Fighter 3 / Mage 3'],
    ['adnd', 'Fighter, weapon specialist', 3, 'Fighter, weapon specialist 3'],
    ['3.5', 'Fighter/Rogue', 9, null],
    ['adnd', 'Fighter 4/5', 1, null],
  ] as const)('in %s, one row of %s at level %i is %s', (edition, name, level, meant) => {
    const classes = classesInRow(row(name, level), edition);
    expect(classes && classText({ classes })).toBe(meant);
  });

  test('Fighter/Mage in one row rises a class at a time, on that class’s die', () => {
    const next = nextLevel(withRows(row('Fighter/Mage', 3)), 'adnd', 1);
    expect([classText(next), next.hitDie, next.shares]).toEqual(['Fighter 3 / Mage 4', 4, 2]);
  });
});

describe('a dual-class Fighter 5 with Con 17', () => {
  const fighter = row('Fighter', 5, { former: true });
  const gain = (thief: number, dual: boolean) =>
    hitPointsGained(
      nextLevel(person(`Fighter 5 / Thief ${thief}`, { con: 17 }), 'adnd', 1, dual),
      6,
    ).computed;

  test('gains 8 on a 6 at Thief 6, nothing before, and 4 if multi-class', () => {
    expect([gain(5, true), gain(4, true), gain(5, false)]).toEqual([8, 0, 4]);
  });

  test('stays dual-class, and rises no more as a fighter', () => {
    const { classes } = nextLevel(person('Fighter 5'), 'adnd', 'Thief', true);
    expect(classes).toEqual([fighter, row('Thief', 1)]);
    expect(nextLevel(withRows(...classes), 'adnd', 1).waitsFor).toEqual(fighter);
    expect(() => nextLevel(withRows(...classes), 'adnd', 0)).toThrow('no more levels as Fighter');
  });

  test('fights as a thief until Thief 6', () => {
    expect([5, 6].map((level) => figures('adnd', fighter, row('Thief', level))[0])).toEqual([
      18, 16,
    ]);
  });

  test('owes Con a warrior’s bonus for five dice, and a thief’s for the rest', () => {
    const { hitPointsFromCon } = EDITIONS.adnd;
    expect(hitPointsFromCon(withRows(fighter, row('Thief', 7)), 17)).toBe(5 * 3 + 2 * 2);
  });
});

describe('counts and cures', () => {
  const cures = (spell: string, item: string) => {
    const spells = [withCount(SPELLS, SPELLS.fresh('s', spell))];
    const gear = [withCount(GEAR, GEAR.fresh('g', item))];
    const who = stats(person('Cleric 5'), { ...EMPTY_SHEET, spells, gear }, 'adnd');
    return remediesOf(who, sourcesOf('adnd', NO_SOURCE_CHANGES)).map(({ source, left }) => [
      source.name,
      left,
    ]);
  };

  test('a count leaves a cure a cure', () => {
    expect(cures('Cure Light Wounds x3', '2 potions of healing')).toEqual([
      ['Cure Light Wounds', 3],
      ['Potion of healing', 2],
    ]);
  });

  test('a wand’s figure is its charges', () => {
    expect(cures('', 'Wand of Cure Light Wounds (12)')).toEqual([['Cure Light Wounds', 12]]);
  });

  test('a reversed cure is none, and a reversible one is', () => {
    expect(cures('Cure Light Wounds (reversed)', 'Potion of healing (empty)')).toEqual([]);
    expect(cures('Cure Light Wounds (reversible) x2', '')).toEqual([['Cure Light Wounds', 2]]);
  });

  test.each([
    ['Arrows (20)', 'Arrows', 20],
    ['Bless ×2', 'Bless', 2],
    ['Bless (x2)', 'Bless', 2],
    ['3x Torch', 'Torch', 3],
    ['10 foot pole', '10 foot pole', null],
    ['50 ft. of rope', '50 ft. of rope', null],
    ['Tarp 10 x 10', 'Tarp 10 x 10', null],
    ['Box 3', 'Box 3', null],
    ['Sword +1', 'Sword +1', null],
  ])('%s is %s, counted %s', (text, name, count) => {
    expect(counted(text)).toEqual({ name, count });
  });
});
