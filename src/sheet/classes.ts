import type { Edition } from '../rules/options';
import { isWarriorClass, type Character, type ClassLevel } from './character';

/** To suggest in a field. Any other name is allowed. */
// prettier-ignore
export const CLASS_NAMES: Record<Edition, string[]> = {
  adnd: ['Fighter', 'Paladin', 'Ranger', 'Cleric', 'Druid', 'Thief', 'Bard', 'Mage', 'Illusionist'],
  '3.5': ['Barbarian', 'Bard', 'Cleric', 'Druid', 'Fighter', 'Monk', 'Paladin', 'Ranger', 'Rogue', 'Sorcerer', 'Wizard'],
};

export type Group = 'warrior' | 'priest' | 'rogue' | 'wizard';

export const WIZARD =
  /\bmage\b|wizard|magic.?user|specialist|abjurer|conjurer|diviner|enchant|illusionist|[ie]nvoker|necromancer|transmuter/i;

/**
 * The AD&D groups in a class's name: two for "Fighter/Mage", and none for a name we do not know,
 * unless the character is marked as a warrior.
 */
export function groupsOf(name: string, { warrior }: Pick<Character, 'warrior'>): Group[] {
  const groups: Group[] = [];
  if (isWarriorClass(name)) groups.push('warrior');
  if (/cleric|druid|priest/i.test(name)) groups.push('priest');
  if (/thief|\bbard|rogue|assassin/i.test(name)) groups.push('rogue');
  if (WIZARD.test(name)) groups.push('wizard');
  return groups.length === 0 && warrior ? ['warrior'] : groups;
}

export type Save = 'fortitude' | 'reflex' | 'will';

export interface Progression {
  hitDie: number;
  /** Base attack per level. */
  attack: number;
  goodSaves: Save[];
}

const PROGRESSIONS: [RegExp, hitDie: number, attack: number, ...goodSaves: Save[]][] = [
  [/barbarian/i, 12, 1, 'fortitude'],
  [/fighter|paladin/i, 10, 1, 'fortitude'],
  [/ranger/i, 8, 1, 'fortitude', 'reflex'],
  [/cleric|druid|priest/i, 8, 3 / 4, 'fortitude', 'will'],
  [/\bmonk\b/i, 8, 3 / 4, 'fortitude', 'reflex', 'will'],
  [/\bbard/i, 6, 3 / 4, 'reflex', 'will'],
  [/rogue|thief|assassin/i, 6, 3 / 4, 'reflex'],
  [/sorcer/i, 4, 1 / 2, 'will'],
  [WIZARD, 4, 1 / 2, 'will'],
  [/^\s*warrior\s*$/i, 8, 1, 'fortitude'],
  [/aristocrat/i, 8, 3 / 4, 'will'],
  [/^\s*expert\s*$/i, 6, 3 / 4, 'will'],
  [/^\s*adept\s*$/i, 6, 1 / 2, 'will'],
  [/commoner/i, 4, 1 / 2],
];

/** A 3.5 class, or null for a name we do not know. */
export function progressionOf(name: string): Progression | null {
  const row = PROGRESSIONS.find(([pattern]) => pattern.test(name));
  if (!row) return null;
  const [, hitDie, attack, ...goodSaves] = row;
  return { hitDie, attack, goodSaves };
}

/** 0 for a character without the class. */
export function levelIn({ classes }: Pick<Character, 'classes'>, name: RegExp): number {
  return Math.max(0, ...classes.filter((each) => name.test(each.name)).map(({ level }) => level));
}

export function levelText({ name, level }: Pick<ClassLevel, 'name' | 'level'>): string {
  return `${name.trim() || 'Level'} ${level}`;
}
