import { separated } from '../../character/classNotation';
import { hitPointsGained, levelUp, nextLevel } from '../../character/levelUp';
import { MAX_NAME_LENGTH } from '../../common/limits';
import { Refusal } from '../../common/refusal';
import { cutTo } from '../../common/text';
import { count } from '../../common/words';
import { rateText } from '../../rules/healing/rate';
import { levelText } from '../../sheet/classes';
import { fresh } from '../../sheet/fresh';
import type { ClassLevel } from '../../sheet/schema';
import type { Command } from '../play';
import { editCharacter, revise, seat } from './party';

/**
 * @param which The place of one of the character's classes, or the name of a new one.
 * @param roll The hit die.
 * @param dual Whether the other classes are given up for it.
 */
export function gainLevel(
  id: string,
  which: number | string,
  roll: number,
  dual?: boolean,
): Command {
  return (play) => {
    const { character } = play.member(id);
    const next = nextLevel(character, play.rules.edition, which, dual);
    const { computed, working } = hitPointsGained(next, roll);
    const { classes, maxHp } = levelUp(character, next, computed);
    revise(play, id, { classes, maxHp });
    const { body, rate } = play.view(id);
    const label = `${character.name} reaches ${levelText(next.gained)}`;
    play.say(
      `${label} and gains ${count(computed, 'hit point')} (${working}): maximum ${body.maxHp}, heals ${rateText(rate)}.`,
    );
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
