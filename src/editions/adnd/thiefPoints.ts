// The points that a second edition thief or bard shares out among their skills.
import type { ThiefSkill } from '../../sheet/familySchemas';
import type { Sheet } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { knownClasses } from './classes';
import { classSkills, THIEF_SKILLS } from './thiefSkills';

export interface ThiefPoints {
  total: number;
  left: number;
  /** The most that the rulebook allows on one skill. It forbids nothing. */
  mostOnOne: number;
}

/** Null for classes that have no points to share out. */
export function thiefPoints(who: Stats): ThiefPoints | null {
  const classes = knownClasses(who).flatMap(({ thief, level }) => {
    const { first = 0, each = 0, halfToOne = false } = thief?.points ?? {};
    const total = first + each * (level - 1);
    return total > 0 ? { total, most: halfToOne ? total / 2 : total } : [];
  });
  if (classes.length === 0) return null;
  const total = classes.reduce((all, each) => all + each.total, 0);
  const spent = classSkills(who).reduce((all, { points }) => all + points, 0);
  return {
    total,
    left: total - spent,
    mostOnOne: classes.reduce((all, { most }) => all + most, 0),
  };
}

/** A class's skill has a row only while it has points. */
export function withPoints(sheet: Sheet, skill: ThiefSkill, points: number): Sheet {
  const others = sheet.adnd.thiefSkills.filter(({ id }) => id !== skill.id);
  const isKept = points !== 0 || skill.id !== skill.name;
  return THIEF_SKILLS.withRows(sheet, isKept ? [{ ...skill, points }, ...others] : others);
}
