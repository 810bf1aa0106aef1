// Names and numbers of first edition (TSR), from jodaf/quilvyn-oldschool (Q), an-jack511/adnd1e-cn (C)
// and the rules_1e.js of a public "1e character creator" (U).
// Two agree on: damage to man-sized foes (C, Q), Armor Class (C, Q, U), weights of hand weapons
// (C, U) and of armor (Q, U).
// One gives: ranges, and large-foe damage where U misprints it (C); weights of bows, gear and ring mail (U).
// The rest of the gear is from tunesmith/adnd-combat-tools. Elven chain has second edition's figures.
import type { Catalog } from '../../sheet/catalog';
import { listedItems } from '../adnd/listedItems';
import { SPELLS } from './spells';

// prettier-ignore
const ITEMS = listedItems({
  weapons: [
    ['Awl pike', 'twoHanded', '1d6/1d12', 8], ['Bardiche', 'twoHanded', '2d4/3d4', 12.5],
    ['Bastard sword', 'melee', '1d8/1d12', 10], ['Bastard sword (two-handed)', 'twoHanded', '2d4/2d8', 10],
    ['Battle axe', 'melee', '1d8', 7.5], ['Bec de corbin', 'twoHanded', '1d8/1d6', 10],
    ['Bill-guisarme', 'twoHanded', '2d4/1d10', 15], ['Bo stick', 'twoHanded', '1d6/1d3', 1.5],
    ['Broad sword', 'melee', '2d4/1d6+1', 7.5], ['Club', 'melee', '1d6/1d3', 3, '10/20/30'],
    ['Composite long bow', 'bow', '1d6', 8, '60/120/210'], ['Composite short bow', 'bow', '1d6', 5, '50/100/180'],
    ['Dagger', 'melee', '1d4/1d3', 1, '10/20/30'], ['Dart', 'thrown', '1d3/1d2', 0.5, '15/30/45'],
    ['Fauchard', 'twoHanded', '1d6/1d8', 6], ['Fauchard-fork', 'twoHanded', '1d8/1d10', 8],
    ['Footman’s flail', 'melee', '1d6+1/2d4', 15], ['Footman’s mace', 'melee', '1d6+1/1d6', 10],
    ['Footman’s pick', 'melee', '1d6+1/2d4', 6], ['Glaive', 'twoHanded', '1d6/1d10', 7.5],
    ['Glaive-guisarme', 'twoHanded', '2d4/2d6', 10], ['Guisarme', 'twoHanded', '2d4/1d8', 8],
    ['Guisarme-voulge', 'twoHanded', '2d4', 15], ['Halberd', 'twoHanded', '1d10/2d6', 17.5],
    ['Hammer', 'melee', '1d4+1/1d4', 5, '10/20/30'], ['Hand axe', 'melee', '1d6/1d4', 5, '10/20/30'],
    ['Heavy crossbow', 'crossbow', '1d4+1/1d6+1', 8, '80/160/240'], ['Heavy horse lance', 'melee', '2d4+1/3d6', 15],
    ['Horseman’s flail', 'melee', '1d4+1', 3.5], ['Horseman’s mace', 'melee', '1d6/1d4', 5],
    ['Horseman’s pick', 'melee', '1d4+1/1d4', 4], ['Javelin', 'thrown', '1d6', 2, '20/40/60'],
    ['Jo stick', 'melee', '1d6/1d4', 4], ['Light crossbow', 'crossbow', '1d4', 5, '60/120/180'],
    ['Light horse lance', 'melee', '1d6/1d8', 5], ['Long bow', 'bow', '1d6', 10, '70/140/210'],
    ['Long sword', 'melee', '1d8/1d12', 6], ['Lucern hammer', 'twoHanded', '2d4/1d6', 15],
    ['Medium horse lance', 'melee', '1d6+1/2d6', 10], ['Military fork', 'twoHanded', '1d8/2d4', 7.5],
    ['Morning star', 'melee', '2d4/1d6+1', 12.5], ['Partisan', 'twoHanded', '1d6/1d6+1', 8],
    ['Quarterstaff', 'twoHanded', '1d6', 5], ['Ranseur', 'twoHanded', '2d4', 5], ['Scimitar', 'melee', '1d8', 4],
    ['Short bow', 'bow', '1d6', 5, '50/100/150'], ['Short sword', 'melee', '1d6/1d8', 3.5],
    ['Sling (bullet)', 'sling', '1d4+1/1d6+1', 0, '50/100/200'], ['Sling (stone)', 'sling', '1d4', 0, '40/80/160'],
    ['Spear', 'melee', '1d6/1d8', 5, '10/20/30'], ['Spetum', 'twoHanded', '1d6+1/2d6', 5],
    ['Throwing axe', 'thrown', '1d6/1d4', 5, '10/20/30'], ['Trident', 'melee', '1d6+1/3d4', 5],
    ['Two-handed sword', 'twoHanded', '1d10/3d6', 25], ['Voulge', 'twoHanded', '2d4', 12.5],
  ],
  armor: [
    ['Padded', 8, 10], ['Leather', 8, 15], ['Studded leather', 7, 20], ['Ring mail', 7, 25], ['Scale mail', 6, 40],
    ['Chain mail', 5, 30], ['Elven chain mail', 5, 15], ['Splint mail', 4, 40], ['Banded mail', 4, 35],
    ['Plate mail', 3, 45],
  ],
  shields: [['Small shield', 5], ['Small wooden shield', 3], ['Large shield', 10]],
  gear: [
    ['Arrows', 0.2], ['Light quarrels', 0.1], ['Heavy quarrels', 0.2], ['Sling bullets', 0.2], ['Backpack', 2],
    ['Belt', 0.3], ['Bullseye lantern', 6], ['Candle', 0.5], ['Cloak', 2.5], ['Garlic', 0.1], ['Great helmet', 10],
    ['Holy water', 2.5], ['Hooded lantern', 6], ['Iron rations (1 week)', 7.5], ['Iron spike', 1],
    ['Large belt pouch', 1], ['Large sack', 2], ['Oil', 2], ['Pole (10 ft)', 10], ['Quiver', 3], ['Robe', 2.5],
    ['Rope (50 ft)', 7.5], ['Scroll case', 2.5], ['Silver holy symbol', 2], ['Small belt pouch', 0.5],
    ['Small helmet', 4.5], ['Small sack', 0.5], ['Small silver mirror', 0.5], ['Standard rations (1 week)', 20],
    ['Thieves’ tools', 0], ['Tinder box', 0.2], ['Torch', 2.5], ['Waterskin', 5], ['Wolvesbane', 0.1],
    ['Wooden holy symbol', 2],
  ],
});

// prettier-ignore
export const CATALOG: Catalog = {
  items: ITEMS,
  spells: SPELLS,
  feats: [],
  proficiencies: [
    ['Healing', 'wis', -2],
  ],
};
