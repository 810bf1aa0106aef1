// A written attack as a weapon on a sheet, which must show its totals and not add Strength twice.
import { clamp, MAX_LINE_LENGTH, MAX_NAME_LENGTH } from '../../common/limits';
import { cutTo } from '../../common/text';
import { signed } from '../../common/words';
import { EDITIONS } from '../../editions/editions';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { WrittenAttack } from '../../sheet/attackNotation';
import type { Attack } from '../../sheet/attacks';
import { bonusOf } from '../../sheet/bonuses/bonus';
import type { Bonus } from '../../sheet/bonuses/schema';
import { splitEnhancement } from '../../sheet/items/enhancement';
import type { WeaponItem } from '../../sheet/items/items';
import type { Item } from '../../sheet/items/schema';
import { SHEET_LIMITS } from '../../sheet/limits';
import { GEAR } from '../../sheet/lists';
import { readEntry, type Picks } from '../../sheet/picking/reading';
import type { Stats } from '../../sheet/sheet';

export interface AttackRow {
  row: WeaponItem;
  /** The totals that were written, which the row may not yet give. */
  toHit: number | undefined;
  damageBonus: number | undefined;
}

const ADDED = /(?<=d\d+|\d-\d+)[-+]\d+(?=\/|$)/gi;
const CRITICAL = /^(1\d-20|x\d)$/;

/** The attack that a weapon would give, with no effects running. */
export function attackWith({ sheet, ...who }: Stats, item: WeaponItem): Attack | undefined {
  const gear = [...sheet.gear.filter(({ id }) => id !== item.id), item];
  const armed = { ...who, effects: [], sheet: { ...sheet, gear } };
  return sheetRulesOf(armed)
    .attacks(armed)
    .find((each) => each.item.id === item.id);
}

/** @param weapons They give the figures of one that the lists know. */
export function attackRow(
  who: Stats,
  given: WrittenAttack,
  id: string,
  weapons: Picks<Item>,
): AttackRow {
  const { bonuses, manner, count } = given;
  const [first] = bonuses;
  // "Mace +1" is a magic mace. So is "Mace +1 (1d6)" under THAC0, where nobody writes a total to hit.
  const addsUp = given.damage !== '' && EDITIONS[who.edition].armorDirection > 0;
  const marked = `${given.name} ${signed(first ?? 0)}`;
  const isMagic =
    bonuses.length === 1 &&
    !manner &&
    !addsUp &&
    !splitEnhancement(given.name).plus &&
    splitEnhancement(marked).plus !== 0;
  const [name, toHit] = isMagic ? [marked, undefined] : [given.name, first];
  const known = readEntry({}, weapons, name).figures;
  const isThrown = given.kind === 'thrown' || given.kind === 'finesse';
  const kind = (!isThrown && known.weapon?.kind) || given.kind;
  const listed: WeaponItem = {
    ...GEAR.fresh(id, cutTo(name, MAX_NAME_LENGTH)),
    ...known,
    weapon: { type: '', damage: '', ...known.weapon, kind },
  };

  const own = attackWith(who, listed)?.damages[0]?.check.dice;
  const added = given.damage.match(ADDED) ?? [];
  const rolls = given.damage.split('/').filter((part) => !CRITICAL.test(part));
  // The 1 of an AD&D mace's 1d6+1 is the weapon's own.
  const isBare = toHit === undefined && (added.length === 0 || rolls[0] === own);
  const isShared = !isBare && added.length === rolls.length && new Set(added).size === 1;
  const damage = isShared ? given.damage.replace(ADDED, '') : given.damage;
  const { sized: _, ...unsized } = listed.weapon;
  const isListed = !damage || damage.split('/')[0] === own;
  const notes = [count > 1 && `${count} a round`, given.notes || listed.notes];
  return {
    row: {
      ...listed,
      weapon: isListed ? listed.weapon : { ...unsized, damage: cutTo(damage, MAX_LINE_LENGTH) },
      notes: cutTo(notes.filter(Boolean).join('. '), MAX_LINE_LENGTH),
    },
    toHit,
    damageBonus: isBare || !damage ? undefined : isShared ? Number(added[0]) + 0 : 0,
  };
}

/** What the written totals have beyond those that the sheet works out. */
export function leftOver(who: Stats, { row, toHit, damageBonus }: AttackRow): Bonus[] {
  const now = attackWith(who, row);
  const gaps = [
    ['attack', toHit, now?.toHit.value ?? 0],
    ['damage', damageBonus, now?.damageBonus.value ?? 0],
  ] as const;
  return gaps.flatMap(([target, written, value]) =>
    written === undefined || written === value
      ? []
      : bonusOf([target, clamp(written - value, SHEET_LIMITS.bonus)]),
  );
}

/** With the bonuses that make its totals. */
export function fitted(who: Stats, read: AttackRow): WeaponItem {
  return { ...read.row, bonuses: [...read.row.bonuses, ...leftOver(who, read)] };
}
