// What classes and levels give to attacks and saves.
import { signed } from '../../common/words';
import { classesOf, levelText } from '../../sheet/classes';
import { derive, totalOf, type Derived, type Term } from '../../sheet/derived';
import { having } from '../../sheet/effects/effect';
import type { Character, ClassLevel } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { cached, valueOf, worked, type Terms } from '../../sheet/worked';
import { characterLevel, progressionOf, type Progression, type Save } from './classes';

/** No class does worse than this, so it is safe for one we do not know. */
const SLOWEST: Omit<Progression, 'hitDie'> = { attack: 1 / 2, goodSaves: [] };

const LAST_CLASS_LEVEL = 20;
const KEY = 'd20.baseAttack';

/** The levels that count by class, taken in the order listed, and the epic ones after them. */
function levelsOf(character: Character): { classes: ClassLevel[]; epic: number } {
  let total = 0;
  const classes = classesOf(character).map((each) => {
    const level = Math.min(each.level, Math.max(0, LAST_CLASS_LEVEL - total));
    total += each.level;
    return { ...each, level };
  });
  return { classes, epic: Math.max(0, total - LAST_CLASS_LEVEL) };
}

/** One term for each class, since each is rounded down by itself. */
function byClass(
  character: Character,
  bonus: (progression: typeof SLOWEST, level: number) => number,
): [Term, ...Term[]] {
  const [first = ['no class', 0], ...rest] = levelsOf(character)
    .classes.filter(({ level }) => level > 0)
    .map((each): Term => {
      const known = progressionOf(each);
      const name = `${levelText(each)}${known ? '' : ' (no table, so the slowest rate)'}:`;
      return [name, Math.floor(bonus(known ?? SLOWEST, each.level))];
    });
  return [first, ...rest];
}

export function baseSaveTerms(character: Character, save: Save): [Term, ...Term[]] {
  return [
    ...byClass(character, ({ goodSaves }, level) =>
      goodSaves.includes(save) ? 2 + level / 2 : level / 3,
    ),
    ['epic', Math.floor(levelsOf(character).epic / 2)],
  ];
}

function epicAttack(character: Character): number {
  return Math.ceil(levelsOf(character).epic / 2);
}

const attackTerms: Terms = ({ character, effects }) => {
  const terms = byClass(character, ({ attack }, level) => attack * level);
  const epic: Term = ['epic', epicAttack(character)];
  const short = Math.max(0, characterLevel(character) - totalOf([...terms, epic]));
  return [...terms, epic, ['raised', having(effects, 'fullBaseAttack').length > 0 ? short : 0]];
};

export const baseAttackOf = cached((who) =>
  valueOf(who, KEY, (each) => totalOf(attackTerms(each))),
);

/** A full attack, each blow 5 worse than the last. Epic levels add to each, and add no more. */
export function iteratives(who: Stats, first: number): number[] {
  const earned = baseAttackOf(who) - epicAttack(who.character);
  return [0, 5, 10, 15].filter((less) => less === 0 || earned > less).map((less) => first - less);
}

/** Its text is that of a full attack: "+11/+6/+1". */
export function baseAttack(who: Stats): Derived {
  const base = derive(who.sheet, KEY, 'Base attack', worked(who, attackTerms), 'signed');
  return { ...base, text: iteratives(who, base.value).map(signed).join('/') };
}
