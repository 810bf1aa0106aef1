import { figure, plus } from '../../common/words';
import { adjusted, derive, shiftTerm, sum, type Term } from '../../sheet/derived';
import { effectTerms } from '../../sheet/effects/bonuses';
import type { Proficiency, ThiefSkill, WeaponProficiency } from '../../sheet/familySchemas';
import type { List } from '../../sheet/lists';
import { rolledUnder, type Rollable } from '../../sheet/rolls';
import { scoreOf } from '../../sheet/scores';
import type { Stats } from '../../sheet/sheet';
import { ALL_ADD } from './edition';

/** To offer as rows. The figures are the player's, who shares out points among them. */
export const THIEF_SKILL_NAMES = [
  'Pick pockets',
  'Open locks',
  'Find/remove traps',
  'Move silently',
  'Hide in shadows',
  'Detect noise',
  'Climb walls',
  'Read languages',
];

/** The number to roll at or under. */
export function proficiencyTarget(
  who: Stats,
  { id, name, ability, modifier }: Proficiency,
): Rollable {
  const score = scoreOf(who, ability, ALL_ADD);
  const computed = score.usual + modifier;
  const working =
    modifier === 0 ? score.text : `${score.text} ${plus(modifier)} = ${figure(computed)}`;
  const effects = [
    shiftTerm(score.effects, score.score - score.usual),
    ...effectTerms(who.effects, ['skills'], ALL_ADD),
  ];
  const label = name.trim() || 'Proficiency';
  return rolledUnder(
    'under',
    derive(who.sheet, `adnd.proficiency.${id}`, label, adjusted({ computed, working }, effects)),
  );
}

/** Ruling: a point on a d20 is worth five on a d100, so a stagger costs a thief as much as anyone. */
export function thiefSkill({ sheet, effects }: Stats, { name, percent }: ThiefSkill): Rollable {
  const terms = effectTerms(effects, ['skills'], ALL_ADD).map(([effect, amount]): Term => [
    effect,
    5 * amount,
    true,
  ]);
  const label = name.trim() || 'Thief skill';
  return rolledUnder('percent', derive(sheet, '', label, sum(['', percent], ...terms), 'percent'));
}

/** Healing is the one proficiency that the rules read, so it comes with its own figures. */
export function newProficiency(id: string, name: string): Proficiency {
  return isHealingProficiency(name)
    ? { id, name, ability: 'wis', modifier: -2 }
    : { id, name, ability: 'int', modifier: 0 };
}

export function isHealingProficiency(name: string): boolean {
  return /^\s*heal(ing)?\b/i.test(name);
}

export const WEAPONS: List<WeaponProficiency> = {
  noun: 'weapon proficiency',
  rowsOf: (sheet) => sheet.adnd.weapons,
  withRows: (sheet, weapons) => ({ ...sheet, adnd: { ...sheet.adnd, weapons } }),
  fresh: (id, name) => ({ id, name, slots: 1 }),
};

export const PROFICIENCIES: List<Proficiency> = {
  noun: 'proficiency',
  rowsOf: (sheet) => sheet.adnd.proficiencies,
  withRows: (sheet, proficiencies) => ({ ...sheet, adnd: { ...sheet.adnd, proficiencies } }),
  fresh: newProficiency,
  overrides: ['adnd.proficiency'],
};

export const THIEF_SKILLS: List<ThiefSkill> = {
  noun: 'thief skill',
  rowsOf: (sheet) => sheet.adnd.thiefSkills,
  withRows: (sheet, thiefSkills) => ({ ...sheet, adnd: { ...sheet.adnd, thiefSkills } }),
  fresh: (id, name) => ({ id, name, percent: 0 }),
};
