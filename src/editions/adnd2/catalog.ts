// Names and numbers of second edition (TSR), from jodaf/quilvyn-oldschool (Q), mcarosio80/adndtk (A)
// and the AD&D 2E Revised sheet in Roll20/roll20-character-sheets (R).
// Two agree on: damage to man-sized foes (R, Q), Armor Class and most armor weights (Q, A), and the
// abilities of proficiencies (R, Q).
// One gives: ranges, modifiers of proficiencies and most large-foe damage (R);
// weights of weapons and gear (A), which are turned from kilograms and may be a pound or two out.
// They differ on the weights of studded leather (20 or 29), the medium shield and elven chain.
// Rations are from ADnD-Chaos-Forge/chaos-forge. No source weighs dry rations or sling bullets.
import type { Catalog } from '../../sheet/catalog';
import { listedItems } from '../adnd/listedItems';
import { SPELLS } from './spells';

// prettier-ignore
const ITEMS = listedItems({
  weapons: [
    ['Arquebus', 'crossbow', '1d10', 10, '50/150/210'], ['Awl pike', 'twoHanded', '1d6/1d12', 12],
    ['Bardiche', 'twoHanded', '2d4/2d6', 12], ['Bastard sword', 'melee', '1d8/1d12', 10],
    ['Bastard sword (two-handed)', 'twoHanded', '2d4/2d8', 10], ['Battle axe', 'melee', '1d8', 7],
    ['Bec de corbin', 'twoHanded', '1d8/1d6', 10], ['Bill-guisarme', 'twoHanded', '2d4/1d10', 15],
    ['Blowgun', 'crossbow', '1d3/1d2', 2, '10/20/30'], ['Broad sword', 'melee', '2d4/1d6+1', 4],
    ['Club', 'melee', '1d6/1d3', 3, '10/20/30'], ['Composite long bow', 'bow', '1d6', 3, '60/120/210'],
    ['Composite short bow', 'bow', '1d6', 2, '50/100/180'], ['Dagger', 'melee', '1d4/1d3', 1, '10/20/30'],
    ['Dart', 'thrown', '1d3/1d2', 0.5, '10/20/40'], ['Dirk', 'melee', '1d4/1d3', 1, '10/20/30'],
    ['Fauchard', 'twoHanded', '1d6/1d8', 7], ['Fauchard-fork', 'twoHanded', '1d8/1d10', 10],
    ['Footman’s flail', 'melee', '1d6+1/2d4', 15], ['Footman’s mace', 'melee', '1d6+1/1d6', 10],
    ['Footman’s pick', 'melee', '1d6+1/2d4', 6], ['Glaive', 'twoHanded', '1d6/1d10', 8],
    ['Glaive-guisarme', 'twoHanded', '2d4/2d6', 10], ['Guisarme', 'twoHanded', '2d4/1d8', 8],
    ['Guisarme-voulge', 'twoHanded', '2d4', 15], ['Halberd', 'twoHanded', '1d10/2d6', 15],
    ['Hand axe', 'melee', '1d6/1d4', 5, '10/20/30'], ['Hand crossbow', 'crossbow', '1d3/1d2', 3, '20/40/60'],
    ['Harpoon', 'thrown', '2d4/2d6', 6, '10/20/30'], ['Heavy crossbow', 'crossbow', '1d4+1/1d6+1', 15, '80/160/240'],
    ['Heavy horse lance', 'melee', '1d8+1/3d6', 15], ['Hook fauchard', 'twoHanded', '1d4', 10],
    ['Horseman’s flail', 'melee', '1d4+1', 5], ['Horseman’s mace', 'melee', '1d6/1d4', 6],
    ['Horseman’s pick', 'melee', '1d4+1/1d4', 4], ['Javelin', 'thrown', '1d6', 2, '20/40/60'],
    ['Khopesh', 'melee', '2d4/1d6', 7], ['Knife', 'melee', '1d3/1d2', 0.5, '10/20/30'],
    ['Light crossbow', 'crossbow', '1d4', 7, '60/120/180'], ['Light horse lance', 'melee', '1d6/1d8', 5],
    ['Long bow', 'bow', '1d6', 3, '70/140/210'], ['Long sword', 'melee', '1d8/1d12', 4],
    ['Lucern hammer', 'twoHanded', '2d4/1d6', 15], ['Medium horse lance', 'melee', '1d6+1/2d6', 10],
    ['Military fork', 'twoHanded', '1d8/2d4', 7], ['Morning star', 'melee', '2d4/1d6+1', 12],
    ['Partisan', 'twoHanded', '1d6/1d6+1', 8], ['Quarterstaff', 'twoHanded', '1d6', 4],
    ['Ranseur', 'twoHanded', '2d4', 7], ['Scimitar', 'melee', '1d8', 4], ['Scourge', 'melee', '1d4/1d2', 2],
    ['Short bow', 'bow', '1d6', 2, '50/100/150'], ['Short sword', 'melee', '1d6/1d8', 3],
    ['Sickle', 'melee', '1d4+1/1d4', 1], ['Sling (bullet)', 'sling', '1d4+1/1d6+1', 0, '50/100/200'],
    ['Sling (stone)', 'sling', '1d4', 0, '40/80/160'], ['Spear', 'melee', '1d6/1d8', 5, '10/20/30'],
    ['Spetum', 'twoHanded', '1d6+1/2d6', 7], ['Throwing axe', 'thrown', '1d6/1d4', 5, '10/20/30'],
    ['Trident', 'melee', '1d6+1/3d4', 5], ['Two-handed sword', 'twoHanded', '1d10/3d6', 15],
    ['Voulge', 'twoHanded', '2d4', 12], ['Warhammer', 'melee', '1d4+1/1d4', 6, '10/20/30'],
  ],
  armor: [
    ['Padded', 8, 10], ['Leather', 8, 15], ['Studded leather', 7, 25], ['Ring mail', 7, 30], ['Brigandine', 6, 35],
    ['Hide', 6, 30], ['Scale mail', 6, 40], ['Chain mail', 5, 40], ['Elven chain mail', 5, 15],
    ['Splint mail', 4, 40], ['Banded mail', 4, 35], ['Bronze plate mail', 4, 45], ['Plate mail', 3, 50],
    ['Field plate', 2, 60], ['Full plate', 1, 70],
  ],
  shields: [['Buckler', 3], ['Small shield', 5], ['Medium shield', 10], ['Body shield', 15]],
  gear: [
    ['Flight arrows', 0.1], ['Sheaf arrows', 0.1], ['Quarrels', 0.1], ['Sling bullets', 0], ['Backpack', 2],
    ['Basinet', 5], ['Block and tackle', 5], ['Bolt case', 1], ['Bucket', 3], ['Bullseye lantern', 3],
    ['Candle', 0.1], ['Chalk', 0.1], ['Crampons', 2], ['Dry rations (1 week)', 0], ['Fishing net', 5],
    ['Flint and steel', 0.1], ['Glass bottle', 0.1], ['Grappling hook', 4], ['Great helm', 10], ['Greek fire', 2],
    ['Hemp rope (50 ft)', 20], ['Holy symbol', 0.1], ['Holy water', 0.1], ['Hooded lantern', 2], ['Hourglass', 1],
    ['Iron pot', 2], ['Iron rations (1 week)', 7.5], ['Ladder (10 ft)', 20], ['Lamp oil', 1], ['Large belt pouch', 1],
    ['Large sack', 0.5], ['Large tent', 20], ['Magnifying glass', 0.1], ['Musical instrument', 3], ['Piton', 1],
    ['Quiver', 1], ['Scroll case', 0.5], ['Signal whistle', 0.1], ['Silk rope (50 ft)', 8],
    ['Small metal mirror', 0.1], ['Small sack', 0.1], ['Small tent', 10], ['Spyglass', 1],
    ['Standard rations (1 week)', 20], ['Thieves’ picks', 1], ['Torch', 1], ['Whetstone', 1], ['Wineskin', 1],
    ['Winter blanket', 3], ['Writing ink', 0.1],
  ],
});

// prettier-ignore
export const CATALOG: Catalog = {
  items: ITEMS,
  spells: SPELLS,
  feats: [],
  proficiencies: [
    ['Agriculture', 'int', 0], ['Airborne Riding', 'wis', -2], ['Ancient History', 'int', -1],
    ['Ancient Languages', 'int', 0], ['Animal Handling', 'wis', -1], ['Animal Lore', 'int', 0],
    ['Animal Training', 'wis', 0], ['Appraising', 'int', 0], ['Armorer', 'int', -2], ['Artistic Ability', 'wis', 0],
    ['Astrology', 'int', 0], ['Blacksmithing', 'str', 0], ['Bowyer/Fletcher', 'dex', -1], ['Brewing', 'int', 0],
    ['Carpentry', 'str', 0], ['Charioteering', 'dex', 2], ['Cobbling', 'dex', 0], ['Cooking', 'int', 0],
    ['Dancing', 'dex', 0], ['Direction Sense', 'wis', 1], ['Disguise', 'cha', -1], ['Endurance', 'con', 0],
    ['Engineering', 'int', -3], ['Etiquette', 'cha', 0], ['Fire-building', 'wis', -1], ['Fishing', 'wis', -1],
    ['Forgery', 'dex', -1], ['Gaming', 'cha', 0], ['Gem Cutting', 'dex', -2], ['Healing', 'wis', -2],
    ['Heraldry', 'int', 0], ['Herbalism', 'int', -2], ['Hunting', 'wis', -1], ['Juggling', 'dex', -1],
    ['Jumping', 'str', 0], ['Land-based Riding', 'wis', 3], ['Leatherworking', 'int', 0], ['Local History', 'cha', 0],
    ['Mining', 'wis', -3], ['Modern Languages', 'int', 0], ['Musical Instrument', 'dex', -1],
    ['Navigation', 'int', -2], ['Pottery', 'dex', -2], ['Reading Lips', 'int', -2], ['Reading/Writing', 'int', 1],
    ['Religion', 'wis', 0], ['Rope Use', 'dex', 0], ['Running', 'con', -6], ['Seamanship', 'dex', 1],
    ['Seamstress/Tailor', 'dex', -1], ['Set Snares', 'dex', -1], ['Singing', 'cha', 0], ['Spellcraft', 'int', -2],
    ['Stonemasonry', 'str', -2], ['Survival', 'int', 0], ['Swimming', 'str', 0], ['Tightrope Walking', 'dex', 0],
    ['Tracking', 'wis', 0], ['Tumbling', 'dex', 0], ['Ventriloquism', 'int', -2], ['Weaponsmithing', 'int', -3],
    ['Weather Sense', 'wis', -1], ['Weaving', 'int', -1],
  ],
};
