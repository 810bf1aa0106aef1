// The editions of AD&D share their arithmetic, and differ in these figures.
import type { Rulebook } from '../../rules/rulebooks';
import { classesInUse, className } from '../../sheet/classes';
import type { Edition, SheetRules } from '../../sheet/edition';
import type { EffectTemplate } from '../../sheet/effects/templates';
import type { Character, ClassLevel } from '../../sheet/schema';
import { rowAt, type Rows } from '../../sheet/scores';

export type Group = 'warrior' | 'priest' | 'rogue' | 'wizard';

/** After its last hit die, a class gains a fixed amount and no Con bonus. */
export interface HitDice {
  sides: number;
  last: number;
  after: number;
  /** Dice at level 1, where that is more than one. */
  first?: number;
}

export interface AdndClass {
  /** Tested against the name on the sheet. */
  names: RegExp;
  group: Group;
  hitDice: HitDice;
  /** Where the class saves as another group does, or better than its own. */
  savesAs?: Group;
  saveBonus?: number;
  /** Attacks a round, by level. */
  attacks?: Rows<[level: number, rate: string]>;
  /** For a class that fights unarmed, by level. It takes no Strength to attacks, or Dexterity to AC. */
  unarmed?: Rows<[level: number, armorClass: number, movement: number, damage: string]>;
}

export interface AdndFigures
  extends
    Pick<Edition, 'summary' | 'initiative'>,
    Pick<SheetRules, 'classNames' | 'coinWorth' | 'lateCaster'> {
  rulebook: Rulebook;
  coinsPerPound: number;
  /** Within a group, the first that fits a name counts. The very first is a plain warrior. */
  classes: [AdndClass, ...AdndClass[]];
  thac0: Record<Group, (level: number) => number>;
  /** For "4+1" Hit Dice. Less than one die is 0 of them. */
  monsterThac0: (dice: number, plus: number) => number;
  /** Where the edition's spells do more than both editions' do. */
  spells: Partial<Record<'haste' | 'slow', Pick<EffectTemplate, 'bonuses' | 'traits'>>>;
  /** A 20 hits six Armor Classes in a row, and no roll hits or misses by itself. */
  repeats20: boolean;
  missile: Rows<[dexterity: number, hit: number]>;
}

/**
 * The classes in a name: two for "Fighter/Mage", and none for a name that we do not know, unless
 * the character is marked as a warrior.
 */
export function classesIn(
  { name, advancesAs }: Pick<ClassLevel, 'name' | 'advancesAs'>,
  { warrior }: Pick<Character, 'warrior'>,
  { classes }: AdndFigures,
): AdndClass[] {
  const own = classes.filter(({ names }) => names.test(className(name)));
  const named = own.length > 0 ? own : classes.filter(({ names }) => names.test(advancesAs ?? ''));
  const found = named.filter((each) => each === named.find(({ group }) => group === each.group));
  return found.length === 0 && warrior ? [classes[0]] : found;
}

/** Each of a character's classes that we know, with its level. */
export function knownClasses(character: Character, figures: AdndFigures): [AdndClass, number][] {
  return classesInUse(character).flatMap((each) =>
    classesIn(each, character, figures).map((known): [AdndClass, number] => [known, each.level]),
  );
}

export function unarmedRow(
  character: Character,
  figures: AdndFigures,
): NonNullable<AdndClass['unarmed']>[number] | undefined {
  return knownClasses(character, figures).flatMap(([{ unarmed }, level]) =>
    unarmed ? [rowAt(unarmed, level)] : [],
  )[0];
}
