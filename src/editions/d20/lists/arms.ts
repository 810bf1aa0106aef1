// Names and numbers from the 3.5 System Reference Document (Wizards of the Coast), as copied in
// olimot/srd-v3.5. Figures are for Medium size, and a double weapon has the dice of its first end.
import type { ListedItem } from '../../../sheet/catalog';
import { isRanged } from '../../../sheet/items/items';
import type { Armor, Weapon } from '../../../sheet/items/schema';

type WeaponRow = [name: string, Weapon['kind'], damage: string, pounds: number, notes?: string];
type ArmorRow = [
  name: string,
  Armor['kind'],
  bonus: number,
  maxDex: number | null,
  checkPenalty: number,
  pounds: number,
];

const WEAPON_ROWS: WeaponRow[] = [
  ['Gauntlet', 'unarmed', '1d3', 1],
  ['Unarmed strike', 'unarmed', '1d3', 0],
  ['Dagger', 'light', '1d4/19-20/x2', 1, 'Range 10 ft'],
  ['Punching dagger', 'light', '1d4/x3', 1],
  ['Spiked gauntlet', 'light', '1d4', 1],
  ['Light mace', 'light', '1d6', 4],
  ['Sickle', 'light', '1d6', 2],
  ['Club', 'melee', '1d6', 3, 'Range 10 ft'],
  ['Heavy mace', 'melee', '1d8', 8],
  ['Morningstar', 'melee', '1d8', 6],
  ['Shortspear', 'melee', '1d6', 3, 'Range 20 ft'],
  ['Longspear', 'twoHanded', '1d8/x3', 9, 'Reach'],
  ['Quarterstaff', 'twoHanded', '1d6', 4, 'Double weapon'],
  ['Spear', 'twoHanded', '1d8/x3', 6, 'Range 20 ft'],
  ['Heavy crossbow', 'crossbow', '1d10/19-20/x2', 8, 'Range 120 ft'],
  ['Light crossbow', 'crossbow', '1d8/19-20/x2', 4, 'Range 80 ft'],
  ['Dart', 'thrown', '1d4', 0.5, 'Range 20 ft'],
  ['Javelin', 'thrown', '1d6', 2, 'Range 30 ft'],
  ['Sling', 'sling', '1d4', 0, 'Range 50 ft'],
  ['Throwing axe', 'light', '1d6', 2, 'Range 10 ft'],
  ['Light hammer', 'light', '1d4', 2, 'Range 20 ft'],
  ['Handaxe', 'light', '1d6/x3', 3],
  ['Kukri', 'light', '1d4/18-20/x2', 2],
  ['Light pick', 'light', '1d4/x4', 3],
  ['Sap', 'light', '1d6', 2],
  ['Light shield bash', 'light', '1d3', 0],
  ['Spiked armor', 'light', '1d6', 0],
  ['Light spiked shield', 'light', '1d4', 0],
  ['Short sword', 'light', '1d6/19-20/x2', 2],
  ['Battleaxe', 'melee', '1d8/x3', 6],
  ['Flail', 'melee', '1d8', 5],
  ['Longsword', 'melee', '1d8/19-20/x2', 4],
  ['Heavy pick', 'melee', '1d6/x4', 6],
  ['Rapier', 'melee', '1d6/18-20/x2', 2],
  ['Scimitar', 'melee', '1d6/18-20/x2', 4],
  ['Heavy shield bash', 'melee', '1d4', 0],
  ['Heavy spiked shield', 'melee', '1d6', 0],
  ['Trident', 'melee', '1d8', 4, 'Range 10 ft'],
  ['Warhammer', 'melee', '1d8/x3', 5],
  ['Falchion', 'twoHanded', '2d4/18-20/x2', 8],
  ['Glaive', 'twoHanded', '1d10/x3', 10, 'Reach'],
  ['Greataxe', 'twoHanded', '1d12/x3', 12],
  ['Greatclub', 'twoHanded', '1d10', 8],
  ['Heavy flail', 'twoHanded', '1d10/19-20/x2', 10],
  ['Greatsword', 'twoHanded', '2d6/19-20/x2', 8],
  ['Guisarme', 'twoHanded', '2d4/x3', 12, 'Reach'],
  ['Halberd', 'twoHanded', '1d10/x3', 12],
  ['Lance', 'twoHanded', '1d8/x3', 10, 'Reach'],
  ['Ranseur', 'twoHanded', '2d4/x3', 12, 'Reach'],
  ['Scythe', 'twoHanded', '2d4/x4', 10],
  ['Longbow', 'bow', '1d8/x3', 3, 'Range 100 ft'],
  ['Composite longbow', 'bow', '1d8/x3', 3, 'Range 110 ft'],
  ['Shortbow', 'bow', '1d6/x3', 2, 'Range 60 ft'],
  ['Composite shortbow', 'bow', '1d6/x3', 2, 'Range 70 ft'],
  ['Kama', 'light', '1d6', 2],
  ['Nunchaku', 'light', '1d6', 2],
  ['Sai', 'light', '1d4', 1, 'Range 10 ft'],
  ['Siangham', 'light', '1d6', 1],
  ['Bastard sword', 'melee', '1d10/19-20/x2', 6],
  ['Dwarven waraxe', 'melee', '1d10/x3', 8],
  ['Whip', 'melee', '1d3', 2, 'Reach'],
  ['Orc double axe', 'twoHanded', '1d8/x3', 15, 'Double weapon'],
  ['Spiked chain', 'twoHanded', '2d4', 10, 'Reach'],
  ['Dire flail', 'twoHanded', '1d8', 10, 'Double weapon'],
  ['Gnome hooked hammer', 'twoHanded', '1d8/x3', 6, 'Double weapon'],
  ['Two-bladed sword', 'twoHanded', '1d8/19-20/x2', 10, 'Double weapon'],
  ['Dwarven urgrosh', 'twoHanded', '1d8/x3', 12, 'Double weapon'],
  ['Bolas', 'thrown', '1d4', 2, 'Range 10 ft'],
  ['Hand crossbow', 'crossbow', '1d4/19-20/x2', 2, 'Range 30 ft'],
  ['Repeating heavy crossbow', 'crossbow', '1d10/19-20/x2', 12, 'Range 120 ft'],
  ['Repeating light crossbow', 'crossbow', '1d8/19-20/x2', 6, 'Range 80 ft'],
  ['Shuriken', 'thrown', '1d2', 0.1, 'Range 10 ft'],
];

const ARMOR_ROWS: ArmorRow[] = [
  ['Padded', 'light', 1, 8, 0, 10],
  ['Leather', 'light', 2, 6, 0, 15],
  ['Studded leather', 'light', 3, 5, 1, 20],
  ['Chain shirt', 'light', 4, 4, 2, 25],
  ['Hide', 'medium', 3, 4, 3, 25],
  ['Scale mail', 'medium', 4, 3, 4, 30],
  ['Chainmail', 'medium', 5, 2, 5, 40],
  ['Breastplate', 'medium', 5, 3, 4, 30],
  ['Splint mail', 'heavy', 6, 0, 7, 45],
  ['Banded mail', 'heavy', 6, 1, 6, 35],
  ['Half-plate', 'heavy', 7, 0, 7, 50],
  ['Full plate', 'heavy', 8, 1, 6, 50],
  ['Buckler', 'shield', 1, null, 1, 5],
  ['Light wooden shield', 'shield', 1, null, 1, 5],
  ['Light steel shield', 'shield', 1, null, 1, 6],
  ['Heavy wooden shield', 'shield', 2, null, 2, 10],
  ['Heavy steel shield', 'shield', 2, null, 2, 15],
  ['Tower shield', 'shield', 4, 2, 10, 45],
];

export const WEAPONS = WEAPON_ROWS.map(([name, kind, damage, weight, notes = '']): ListedItem => {
  // A composite bow shares the plain bow's feats.
  const type = name.replace(/^Composite (.)/, (_, first: string) => first.toUpperCase());
  const throwable = !isRanged({ kind }) && notes.startsWith('Range');
  return {
    name,
    also: [name.replace('Quarterstaff', 'Staff'), name.replace('Unarmed strike', 'Unarmed')],
    weight,
    sizedAs: 'arms',
    notes,
    weapon: { type, kind, damage, sized: true, ...(throwable && { throwable }) },
  };
});

export const ARMOR = ARMOR_ROWS.map(
  ([name, kind, bonus, maxDex, checkPenalty, weight]): ListedItem => ({
    name,
    also: [`${name} armor`, name.replace(/ (mail|wooden)\b/, ''), name.replace(' shield', '')],
    weight,
    sizedAs: 'arms',
    armor: { type: name, kind, bonus, maxDex, checkPenalty },
  }),
);
