// Makes a sheet show its source's totals. What the sheet's own sums leave over becomes a bonus, so
// that a total still moves with a new level. Where a score or a class that it rests on is not
// known, filling that in would count it twice, and so the total is an override instead.
import { levelOf } from '../../character/body';
import { attackRow, fitted } from '../../character/picking/attackRow';
import { attackPicks } from '../../character/picking/items';
import { clamp, MAX_NAME_LENGTH } from '../../common/limits';
import { cutTo } from '../../common/text';
import { newProficiency } from '../../editions/adnd/proficiencies';
import { progressionOf } from '../../editions/d20/classes';
import { newSkill, skillsOf, skillTotal } from '../../editions/d20/skills';
import { armorClass, EDITIONS } from '../../editions/editions';
import { sheetRulesOf } from '../../editions/sheetRules';
import { attackNumbers } from '../../sheet/attacks';
import { withOverride, type Derived } from '../../sheet/derived';
import { MAX_ROWS, SHEET_LIMITS } from '../../sheet/limits';
import type { Sheet } from '../../sheet/schema';
import { SIZES, type Family, type Stats } from '../../sheet/sheet';
import { D20_SAVES, type Block, type Figure } from './block';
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
  const initiative = EDITIONS[who.edition].initiative.bonus(who);
  return [
    ...rules.armorClasses(who),
    initiative,
    rules.movement(who),
    ...rules.attacking(who),
    ...rules.saves(who),
  ];
}

function withAttacks(start: Stats, { attacks, catalogs }: Block, sure: boolean): Sheet {
  const weapons = attackPicks(start, catalogs?.[start.edition] ?? { weapons: [] });
  return attacks.slice(0, MAX_ROWS).reduce((sheet, given, index) => {
    const who = { ...start, sheet };
    const read = attackRow(who, given, `attack${index}`, weapons);
    const row = sure ? fitted(who, read) : read.row;
    const now = attackNumbers(who, row);
    const added = { ...sheet, attacks: [...sheet.attacks, row] };
    return overridden(overridden(added, now.toHit, read.toHit), now.damageBonus, read.damageBonus);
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

/** Armor is what a touch passes through, and dodging is what the unready lose beside Dexterity. */
function d20Armor(who: Stats, { figures, protection }: Block): Partial<Sheet['d20']> {
  const [ac, touch, flat] = [figures.ac, figures.touch, figures.flatFooted].map((text) =>
    numberIn(text),
  );
  const [bare, , unready] = sheetRulesOf(who).armorClasses(who);
  if (ac === undefined || touch === undefined || !bare || !unready) return {};
  const dex = bare.value - unready.value;
  const lost = clamp(ac - (flat ?? ac - dex), SHEET_LIMITS.rating);
  // Uncanny dodge also loses nothing, but then the touch figure has all of the Dexterity in it.
  const capped = lost < dex && touch < bare.value;
  const [armor, dodge] = [clamp(ac - touch, SHEET_LIMITS.rating), Math.max(0, lost - dex)];
  const { shield = 0, natural = 0, deflection = 0 } = protection ?? {};
  const worn =
    shield + natural <= armor ? { armor: armor - shield - natural, shield, natural } : { armor };
  const acBonus = gap(ac - armor - dodge - deflection + (capped ? dex - lost : 0), bare);
  return { ...worn, deflection, dodge, acBonus, maxDex: capped ? lost : null };
}

function d20Part(start: Stats, block: Block): Sheet {
  const { figures } = block;
  const { classes } = start.character;
  const sure =
    hasScores(start) && classes.length > 0 && classes.every((each) => progressionOf(each));
  const who = { ...start };
  const set = (part: Partial<Sheet['d20']>): void => {
    who.sheet = { ...who.sheet, d20: { ...who.sheet.d20, ...part } };
  };
  const small = /halfling|gnome/i.test(figures.race ?? '') ? 'small' : 'medium';
  set({
    size: SIZES.find((size) => size === figures.size?.toLowerCase()) ?? small,
    speed: numberIn(figures.speed) ?? null,
    feats: rowsOf(block.feats, (id, name) => ({ id, name, notes: '' })),
  });
  if (hasScores(who)) {
    const initiative = EDITIONS[who.edition].initiative.bonus(who);
    set({
      ...d20Armor(who, block),
      initiativeBonus: gap(numberIn(figures.initiative), initiative),
    });
  }
  for (const save of sure ? sheetRulesOf(who).saves(who) : []) {
    const key = D20_SAVES.find((each) => each === keyOf(save));
    if (key)
      set({
        saveBonuses: { ...who.sheet.d20.saveBonuses, [key]: gap(numberIn(figures[key]), save) },
      });
  }
  who.sheet = withOverrides(who, block, totals);
  for (const skill of block.skills.slice(0, MAX_ROWS))
    who.sheet = withSkill(who, skill, hasScores(who));
  return withAttacks(who, block, sure);
}

function adndPart(start: Stats, block: Block): Sheet {
  const { adnd, abilities } = start.sheet;
  const armor = adnd.armor + gap(numberIn(block.figures.ac), armorClass(start));
  const sheet = {
    ...start.sheet,
    adnd: {
      ...adnd,
      armor: abilities.dex === null ? adnd.armor : clamp(armor, SHEET_LIMITS.adndArmor),
      movement: numberIn(block.figures.speed) ?? null,
      weapons: rowsOf(block.weaponProficiencies, (id, name) => ({ id, name, slots: 1 })),
      proficiencies: rowsOf(block.proficiencies, newProficiency),
      thiefSkills: block.thiefSkills.slice(0, MAX_ROWS).map(({ name, percent }, index) => ({
        id: `row${index}`,
        name: cutTo(name, MAX_NAME_LENGTH),
        percent: clamp(percent, SHEET_LIMITS.thiefSkill),
      })),
    },
  };
  const who = { ...start, sheet: withOverrides({ ...start, sheet }, block, totals) };
  return withAttacks(who, block, hasScores(who));
}

export const FAMILY_PARTS: Record<Family, (who: Stats, block: Block) => Sheet> = {
  adnd: adndPart,
  d20: d20Part,
};
