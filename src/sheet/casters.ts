// What a class can cast in a day, as any edition gives it.
import { capitalized } from '../common/words';
import type { Derived, Term } from './derived';
import type { ClassLevel } from './schema';
import type { Score } from './scores';
import type { Ability } from './sheet';

export interface SpellsADay {
  level: number;
  /** With bonus spells, and without the extra slot. */
  perDay: Derived;
  /** One more, which takes only a spell of the caster's domains or school. */
  extra: 'domain' | 'school' | null;
  /** "Wis 14", where the score in play is too low to cast spells of this level. */
  needs: string | null;
}

export interface Caster {
  /** "Cleric". Unique among a character's casters. */
  name: string;
  /** The class that it is, at the level that it casts at. */
  of: ClassLevel;
  /** Which of the catalog's spell lists it takes from. */
  list: string;
  /** It casts any spell it knows from a slot, and prepares none. */
  spontaneous: boolean;
  levels: SpellsADay[];
  /** For a spell of level 0, where the edition has DCs. */
  saveDc: Derived | null;
  /** What feats and race add to the DC for this school. */
  focus?: (school: string) => Term[];
}

export const SPECIALIST =
  /specialist|abjurer|conjurer|diviner|enchant|illusionist|[ie]n?voker|necromancer|transmuter/i;

/** The name says so, as a printed sheet's does: "Aid (domain)", or "Aid (D)". */
export function isDomainSpell({ name }: { name: string }): boolean {
  return /domain|\(d\)/i.test(name);
}

export function needed(ability: Ability, { score, typed }: Score, least = 0): string | null {
  return typed && score < least ? `${capitalized(ability)} ${least}` : null;
}

/** A class that is listed twice casts as the higher. */
export function distinctCasters(casters: Caster[]): Caster[] {
  const total = ({ levels }: Caster): number =>
    levels.reduce((sum, { perDay }) => sum + perDay.computed, 0);
  return casters.filter(
    (caster) =>
      caster.levels.length > 0 &&
      caster ===
        casters.filter(({ name }) => name === caster.name).sort((a, b) => total(b) - total(a))[0],
  );
}
