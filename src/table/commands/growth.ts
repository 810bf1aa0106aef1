import { afterLevel, sharesText, type Chosen } from '../../character/choosing';
import { separated } from '../../character/classNotation';
import { hitPointsGained, levelUp, nextLevel, type NextLevel } from '../../character/levelUp';
import { MAX_NAME_LENGTH } from '../../common/limits';
import { Refusal } from '../../common/refusal';
import { cutTo } from '../../common/text';
import { count } from '../../common/words';
import { rateText } from '../../rules/healing/rate';
import type { Catalog } from '../../sheet/catalog';
import { levelText } from '../../sheet/classes';
import { fresh } from '../../sheet/fresh';
import { pointsIn } from '../../sheet/growth';
import type { ClassLevel } from '../../sheet/schema';
import type { Command, Play } from '../play';
import { editCharacter, revise, seat } from './party';
import { rewrite } from './sheet';

/** @returns A line for the log about each choice. */
function spend(
  play: Play,
  id: string,
  next: NextLevel,
  chosen: Chosen,
  catalog: Catalog,
): string[] {
  const { who, spendings } = afterLevel(play.view(id), next, 0, chosen, catalog);
  const { con, maxHp } = who.character;
  revise(play, id, { con, maxHp });
  rewrite(play, id, () => who.sheet);
  return spendings.flatMap(({ choice, taken }) =>
    taken.size > 0 ? `${count(pointsIn(taken), choice.noun)}: ${sharesText(taken)}.` : [],
  );
}

/**
 * @param which The place of one of the character's classes, or the name of a new one.
 * @param roll The hit die.
 * @param dual Whether the other classes are given up for it.
 * @param choices What the level's points go to. More than it gives is not granted.
 */
export function gainLevel(
  id: string,
  which: number | string,
  roll: number,
  dual?: boolean,
  choices?: { chosen: Chosen; catalog: Catalog },
): Command {
  return (play) => {
    const { character } = play.member(id);
    const next = nextLevel(character, play.rules.edition, which, dual);
    const { computed, working } = hitPointsGained(next, roll);
    const { classes, maxHp } = levelUp(character, next, computed);
    revise(play, id, { classes, maxHp });
    const spent = choices ? spend(play, id, next, choices.chosen, choices.catalog) : [];
    const { body, rate } = play.view(id);
    const label = `${character.name} reaches ${levelText(next.gained)}`;
    play.say(
      `${label} and gains ${count(computed, 'hit point')} (${working}): maximum ${body.maxHp}, heals ${rateText(rate)}.`,
    );
    for (const line of spent) play.say(line);
    return label;
  };
}

const COPY = ' (copy)';

/** A fresh copy, whole and rested. It is made from the view, so it carries no secret. */
export function duplicateCharacter(id: string, copyId: string): Command {
  return (play) => {
    const { character, sheet } = fresh(play.view(id));
    const name = cutTo(character.name, MAX_NAME_LENGTH - COPY.length) + COPY;
    seat(play, copyId, { ...character, name, originId: copyId }, sheet);
    return `Duplicate ${character.name}`;
  };
}

/** @param index The place of the class among the character's. */
export function editClass(
  id: string,
  what: string,
  index: number,
  change: (stored: ClassLevel) => Partial<ClassLevel>,
): Command {
  return editCharacter(id, what, ({ classes }) => {
    const stored = classes[index];
    if (!stored) throw new Refusal('That class is no longer on the sheet.');
    const { advancesAs, former, ...rest } = { ...stored, ...change(stored) };
    // What it advances as was said of the old name.
    const kept = advancesAs && rest.name === stored.name;
    const changed = { ...rest, ...(kept && { advancesAs }), ...(former && { former }) };
    return { classes: classes.with(index, changed) };
  });
}

/** Gives each class that a row names a row of its own, with its level. */
export function separateClasses(id: string): Command {
  return (play) =>
    editCharacter(id, 'classes', ({ classes }) => ({
      classes: separated(classes, play.rules.edition),
    }))(play);
}
