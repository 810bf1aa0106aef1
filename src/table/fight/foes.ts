import { clamp, LIMITS } from '../../common/limits';
import { EDITIONS } from '../../editions/editions';
import type { EditionName } from '../../rules/rulebooks';
import type { BonusTarget } from '../../sheet/bonuses/bonus';
import { effectSource } from '../../sheet/bonuses/sources';
import { stack } from '../../sheet/bonuses/stack';
import { shiftTerm, totalOf, type Term } from '../../sheet/derived';
import { having } from '../../sheet/effects/effect';
import type { Ability, Family } from '../../sheet/sheet';
import type { Fight, Foe, FoeStats } from '../schema/fight';

/** A foe that regenerates keeps its turn at 0, until the DM finishes it. */
export function isOut({ hp, effects }: Foe): boolean {
  return hp === 0 && having(effects, 'regenerates').length === 0;
}

/** What a foe's effects add to one of its figures. An amount above 0 helps it. */
export function foeTerms(
  { effects }: Foe,
  edition: EditionName,
  ...targets: BonusTarget[]
): Term[] {
  const { family } = EDITIONS[edition];
  const ability = ABILITY_BEHIND[family]?.[targets.at(-1) ?? 'hp'];
  const sources = effects.map(effectSource);
  const score = ability ? stack(sources, [ability]) : [];
  const followed = shiftTerm(score, Math.trunc(totalOf(score) / 2));
  return [...(followed[1] === 0 ? [] : [followed]), ...stack(sources, targets)];
}

/** A foe has no scores, so where two points of one are a point of bonus, that is what it gets. */
const ABILITY_BEHIND: Partial<Record<Family, Partial<Record<BonusTarget, Ability>>>> = {
  d20: {
    attack: 'str',
    damage: 'str',
    ac: 'dex',
    reflex: 'dex',
    initiative: 'dex',
    fortitude: 'con',
    will: 'wis',
  },
};

/** With its effects counted. */
export function foeArmorClass(foe: Foe, edition: EditionName): number | null {
  const bonus = totalOf(foeTerms(foe, edition, 'naturalArmor', 'ac'));
  return foe.ac === null ? null : foe.ac + EDITIONS[edition].armorDirection * bonus;
}

/** A foe's temporary hit points are kept on the effects that gave them, and take damage first. */
export function foeAfterDamage(foe: Foe, amount: number): Foe {
  const cover = Math.max(0, ...foe.effects.map(({ tempHp }) => tempHp));
  const effects = foe.effects.map((each) => ({
    ...each,
    tempHp: Math.max(0, each.tempHp - amount),
  }));
  return { ...foe, effects, hp: Math.max(0, foe.hp - Math.max(0, amount - cover)) };
}

/** "Hobgoblin archer" and " 3". */
export function splitName(name: string): [kind: string, number: string] {
  const at = name.search(/ \d+$/);
  return at < 0 ? [name, ''] : [name.slice(0, at), name.slice(at)];
}

/** A figure that is given as undefined is taken away. */
export function withStats<T extends FoeStats>(foe: T, stats: FoeStats): T {
  const entries = Object.entries({ ...foe, ...stats });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as T;
}

/** What the fallen are worth. */
export function experienceFor({ foes, experience = 0 }: Fight): number {
  const fallen = foes.filter(({ hp }) => hp === 0);
  return clamp(
    fallen.reduce((sum, foe) => sum + (foe.experience ?? 0), experience),
    LIMITS.experience,
  );
}
