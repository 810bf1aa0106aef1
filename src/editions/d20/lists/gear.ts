// Names and numbers from the 3.5 System Reference Document (Wizards of the Coast), as copied in
// olimot/srd-v3.5.
import { listedGear, type GearRow, type ListedItem } from '../../../sheet/catalog';

// prettier-ignore
const ROWS: GearRow[] = [
  ['Arrows', 0.15, 20], ['Crossbow bolts', 0.1, 10], ['Sling bullets', 0.5, 10], ['Backpack', 2], ['Barrel', 30],
  ['Basket', 1], ['Bedroll', 5], ['Bell', 0], ['Winter blanket', 3], ['Block and tackle', 5], ['Wine bottle', 0],
  ['Bucket', 2], ['Caltrops', 2], ['Candle', 0], ['Canvas', 1], ['Scroll case', 0.5], ['Chain (10 ft)', 2],
  ['Chalk', 0], ['Chest', 25], ['Crowbar', 5], ['Firewood', 20], ['Fishhook', 0], ['Fishing net', 5], ['Flask', 1.5],
  ['Flint and steel', 0], ['Grappling hook', 4], ['Hammer', 2], ['Ink', 0], ['Inkpen', 0], ['Clay jug', 9],
  ['10-foot ladder', 20], ['Lamp', 1], ['Bullseye lantern', 3], ['Hooded lantern', 2], ['Very simple lock', 1],
  ['Average lock', 1], ['Good lock', 1], ['Amazing lock', 1], ['Manacles', 2], ['Masterwork manacles', 2],
  ['Small steel mirror', 0.5], ['Clay mug', 1], ['Oil', 1], ['Paper', 0], ['Parchment', 0], ['Miner’s pick', 10],
  ['Clay pitcher', 5], ['Piton', 0.5], ['10-foot pole', 8], ['Iron pot', 10], ['Belt pouch', 0.5],
  ['Portable ram', 20], ['Trail rations', 1], ['Hempen rope (50 ft)', 10], ['Silk rope (50 ft)', 5], ['Sack', 0.5],
  ['Sealing wax', 1], ['Sewing needle', 0], ['Signal whistle', 0], ['Signet ring', 0], ['Sledge', 10], ['Soap', 1],
  ['Shovel', 8], ['Spyglass', 1], ['Tent', 20], ['Torch', 1], ['Vial', 0.1], ['Waterskin', 4], ['Whetstone', 1],
  ['Acid', 1], ['Alchemist’s fire', 1], ['Antitoxin', 0], ['Everburning torch', 1], ['Holy water', 1],
  ['Smokestick', 0.5], ['Sunrod', 1], ['Tanglefoot bag', 4], ['Thunderstone', 1], ['Tindertwig', 0],
  ['Alchemist’s lab', 40], ['Artisan’s tools', 5], ['Masterwork artisan’s tools', 5], ['Climber’s kit', 5],
  ['Disguise kit', 8], ['Healer’s kit', 1], ['Holly and mistletoe', 0], ['Wooden holy symbol', 0],
  ['Silver holy symbol', 1], ['Hourglass', 1], ['Magnifying glass', 0], ['Musical instrument', 3],
  ['Masterwork musical instrument', 3], ['Merchant’s scale', 1], ['Spell component pouch', 2], ['Spellbook', 3],
  ['Thieves’ tools', 1], ['Masterwork thieves’ tools', 2], ['Masterwork tool', 1], ['Water clock', 200],
  ['Artisan’s outfit', 4], ['Cleric’s vestments', 6], ['Cold weather outfit', 7], ['Courtier’s outfit', 6],
  ['Entertainer’s outfit', 4], ['Explorer’s outfit', 8], ['Monk’s outfit', 2], ['Noble’s outfit', 10],
  ['Peasant’s outfit', 2], ['Royal outfit', 15], ['Scholar’s outfit', 6], ['Traveler’s outfit', 5],
];

const AMMUNITION = /^(Arrows|Crossbow bolts|Sling bullets)$/;
/** Made for a Small bearer, these weigh a quarter. */
const FITTED = [
  /^(Backpack|Bedroll|Winter blanket|Belt pouch|Trail rations|Sack|Tent|Waterskin)$/,
  /^(Climber’s|Disguise) kit$|instrument$|outfit$|vestments$/,
];

export const GEAR = ROWS.map(listedGear).map((item): ListedItem => {
  if (AMMUNITION.test(item.name)) return { ...item, sizedAs: 'arms' };
  return FITTED.some((names) => names.test(item.name)) ? { ...item, sizedAs: 'gear' } : item;
});
