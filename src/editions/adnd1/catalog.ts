// Names and numbers of first edition (TSR), from jodaf/quilvyn-oldschool (Q), an-jack511/adnd1e-cn (C),
// greenwh/Placeholder5 (G) and the rules_1e.js of a public "1e character creator" (U).
// Two agree on: damage to man-sized foes (C, Q), Armor Class (C, Q, U), weights of hand weapons
// (C, U) and of armor (Q, U), and all but about twenty spell levels (Q, G; Q where they differ).
// One gives: ranges, and large-foe damage where U misprints it (C); weights of bows, gear and ring mail (U).
// The rest of the gear is from tunesmith/adnd-combat-tools. Elven chain has second edition's figures.
import type { Catalog } from '../../sheet/catalog';
import { listedItems } from '../adnd/listedItems';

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
  spells: {
    Cleric: [
      '',
      'Bless; Command; Create Water; Cure Light Wounds; Detect Evil; Detect Magic; Light; Protection from Evil; Purify Food and Drink; Remove Fear; Resist Cold; Sanctuary',
      'Augury; Chant; Detect Charm; Find Traps; Hold Person; Know Alignment; Resist Fire; Silence 15’ Radius; Slow Poison; Snake Charm; Speak with Animals; Spiritual Hammer',
      'Animate Dead; Continual Light; Create Food and Water; Cure Blindness; Cure Disease; Dispel Magic; Feign Death; Glyph of Warding; Locate Object; Prayer; Remove Curse; Speak with Dead',
      'Cure Serious Wounds; Detect Lie; Divination; Exorcise; Lower Water; Neutralize Poison; Protection from Evil 10’ Radius; Speak with Plants; Sticks to Snakes; Tongues',
      'Atonement; Commune; Cure Critical Wounds; Dispel Evil; Flame Strike; Insect Plague; Plane Shift; Quest; Raise Dead; True Seeing',
      'Aerial Servant; Animate Object; Blade Barrier; Conjure Animals; Find the Path; Heal; Part Water; Speak with Monsters; Stone Tell; Word of Recall',
      'Astral Spell; Control Weather; Earthquake; Gate; Holy Word; Regenerate; Restoration; Resurrection; Symbol; Wind Walk',
    ],
    Druid: [
      '',
      'Animal Friendship; Detect Magic; Detect Snares and Pits; Entangle; Faerie Fire; Invisibility to Animals; Locate Animals; Pass without Trace; Predict Weather; Purify Water; Shillelagh; Speak with Animals',
      'Barkskin; Charm Person or Mammal; Create Water; Cure Light Wounds; Feign Death; Fire Trap; Heat Metal; Locate Plants; Obscurement; Produce Flame; Trip; Warp Wood',
      'Call Lightning; Cure Disease; Hold Animal; Neutralize Poison; Plant Growth; Protection from Fire; Pyrotechnics; Snare; Stone Shape; Summon Insects; Tree; Water Breathing',
      'Animal Summoning I; Call Woodland Beings; Control Temperature 10’ Radius; Cure Serious Wounds; Dispel Magic; Hallucinatory Forest; Hold Plant; Plant Door; Produce Fire; Protection from Lightning; Repel Insects; Speak with Plants',
      'Animal Growth; Animal Summoning II; Anti-Plant Shell; Commune with Nature; Control Winds; Insect Plague; Pass Plant; Sticks to Snakes; Transmute Rock to Mud; Wall of Fire',
      'Animal Summoning III; Anti-Animal Shell; Conjure Fire Elemental; Cure Critical Wounds; Feeblemind; Fire Seeds; Transport via Plants; Turn Wood; Wall of Thorns; Weather Summoning',
      'Animate Rock; Chariot of Sustarre; Confusion; Conjure Earth Elemental; Control Weather; Creeping Doom; Finger of Death; Fire Storm; Reincarnate; Transmute Metal to Wood',
    ],
    'Magic-User': [
      '',
      'Affect Normal Fires; Burning Hands; Charm Person; Comprehend Languages; Dancing Lights; Detect Magic; Enlarge; Erase; Feather Fall; Find Familiar; Friends; Hold Portal; Identify; Jump; Light; Magic Missile; Mending; Message; Nystul’s Magic Aura; Protection from Evil; Push; Read Magic; Shield; Shocking Grasp; Sleep; Spider Climb; Tenser’s Floating Disc; Unseen Servant; Ventriloquism; Write',
      'Audible Glamer; Continual Light; Darkness 15’ Radius; Detect Evil; Detect Invisibility; ESP; Fool’s Gold; Forget; Invisibility; Knock; Leomund’s Trap; Levitate; Locate Object; Magic Mouth; Mirror Image; Pyrotechnics; Ray of Enfeeblement; Rope Trick; Scare; Shatter; Stinking Cloud; Strength; Web; Wizard Lock',
      'Blink; Clairaudience; Clairvoyance; Dispel Magic; Explosive Runes; Feign Death; Fireball; Flame Arrow; Fly; Gust of Wind; Haste; Hold Person; Infravision; Invisibility 10’ Radius; Leomund’s Tiny Hut; Lightning Bolt; Monster Summoning I; Phantasmal Force; Protection from Evil 10’ Radius; Protection from Normal Missiles; Slow; Suggestion; Tongues; Water Breathing',
      'Charm Monster; Confusion; Dig; Dimension Door; Enchanted Weapon; Extension I; Fear; Fire Charm; Fire Shield; Fire Trap; Fumble; Hallucinatory Terrain; Ice Storm; Massmorph; Minor Globe of Invulnerability; Monster Summoning II; Plant Growth; Polymorph Other; Polymorph Self; Rary’s Mnemonic Enhancer; Remove Curse; Wall of Fire; Wall of Ice; Wizard Eye',
      'Airy Water; Animal Growth; Animate Dead; Bigby’s Interposing Hand; Cloudkill; Cone of Cold; Conjure Elemental; Contact Other Plane; Distance Distortion; Extension II; Feeblemind; Hold Monster; Leomund’s Secret Chest; Magic Jar; Monster Summoning III; Mordenkainen’s Faithful Hound; Passwall; Stone Shape; Telekinesis; Teleport; Transmute Rock to Mud; Wall of Force; Wall of Iron; Wall of Stone',
      'Anti-Magic Shell; Bigby’s Forceful Hand; Control Weather; Death Spell; Disintegrate; Enchant an Item; Extension III; Geas; Glassee; Globe of Invulnerability; Guards and Wards; Invisible Stalker; Legend Lore; Lower Water; Monster Summoning IV; Move Earth; Otiluke’s Freezing Sphere; Part Water; Project Image; Reincarnation; Repulsion; Spiritwrack; Stone to Flesh; Tenser’s Transformation',
      'Bigby’s Grasping Hand; Cacodemon; Charm Plants; Delayed Blast Fireball; Drawmij’s Instant Summons; Duo-Dimension; Limited Wish; Mass Invisibility; Monster Summoning V; Mordenkainen’s Sword; Phase Door; Power Word Stun; Reverse Gravity; Simulacrum; Statue; Vanish',
      'Antipathy/Sympathy; Bigby’s Clenched Fist; Clone; Glassteel; Incendiary Cloud; Mass Charm; Maze; Mind Blank; Monster Summoning VI; Otto’s Irresistible Dance; Permanency; Polymorph Any Object; Power Word Blind; Serten’s Spell Immunity; Symbol; Trap the Soul',
      'Astral Spell; Bigby’s Crushing Hand; Gate; Imprisonment; Meteor Swarm; Monster Summoning VII; Power Word Kill; Prismatic Sphere; Shape Change; Temporal Stasis; Time Stop; Wish',
    ],
    Illusionist: [
      '',
      'Audible Glamer; Change Self; Color Spray; Dancing Lights; Darkness; Detect Illusion; Detect Invisibility; Gaze Reflection; Hypnotism; Light; Phantasmal Force; Wall of Fog',
      'Blindness; Blur; Deafness; Detect Magic; Fog Cloud; Hypnotic Pattern; Improved Phantasmal Force; Invisibility; Magic Mouth; Mirror Image; Misdirection; Ventriloquism',
      'Continual Darkness; Continual Light; Dispel Illusion; Fear; Hallucinatory Terrain; Illusionary Script; Invisibility 10’ Radius; Non-Detection; Paralyzation; Rope Trick; Spectral Force; Suggestion',
      'Confusion; Dispel Exhaustion; Emotion; Improved Invisibility; Massmorph; Minor Creation; Phantasmal Killer; Shadow Monsters',
      'Chaos; Demi-Shadow Monsters; Major Creation; Maze; Project Image; Shadow Door; Shadow Magic; Summon Shadow',
      'Conjure Animals; Demi-Shadow Magic; Mass Suggestion; Permanent Illusion; Programmed Illusion; Shades; True Sight; Veil',
      'Alter Reality; Astral Spell; Prismatic Spray; Prismatic Wall; Vision',
    ],
  },
  domains: {},
  feats: [],
  proficiencies: [
    ['Healing', 'wis', -2],
  ],
};
