// From the rows of an edition's catalog to the items that they put on a sheet.
import { listedGear, type GearRow, type ListedItem } from '../../sheet/catalog';
import { isRanged } from '../../sheet/items/items';
import type { Armor, Weapon } from '../../sheet/items/schema';
import { MAGIC_ITEMS, UNARMORED } from './magicItems';

interface ItemRows {
  /** A second roll of damage is against large foes. */
  weapons: [name: string, Weapon['kind'], damage: string, pounds: number, yards?: string][];
  armor: [name: string, armorClass: number, pounds: number][];
  shields: [name: string, pounds: number][];
  gear: GearRow[];
}

/** What players write for short. */
const ALSO: Record<string, string[]> = {
  'Footman’s flail': ['Flail'],
  'Footman’s mace': ['Mace'],
  'Footman’s pick': ['Pick'],
  'Battle axe': ['Axe'],
  Hammer: ['Warhammer'],
  Warhammer: ['Hammer'],
  Quarterstaff: ['Staff'],
  'Light crossbow': ['Crossbow'],
  'Large shield': ['Shield'],
  'Medium shield': ['Shield'],
};

function armorItem(name: string, kind: Armor['kind'], bonus: number, weight: number): ListedItem {
  const also = [`${name} armor`, name.replace(' mail', ''), ...(ALSO[name] ?? [])];
  return { name, also, weight, armor: { type: name, kind, bonus, maxDex: null, checkPenalty: 0 } };
}

export function listedItems({ weapons, armor, shields, gear }: ItemRows): ListedItem[] {
  return [
    ...weapons.map(([name, kind, damage, weight, yards]): ListedItem => {
      // A sling is one weapon whatever it throws, and so is a sword however it is held.
      const type = name.replace(/ \(.*/, '');
      const throwable = Boolean(yards) && !isRanged({ kind });
      return {
        name,
        also: [type, ...(ALSO[name] ?? [])],
        weight,
        notes: yards ? `Range ${yards} yd` : '',
        weapon: { type, kind, damage, ...(throwable && { throwable }) },
      };
    }),
    ...armor.map(([name, armorClass, weight]) => {
      const kind = armorClass >= 7 ? 'light' : armorClass >= 5 ? 'medium' : 'heavy';
      return armorItem(name, kind, UNARMORED - armorClass, weight);
    }),
    ...shields.map(([name, weight]) => armorItem(name, 'shield', 1, weight)),
    ...gear.map(listedGear),
    ...MAGIC_ITEMS,
  ];
}
