// A checked block as a group of foes.
import { clamp, MAX_LINE_LENGTH, MAX_NAME_LENGTH } from '../../common/limits';
import { cutTo } from '../../common/text';
import type { EditionName } from '../../rules/rulebooks';
import type { WrittenAttack } from '../../sheet/attackNotation';
import { readExperience } from '../../table/fight/experienceNotation';
import { FIGHT_LIMITS, MAX_FOE_ATTACKS } from '../../table/fight/limits';
import type { FoeAttack, FoeGroup } from '../../table/schema/fight';
import { ADND_SAVES, D20_SAVES, NO_SCORE, type Block } from './block';
import { notesOf, numberIn, placed, placesFor, unplacedText } from './figures';

/** A foe's attack has one bonus, so +11/+6 is two of them. */
function foeAttacks({ name, count, bonuses, damage }: WrittenAttack): FoeAttack[] {
  const all = bonuses.length > 0 ? bonuses : [0];
  return Array.from(new Set(all), (bonus) => ({
    name: cutTo(name, MAX_NAME_LENGTH),
    count: clamp(
      Math.max(count, all.filter((each) => each === bonus).length),
      FIGHT_LIMITS.attackCount,
    ),
    bonus: clamp(bonus, FIGHT_LIMITS.initiative),
    damage: cutTo(damage, MAX_LINE_LENGTH),
  }));
}

export function groupOf(block: Block, edition: EditionName): FoeGroup {
  const figures = placed(block, edition);
  const { name = '', hitPoints = '', hitDice, morale, damageReduction } = figures;
  const count = numberIn(figures.count) ?? 1;
  const saves = [...D20_SAVES, ...ADND_SAVES].flatMap((key) => {
    const save = numberIn(figures[key]);
    return save === undefined ? [] : [[key, save] as const];
  });
  const attacks = block.attacks.flatMap(foeAttacks).slice(0, MAX_FOE_ATTACKS);
  const notes = notesOf([unplacedText(block, placesFor(block, edition)), block.notes.foe]);
  const stats: Partial<FoeGroup> = {
    countDice: Number.isNaN(count) ? figures.count : undefined,
    attacks: attacks.length > 0 ? attacks : undefined,
    saves: saves.length > 0 ? Object.fromEntries(saves) : undefined,
    thac0: numberIn(figures.thac0),
    touch: numberIn(figures.touch),
    flatFooted: numberIn(figures.flatFooted),
    con: figures.con === NO_SCORE ? null : numberIn(figures.con),
    hitDice,
    morale,
    damageReduction,
    experience: readExperience(figures.experience ?? ''),
    challenge: figures.challenge,
    notes: notes || undefined,
  };
  return {
    ...Object.fromEntries(Object.entries(stats).filter(([, value]) => value !== undefined)),
    name,
    count: count || 1,
    hitPoints,
    ac: numberIn(figures.ac) ?? null,
    initiative: numberIn(figures.initiative) ?? 0,
  };
}
