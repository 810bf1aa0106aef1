import { figure } from '../../common/words';
import type { Attack } from '../../sheet/attacks';
import { classesInUse, classesOf, levelText } from '../../sheet/classes';
import {
  adjusted,
  derive,
  reversed,
  shiftTerm,
  termsOf,
  totalOf,
  usualValue,
  type Derived,
  type Term,
  type Working,
} from '../../sheet/derived';
import { effectNotes, effectTerms } from '../../sheet/effects/bonuses';
import { having } from '../../sheet/effects/effect';
import { launcherOf } from '../../sheet/launchers';
import type { Rollable } from '../../sheet/rolls';
import type { Character } from '../../sheet/schema';
import { rowAt, type Rows } from '../../sheet/scores';
import type { Stats } from '../../sheet/sheet';
import { adjustments } from './abilities';
import { ALL_ADD } from './edition';
import {
  classesIn,
  knownClasses,
  unarmedRow,
  type AdndClass,
  type AdndFigures,
  type Group,
} from './figures';

const SAVES = [
  ['death', 'Paralyzation, poison, death', 1],
  ['wand', 'Rod, staff, wand', 2],
  ['petrification', 'Petrification, polymorph', 3],
  ['breath', 'Breath weapon', 4],
  ['spell', 'Spell', 5],
] as const;

type SaveRow = [level: number, number, number, number, number, number];
// prettier-ignore
const SAVE_ROWS: Record<Group, Rows<SaveRow>> = {
  warrior: [
    [0, 16, 18, 17, 20, 19], [1, 14, 16, 15, 17, 17], [3, 13, 15, 14, 16, 16], [5, 11, 13, 12, 13, 14],
    [7, 10, 12, 11, 12, 13], [9, 8, 10, 9, 9, 11], [11, 7, 9, 8, 8, 10], [13, 5, 7, 6, 5, 8],
    [15, 4, 6, 5, 4, 7], [17, 3, 5, 4, 4, 6],
  ],
  priest: [
    [1, 10, 14, 13, 16, 15], [4, 9, 13, 12, 15, 14], [7, 7, 11, 10, 13, 12], [10, 6, 10, 9, 12, 11],
    [13, 5, 9, 8, 11, 10], [16, 4, 8, 7, 10, 9], [19, 2, 6, 5, 8, 7],
  ],
  rogue: [
    [1, 13, 14, 12, 16, 15], [5, 12, 12, 11, 15, 13], [9, 11, 10, 10, 14, 11], [13, 10, 8, 9, 13, 9],
    [17, 9, 6, 8, 12, 7], [21, 8, 4, 7, 11, 5],
  ],
  wizard: [
    [1, 14, 11, 13, 15, 12], [6, 13, 9, 11, 13, 10], [11, 11, 7, 9, 11, 8], [16, 10, 5, 7, 9, 6],
    [21, 8, 3, 5, 7, 4],
  ],
};

/** The lowest figure that any class gives. With no class we know, that of a level 0 commoner. */
function bestOf(
  character: Character,
  figures: AdndFigures,
  figureOf: (known: AdndClass, level: number) => number,
): Working {
  const given = classesInUse(character).flatMap((each) =>
    classesIn(each, character, figures).map((known) => {
      const computed = figureOf(known, each.level);
      return { computed, working: `${levelText(each)} (${known.group}): ${figure(computed)}` };
    }),
  );
  const unknown = classesOf(character)
    .filter((each) => classesIn(each, character, figures).length === 0)
    .map((each) => `. No table for ${levelText(each)}: enter your own figure`)
    .join('');
  if (given.length === 0) {
    const computed = figureOf(figures.classes[0], 0);
    return { computed, working: `Level 0, with no class: ${computed}${unknown}` };
  }
  const each = given.map(({ working }) => working).join('; ');
  return {
    computed: Math.min(...given.map(({ computed }) => computed)),
    working: `${given.length > 1 ? 'The best of ' : ''}${each}${unknown}`,
  };
}

export function thac0({ character, sheet }: Stats, figures: AdndFigures): Derived {
  const best = bestOf(character, figures, ({ group }, level) => figures.thac0[group](level));
  return derive(sheet, 'adnd.thac0', 'THAC0', best);
}

export function adndSaves({ character, sheet, effects }: Stats, figures: AdndFigures): Rollable[] {
  const bonus = sheet.adnd.saveBonus;
  return SAVES.map(([key, name, column]) => {
    const best = bestOf(
      character,
      figures,
      ({ group, savesAs = group, saveBonus = 0 }, level) =>
        rowAt(SAVE_ROWS[savesAs], level)[column] - saveBonus,
    );
    const terms = effectTerms(effects, ['saves'], ALL_ADD);
    const total = { ...adjusted(best, reversed(terms)), notes: effectNotes(effects, ['saves']) };
    const save = derive(sheet, `adnd.save.${key}`, name, total);
    const label = `Save against ${name.toLowerCase()}`;
    return {
      ...save,
      check: {
        kind: 'over',
        label,
        target: usualValue(save),
        bonus: bonus + totalOf(terms),
        effects: terms,
      },
    };
  });
}

/** As a warrior, with a level for each die, and for every four points added or part of four. */
export function monsterSaves(dice: number, plus: number): Record<string, number> {
  const row = rowAt(SAVE_ROWS.warrior, dice + Math.ceil(plus / 4));
  return Object.fromEntries(SAVES.map(([key, , column]) => [key, row[column]]));
}

export function adndAttackTerms(
  who: Stats,
  attack: Attack,
  figures: AdndFigures,
): Record<'hit' | 'damage', Term[]> {
  const { kind } = attack;
  const { hit, damage, missile } = adjustments(who, figures);
  const dex: Term[] = kind === 'thrown' || kind === 'missile' ? termsOf('Dex bonus', missile) : [];
  if (unarmedRow(who.character, figures) || (kind === 'missile' && launcherOf(attack) !== 'bow'))
    return { hit: dex, damage: [] };
  // A bow takes a penalty, and gives a bonus only if it is made for one.
  const share = (bonus: number): number => (kind === 'missile' ? Math.min(0, bonus) : bonus);
  const strength = (number: Derived): Term[] => [
    ['Str bonus', share(usualValue(number))],
    shiftTerm(number.effects, share(number.value) - share(usualValue(number))),
  ];
  return { hit: [...strength(hit), ...dex], damage: strength(damage) };
}

export function attacksARound({ character, effects }: Stats, figures: AdndFigures): string | null {
  const [rate] = knownClasses(character, figures).flatMap(([{ attacks }, level]) =>
    attacks ? rowAt(attacks, level)[1] : [],
  );
  const unarmed = unarmedRow(character, figures);
  const changes = having(effects, 'doubleAttacks', 'halfAttacks').map(
    ({ name, traits }) => `${traits.includes('doubleAttacks') ? 'doubled' : 'halved'} by ${name}`,
  );
  const parts = [
    rate ?? (changes.length > 0 && 'The usual'),
    ...changes.sort(),
    unarmed && `open hand ${unarmed[3]}`,
  ];
  return parts.filter(Boolean).join(', ') || null;
}
