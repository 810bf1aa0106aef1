// The figures of an AD&D edition that only a sheet reads, and what follows from them.
import { clamp } from '../../common/limits';
import { distinctCasters, needed, SPECIALIST, type Caster } from '../../sheet/casters';
import { classesInUse, className } from '../../sheet/classes';
import { adjusted, derive, shiftTerm, sum, type Derived, type Term } from '../../sheet/derived';
import type { SheetRules } from '../../sheet/edition';
import { SHEET_LIMITS } from '../../sheet/limits';
import type { Sheet } from '../../sheet/schema';
import { rowAt, scoreOf, type Rows } from '../../sheet/scores';
import type { Stats } from '../../sheet/sheet';
import { weightOf } from '../../sheet/weight';
import type { Change } from '../edition';
import { strengthOf, strengthText } from './abilities';
import { ALL_ADD } from './edition';

/** For each spell level from 1, the figures at which one more spell is gained. */
type Steps = number[][];

export interface CastingClass {
  name: string;
  /** Tested against the name on the sheet. */
  names: RegExp;
  list: string;
  /** By class level. */
  steps: Steps;
  /** By Wisdom. */
  bonus?: Steps;
  /** The least score for each spell level from 1. */
  needs?: ['int' | 'wis', number[]];
  hasSpecialists?: boolean;
}

type Pounds = Rows<[from: number, ...pounds: number[]]>;

export interface AdndTables extends Pick<SheetRules, 'catalog'> {
  casting: CastingClass[];
  loads: {
    /** Lightest first, each with the share of movement that it leaves. */
    kinds: [name: string, numerator: number, denominator: number][];
    /** Their limits, by Strength and by a warrior's percentile. */
    byScore: Pounds;
    byPercentile: Pounds;
  };
}

function reached(figure: number, steps: number[] = []): number {
  return steps.filter((step) => step <= figure).length;
}

export function adndCasters(who: Stats, { casting }: AdndTables): Caster[] {
  const wisdom = scoreOf(who, 'wis', ALL_ADD).usual;
  const casters = classesInUse(who.character).flatMap((each) =>
    casting
      .filter(({ names }) => names.test(className(each.name)))
      .map(({ name, list, steps, bonus, needs, hasSpecialists }): Caster => {
        const levels = steps.flatMap((gained, index): Caster['levels'] => {
          const [level, own] = [index + 1, reached(each.level, gained)];
          if (own === 0) return [];
          const total = sum(
            [`${name} ${each.level}:`, own],
            [`bonus for Wis ${wisdom}:`, reached(wisdom, bonus?.[index])],
          );
          const label = `${name} level ${level} spells`;
          return [
            {
              level,
              perDay: derive(who.sheet, `adnd.perDay.${name}.${level}`, label, total),
              extra: hasSpecialists && SPECIALIST.test(each.name) ? 'school' : null,
              needs: needs
                ? needed(needs[0], scoreOf(who, needs[0], ALL_ADD), needs[1][index])
                : null,
            },
          ];
        });
        return { name, list, spontaneous: false, levels, saveDc: null };
      }),
  );
  return distinctCasters(casters);
}

export function adndLoads(who: Stats, { loads }: AdndTables): Derived[] {
  const [usual, str] = [strengthOf({ ...who, effects: [] }), strengthOf(who)];
  return loads.kinds.map(([name, part, whole], index) => {
    const [computed = 0, now = 0] = [usual, str].map(
      ({ score, percentile }) =>
        (percentile ? rowAt(loads.byPercentile, percentile) : rowAt(loads.byScore, score))[
          index + 1
        ],
    );
    const score = usual.percentile ? `Str ${strengthText(usual)}` : usual.text;
    const looked = { computed, working: `${score}: up to ${computed} lb` };
    const total = adjusted(looked, [shiftTerm(str.effects, now - computed)]);
    const notes = part === whole ? [] : [part ? `Movement × ${part}/${whole}` : 'Movement 1'];
    // Stored overrides know the heaviest load by this name in both editions.
    const key = index === loads.kinds.length - 1 ? 'Encumbered' : name;
    return derive(who.sheet, `adnd.load.${key}`, name, { ...total, notes });
  });
}

/** What the load takes from this movement. Whoever can carry it at all keeps 1. */
export function adndSlowing(
  who: Stats,
  speed: number,
  tables: AdndTables,
  coinsPerPound: number,
): Term {
  const weight = weightOf(who.sheet, coinsPerPound).value;
  const kind = tables.loads.kinds[adndLoads(who, tables).findIndex(({ value }) => weight <= value)];
  if (!kind) return ['too heavy a load', -speed];
  const [name, part, whole] = kind;
  return [name.toLowerCase(), Math.min(0, Math.max(1, Math.floor((speed * part) / whole)) - speed)];
}

export function adndWearing({ sheet }: Stats, { slot, name, piece }: Change): Sheet {
  const figures =
    piece &&
    (slot === 'armor'
      ? { armor: clamp(10 - piece.bonus, SHEET_LIMITS.adndArmor) }
      : { shield: clamp(piece.bonus, SHEET_LIMITS.rating) });
  return { ...sheet, adnd: { ...sheet.adnd, [`${slot}Name`]: name, ...figures } };
}
