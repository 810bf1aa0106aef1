// The numbers that both devices change, merged against what they last agreed on.
//
// Each device remembers the other's own part of every figure, as of the last code that it took, and
// repeats that in its own codes. The two parts add up to the agreed figure, whichever codes were
// skipped, repeated or undone.
import { bodyOf } from '../../character/body';
import { clamp, LIMITS, MAX_CLASSES } from '../../common/limits';
import type { Character } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { Play } from '../play';
import type { DmLink, Figures, Heard } from '../schema/handover';
import type { Standing } from '../schema/public';

const LEVEL = 'level ';

type Classes = Standing['classes'];

/** A second class of one name gets a key of its own. */
function levelKeys(classes: Classes): string[] {
  return classes.map(({ name }, index) => {
    const earlier = classes.slice(0, index).filter((each) => each.name === name).length;
    return `${LEVEL}${name}${'\n'.repeat(earlier)}`;
  });
}

function withoutZeros(entries: [string, number][]): Figures {
  return Object.fromEntries(
    entries.filter(([, value]) => value !== 0).sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** @param who Gives what a standing leaves out, such as a warrior's Con bonus. */
export function figuresOf(
  standing: Omit<Standing, 'key' | 'drops'>,
  who: Pick<Stats, 'character' | 'sheet' | 'edition'>,
): Figures {
  const { con, conDamage, maxHp, health, effects } = standing;
  const classes = standing.classes.map((each) => ({
    experience: 0,
    ...who.character.classes.find(({ name }) => name === each.name),
    ...each,
  }));
  const body = bodyOf(
    { character: { ...who.character, con, conDamage, maxHp, classes }, sheet: who.sheet, effects },
    who.edition,
  );
  const keys = levelKeys(classes);
  return withoutZeros([
    ...Object.entries({
      con,
      conDamage,
      maxHp,
      damage: body.maxHp - health.hp,
      tempHp: health.tempHp,
      nonlethal: health.nonlethal.total,
    }),
    ...classes.map(({ level }, index): [string, number] => [keys[index] ?? '', level]),
  ]);
}

function namesIn(...all: (Figures | null)[]): string[] {
  return [...new Set(all.flatMap((figures) => Object.keys(figures ?? {})))];
}

export function plusFigures(a: Figures = {}, b: Figures = {}, sign = 1): Figures {
  return withoutZeros(namesIn(a, b).map((name) => [name, (a[name] ?? 0) + sign * (b[name] ?? 0)]));
}

/**
 * What a phone and the DM's device last agreed on, or null if they never have.
 * @param heard The DM's record of a phone.
 * @param isThisPhone Another phone's part means nothing to this one.
 */
export function agreedFigures(
  caughtUp: Pick<DmLink, 'taken' | 'theirs'> | undefined,
  heard: Pick<Heard, 'taken'> | null,
  isThisPhone: boolean,
): Figures | null {
  if (heard && !isThisPhone) return caughtUp?.theirs ?? null;
  return caughtUp || heard ? plusFigures(caughtUp?.taken, heard?.taken) : null;
}

const LABELS: Record<string, string> = {
  con: 'Con',
  maxHp: 'Maximum hit points',
  damage: 'Damage taken',
  tempHp: 'Temporary hit points',
  nonlethal: 'Nonlethal damage',
  conDamage: 'Con damage',
};

export function figureLabel(name: string): string {
  return LABELS[name] ?? `${name.slice(LEVEL.length).trim() || 'Class'} level`;
}

/** A level and its hit points are gained together, so they are asked about together. */
function isLasting(name: string): boolean {
  return name === 'con' || name === 'maxHp' || name.startsWith(LEVEL);
}

export interface Sides<T> {
  /** Null if the two have never agreed on anything. */
  base: T | null;
  mine: T;
  theirs: T;
}

/** "the phone’s" or "the DM’s". */
export function otherSide(play: Play): string {
  return play.table.setup.roller === 'elsewhere' ? 'the DM’s' : 'the phone’s';
}

export function askWhich(
  play: Play,
  title: string,
  lines: string[],
  canAdd: boolean,
): keyof Sides<0> | 'both' {
  const choices = [
    ...(canAdd ? [{ value: 'both', label: 'Both changes' }] : []),
    { value: 'theirs', label: `Take ${otherSide(play)}` },
    { value: 'mine', label: 'Keep this device’s' },
  ];
  return play.choose(`merge/${title}`, { title, lines, choices }) as 'mine' | 'theirs' | 'both';
}

/** What one side changed is taken, and the same change counts once. Different changes are asked about. */
export function mergeFigures(
  play: Play,
  who: string,
  { base, mine, theirs }: Sides<Figures>,
): Figures {
  const all = namesIn(mine, theirs, base).map((name) => {
    const [was, here, there] = [base && (base[name] ?? 0), mine[name] ?? 0, theirs[name] ?? 0];
    const agreed = there === was || there === here ? here : here === was ? there : null;
    return {
      name,
      agreed,
      mine: here,
      theirs: there,
      both: Math.max(0, here + there - (was ?? 0)),
    };
  });
  for (const lasting of [true, false]) {
    const open = all.filter(({ name, agreed }) => agreed === null && isLasting(name) === lasting);
    if (open.length === 0) continue;
    const lines = open.map(
      (each) =>
        `${figureLabel(each.name)}: ${each.mine} here, and ${otherSide(play)} is ${each.theirs}.${base ? ` Both changes make ${each.both}.` : ''}`,
    );
    const choice = askWhich(play, `${who} differs on the two devices`, lines, base !== null);
    for (const each of open) each.agreed = each[choice === 'base' ? 'mine' : choice];
  }
  return Object.fromEntries(all.map(({ name, agreed }) => [name, agreed ?? 0]));
}

/** @param order The other device's classes, for the place of one that is new here. */
export function withFigures(character: Character, figures: Figures, order: Classes): Character {
  const own = levelKeys(character.classes);
  const keys = [...new Set([...levelKeys(order), ...own])];
  const classes = keys.flatMap((key, index) => {
    const level = figures[key] ?? 0;
    // A class that was renamed keeps its experience.
    const renamed = figures[own[index] ?? ''] ? undefined : character.classes[index];
    const had = character.classes[own.indexOf(key)] ?? { experience: renamed?.experience ?? 0 };
    return level > 0
      ? {
          ...had,
          name: key.slice(LEVEL.length).replace(/\n+$/, ''),
          level: clamp(level, LIMITS.level),
        }
      : [];
  });
  return {
    ...character,
    con: clamp(figures.con ?? 0, LIMITS.ability),
    conDamage: clamp(figures.conDamage ?? 0, LIMITS.abilityDamage),
    maxHp: clamp(figures.maxHp ?? 0, LIMITS.maxHp),
    classes: classes.slice(0, MAX_CLASSES),
  };
}
