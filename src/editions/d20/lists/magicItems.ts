// Names and numbers from the 3.5 System Reference Document (Wizards of the Coast), as copied in
// olimot/srd-v3.5.
import { bonusOf, skill, type BonusRow } from '../../../sheet/bonuses/bonus';
import type { ListedItem } from '../../../sheet/catalog';

/** One that comes in several strengths lists them, and each is then the amount of its bonuses. */
type Row = [name: string, slot: string, pounds: number, BonusRow[], pluses?: number[]];

// prettier-ignore
const ROWS: Row[] = [
  ['Cloak of resistance', 'shoulders', 1, [['saves', 1, 'resistance']], [1, 2, 3, 4, 5]],
  ['Ring of protection', 'ring', 0, [['ac', 1, 'deflection']], [1, 2, 3, 4, 5]],
  ['Amulet of natural armor', 'neck', 0, [['naturalArmor', 1, 'enhancement']], [1, 2, 3, 4, 5]],
  ['Bracers of armor', 'arms', 1, [['ac', 1, 'armor']], [1, 2, 3, 4, 5, 6, 7, 8]],
  ['Gauntlets of ogre power', 'hands', 4, [['str', 2, 'enhancement']]],
  ['Belt of giant strength', 'waist', 1, [['str', 4, 'enhancement']], [4, 6]],
  ['Gloves of Dexterity', 'hands', 0, [['dex', 2, 'enhancement']], [2, 4, 6]],
  ['Amulet of health', 'neck', 0, [['con', 2, 'enhancement']], [2, 4, 6]],
  ['Headband of intellect', 'head', 0, [['int', 2, 'enhancement']], [2, 4, 6]],
  ['Periapt of Wisdom', 'neck', 0, [['wis', 2, 'enhancement']], [2, 4, 6]],
  ['Cloak of Charisma', 'shoulders', 2, [['cha', 2, 'enhancement']], [2, 4, 6]],
  ['Amulet of mighty fists', 'neck', 0, [['attack', 1, 'enhancement', 'unarmed'], ['damage', 1, 'enhancement', 'unarmed']], [1, 2, 3, 4, 5]],
  ['Boots of elvenkind', 'feet', 1, [skill('Move Silently', 5, 'competence')]],
  ['Boots of striding and springing', 'feet', 1, [['speed', 10, 'enhancement'], skill('Jump', 5, 'competence')]],
  ['Cloak of elvenkind', 'shoulders', 1, [skill('Hide', 5, 'competence')]],
  ['Eyes of the eagle', 'eyes', 0, [skill('Spot', 5, 'competence')]],
  ['Circlet of persuasion', 'head', 0, [['abilityChecks', 3, 'competence', '', 'Charisma'], skill('Charisma', 3, 'competence')]],
  ['Gloves of swimming and climbing', 'hands', 0, [skill('Swim', 5, 'competence'), skill('Climb', 5, 'competence')]],
  ['Vest of escape', 'torso', 0, [skill('Open Lock', 4, 'competence'), skill('Escape Artist', 6, 'competence')]],
  ['Ring of climbing', 'ring', 0, [skill('Climb', 5, 'competence')]],
  ['Ring of jumping', 'ring', 0, [skill('Jump', 5, 'competence')]],
  ['Ring of swimming', 'ring', 0, [skill('Swim', 5, 'competence')]],
  ['Stone of good luck', '', 0, [['saves', 1, 'luck'], ['abilityChecks', 1, 'luck'], ['skills', 1, 'luck']]],
  ['Dusty rose ioun stone', '', 0, [['ac', 1, 'insight']]],
  ['Pale green ioun stone', '', 0, [['attack', 1, 'competence'], ['saves', 1, 'competence'], ['skills', 1, 'competence'], ['abilityChecks', 1, 'competence']]],
];

export const MAGIC_ITEMS = ROWS.flatMap(([name, slot, weight, rows, pluses]): ListedItem[] => {
  const item = { name, weight, bonuses: rows.map(bonusOf), ...(slot && { slot }) };
  const atStrength = (amount: number): ListedItem => ({
    ...item,
    name: `${name} +${amount}`,
    bonuses: item.bonuses.map((bonus) => ({ ...bonus, amount })),
  });
  return pluses?.map(atStrength) ?? [item];
});
