// How a weapon is held, given the combat options that are on.
import { kindInUse } from '../../sheet/attacks';
import { isRanged, type WeaponItem } from '../../sheet/items/items';
import type { Stats } from '../../sheet/sheet';
import { MONK_WEAPONS } from './classFeatures';
import { chosen, offHandWeapon } from './combatOptions';
import { hasFeat } from './features';

/** "mainHand" is any one-handed weapon beside the one in the off hand. */
type Grip = 'oneHand' | 'twoHands' | 'mainHand' | 'offHand';

export function isFlurrying(who: Stats, { weapon }: WeaponItem): boolean {
  return chosen(who, 'Flurry') > 0 && MONK_WEAPONS.includes(weapon.type);
}

/** Ruling: in a flurry nothing counts as two-handed. */
export function gripOf(who: Stats, item: WeaponItem): Grip {
  const kind = kindInUse(who, item.weapon);
  const offHand = chosen(who, 'Two weapons') > 0 ? offHandWeapon(who) : undefined;
  if (item === offHand) return 'offHand';
  if (kind === 'twoHanded') return isFlurrying(who, item) ? 'oneHand' : 'twoHands';
  if (offHand && kind !== 'natural' && (kind === 'thrown' || !isRanged({ kind })))
    return 'mainHand';
  const takesTwo = kind === 'melee' && item.weapon.type !== 'Rapier';
  return takesTwo && chosen(who, 'Two hands') > 0 ? 'twoHands' : 'oneHand';
}

export function twoWeaponPenalty(who: Stats, item: WeaponItem): number {
  const grip = gripOf(who, item);
  if (grip !== 'mainHand' && grip !== 'offHand') return 0;
  const isLight = ['light', 'unarmed'].includes(offHandWeapon(who)?.weapon.kind ?? '');
  const untrained = grip === 'mainHand' ? -6 : -10;
  return (hasFeat(who, 'Two-Weapon Fighting') ? -4 : untrained) + (isLight ? 2 : 0);
}
