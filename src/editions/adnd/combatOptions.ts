// The choices that a character makes in a fight, and the training that allows one of them.
import { optionAmount, throwOption, type CombatOption } from '../../sheet/attacks';
import { bonusOf, OCCASIONS } from '../../sheet/bonuses/bonus';
import type { BonusSource } from '../../sheet/bonuses/stack';
import { splitEnhancement } from '../../sheet/items/enhancement';
import { weaponsOf, type WeaponItem } from '../../sheet/items/items';
import { isSameName } from '../../sheet/picking/names';
import { rowAt, type Rows } from '../../sheet/scores';
import type { Stats } from '../../sheet/sheet';
import { knownClasses, tablesOf } from './classes';

const BACKSTAB = 'Backstab';
export const BACKSTAB_TO_HIT = 4;
export const POINT_BLANK = 'Point blank';

// prettier-ignore
const BACKSTAB_TIMES: Rows<[level: number, times: number]> = [[1, 2], [5, 3], [9, 4], [13, 5]];

/** How far a specialist's point-blank range goes, in feet. */
export const POINT_BLANK_FEET: Partial<Record<string, number>> = { bow: 30, crossbow: 60 };

/** 1 for someone who cannot backstab. */
export function backstabTimes(who: Stats): number {
  const thieves = knownClasses(who).filter(({ backstabs }) => backstabs);
  return Math.max(1, ...thieves.map(({ level }) => rowAt(BACKSTAB_TIMES, level)[1]));
}

export function isBackstabbing(who: Stats): boolean {
  return optionAmount(who, BACKSTAB) > 0 && backstabTimes(who) > 1;
}

export function isSpecialist(who: Stats, { name, weapon }: WeaponItem): boolean {
  const names = [weapon.type, splitEnhancement(name).plain];
  const trained = who.sheet.adnd.weapons.filter(({ specialized }) => specialized);
  return (
    tablesOf(who).hasSpecialization &&
    trained.some((row) => names.some((each) => isSameName(each, splitEnhancement(row.name).plain)))
  );
}

export function adndCombatOptions(who: Stats): CombatOption[] {
  const shoots = weaponsOf(who.sheet).some(
    (item) => POINT_BLANK_FEET[item.weapon.kind] && isSpecialist(who, item),
  );
  return [
    ...(backstabTimes(who) > 1 ? [{ name: BACKSTAB, most: 1, once: true }] : []),
    ...(shoots ? [{ name: POINT_BLANK, most: 1 }] : []),
    ...throwOption(who),
  ];
}

export function optionSources(who: Stats): BonusSource[] {
  const bonuses = [bonusOf(['attack', BACKSTAB_TO_HIT, '', OCCASIONS.melee])];
  return isBackstabbing(who) ? [{ name: BACKSTAB, bonuses, temporary: true }] : [];
}
