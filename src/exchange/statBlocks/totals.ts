// Makes a sheet show its source's totals. What the sheet's own sums leave over becomes a bonus, so
// that a total still moves with a new level. Where a score or a class that it rests on is not
// known, filling that in would count it twice, and so the total is an override instead.
import { levelOf } from '../../character/body';
import { attackRow, fitted } from '../../character/picking/attackRow';
import { attackPicks } from '../../character/picking/items';
import { clamp, MAX_NAME_LENGTH } from '../../common/limits';
import { cutTo } from '../../common/text';
import { newProficiency } from '../../editions/adnd/proficiencies';
import { newSkill, skillsOf, skillTotal } from '../../editions/d20/skills';
import { pointsFor } from '../../editions/adnd/picks';
import { sheetRulesOf } from '../../editions/sheetRules';
import { withOverride, type Derived } from '../../sheet/derived';
import { MAX_ROWS, SHEET_LIMITS } from '../../sheet/limits';
import type { Sheet } from '../../sheet/schema';
import { SIZES, type Family, type Stats } from '../../sheet/sheet';
import { type Block, type Figure } from './block';
import { numberIn } from './figures';

function gap(total: number | undefined, { value }: Derived): number {
  return clamp((total ?? value) - value, SHEET_LIMITS.bonus);
}

function overridden(sheet: Sheet, number: Derived, total: number | undefined): Sheet {
  if (total === undefined || total === number.value) return sheet;
  return withOverride(sheet, number.key, clamp(total, SHEET_LIMITS.override));
}

function rowsOf<T>(names: string[], row: (id: string, name: string) => T): T[] {
  return names
    .slice(0, MAX_ROWS)
    .map((name, index) => row(`row${index}`, cutTo(name, MAX_NAME_LENGTH)));
}

function keyOf({ key }: Derived): Figure {
  return key.slice(key.lastIndexOf('.') + 1) as Figure;
}

/** One by one, since touch follows Armor Class, and grapple follows base attack. */
function withOverrides(
  who: Stats,
  { figures }: Block,
  numbersOf: (who: Stats) => Derived[],
): Sheet {
  return numbersOf(who).reduce((sheet, _, index) => {
    const number = numbersOf({ ...who, sheet })[index];
    return number ? overridden(sheet, number, numberIn(figures[keyOf(number)])) : sheet;
  }, who.sheet);
}

function totals(who: Stats): Derived[] {
  const rules = sheetRulesOf(who);
  return [
    ...rules.armorClasses(who),
    rules.initiative(who),
    rules.movement(who),
    ...rules.attacking(who),
    ...rules.saves(who),
  ];
}

function withAttacks(start: Stats, { attacks, catalogs }: Block): Sheet {
  const weapons = attackPicks(start, catalogs?.[start.edition] ?? { items: [] });
  return attacks.slice(0, MAX_ROWS).reduce((sheet, given, index) => {
    const who = { ...start, sheet };
    const row = fitted(who, attackRow(who, given, `attack${index}`, weapons));
    return { ...sheet, gear: [...sheet.gear, row] };
  }, start.sheet);
}

/** A block seldom gives ranks. They are taken to be what is left over, up to the most allowed. */
function withSkill(
  who: Stats,
  { name, total, ranks }: Block['skills'][number],
  sure: boolean,
): Sheet {
  const { d20 } = who.sheet;
  const same = skillsOf(who.sheet).find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (same && d20.skills.includes(same)) return who.sheet;
  const bare = same ?? newSkill(`skill${d20.skills.length}`, cutTo(name, MAX_NAME_LENGTH));
  const most = Math.min(SHEET_LIMITS.ranks.max, levelOf(who.character, who.edition) + 3);
  const left = clamp(gap(total, skillTotal(who, bare)), { min: 0, max: sure ? most : 0 });
  const ranked = { ...bare, ranks: clamp(ranks || (ranks === 0 ? 0 : left), SHEET_LIMITS.ranks) };
  const skill = { ...ranked, bonus: sure ? gap(total, skillTotal(who, ranked)) : 0 };
  const sheet = { ...who.sheet, d20: { ...d20, skills: [...d20.skills, skill] } };
  return overridden(sheet, skillTotal(who, skill), total);
}

function hasScores({ sheet }: Stats): boolean {
  return Object.values(sheet.abilities).every((score) => score !== null);
}

function d20Part(start: Stats, block: Block): Sheet {
  const d20 = {
    ...start.sheet.d20,
    size: SIZES.find((size) => size === block.figures.size?.toLowerCase()) ?? null,
    features: rowsOf(block.feats, (id, name) => ({ id, name, notes: '', bonuses: [] })),
  };
  let sheet = withOverrides({ ...start, sheet: { ...start.sheet, d20 } }, block, totals);
  for (const skill of block.skills.slice(0, MAX_ROWS))
    sheet = withSkill({ ...start, sheet }, skill, hasScores(start));
  return withAttacks({ ...start, sheet }, block);
}

function adndPart(start: Stats, block: Block): Sheet {
  const sheet = {
    ...start.sheet,
    adnd: {
      ...start.sheet.adnd,
      movement: numberIn(block.figures.speed) ?? null,
      weapons: rowsOf(block.weaponProficiencies, (id, name) => ({ id, name, slots: 1 })),
      proficiencies: rowsOf(block.proficiencies, newProficiency),
      thiefSkills: block.thiefSkills.slice(0, MAX_ROWS).map(({ name, percent }, index) => ({
        id: `row${index}`,
        name: cutTo(name, MAX_NAME_LENGTH),
        points: pointsFor(start, name, percent),
      })),
    },
  };
  return withAttacks({ ...start, sheet: withOverrides({ ...start, sheet }, block, totals) }, block);
}

export const FAMILY_PARTS: Record<Family, (who: Stats, block: Block) => Sheet> = {
  adnd: adndPart,
  d20: d20Part,
};
