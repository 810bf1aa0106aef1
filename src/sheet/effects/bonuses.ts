// What effects add to a number, by the edition's rules of stacking.
import { listed, signed } from '../../common/words';
import type { Term } from '../derived';
import type { BonusTarget } from './effect';
import type { Bonus, Effect } from './schema';

export interface Stacking {
  /** Of one type only the best counts. Otherwise everything adds. */
  byType: boolean;
  /** What is worn or built in already, by type. */
  worn?: Record<string, number>;
  /** Types that do not count for this number. */
  except?: string[];
}

type Given = Bonus & { name: string; key: string };

/** In one order, whatever order the effects began in. */
function bonusesTo(effects: Effect[], targets: BonusTarget[]): Given[] {
  return effects
    .flatMap(({ id, name, source, bonuses, traits }) => {
      // Each negative level is a source of its own.
      const key = traits.includes('drainsLevel') ? id : source.toLowerCase();
      return bonuses
        .filter(({ target }) => targets.includes(target))
        .map((bonus) => ({ ...bonus, name, key }));
    })
    .sort(
      (a, b) =>
        Math.abs(b.amount) - Math.abs(a.amount) ||
        a.name.localeCompare(b.name, 'en') ||
        b.amount - a.amount,
    );
}

/** One term for each bonus that counts, named for its effect. */
export function effectTerms(
  effects: Effect[],
  targets: BonusTarget[],
  { byType, worn = {}, except = [] }: Stacking,
): Term[] {
  const counted = new Set<string>();
  return bonusesTo(effects, targets).flatMap(
    ({ target, amount, type, when, name, key }): Term[] => {
      if (when || except.includes(type)) return [];
      const typed = byType && amount > 0 && type !== '' && type !== 'dodge';
      const slot = typed
        ? `${type} ${target === 'naturalArmor'}`
        : `${key} ${target} ${amount > 0}`;
      if (counted.has(slot)) return [];
      counted.add(slot);
      const beyond = typed ? Math.max(0, amount - (Number(worn[type]) || 0)) : amount;
      return beyond === 0 ? [] : [[name, beyond, true]];
    },
  );
}

/** "+1 against fear (Bless)", for each bonus that only sometimes applies. */
export function effectNotes(effects: Effect[], targets: BonusTarget[]): string[] {
  const notes = bonusesTo(effects, targets).flatMap(({ amount, when, name }) =>
    when ? `${signed(amount)} ${when} (${name})` : [],
  );
  return [...new Set(notes)];
}

export function totalOf(terms: Term[]): number {
  return terms.reduce((total, [, amount]) => total + amount, 0);
}

/** What some effects have done to a figure that follows from others, as one term. */
export function shiftTerm(causes: (Term | Effect)[], amount: number): Term {
  const names = causes.map((cause) => (Array.isArray(cause) ? cause[0] : cause.name));
  return [listed([...new Set(names)].sort()), amount, true];
}

/** Where lower is better, as with an AD&D Armor Class. */
export function reversed(terms: Term[]): Term[] {
  return terms.map(([name, amount, effect]) => [name, 0 - amount, effect]);
}
