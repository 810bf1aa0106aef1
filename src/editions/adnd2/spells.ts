// Names and numbers of second edition's spells (TSR), from CocoTheOwner/ADND2DB, compared with
// Dachius/2eSpells, jodaf/quilvyn-oldschool and mcarosio80/adndtk. Most areas rest on one source.
// Cure Moderate Wounds is from a later book, and has the dice that docs/rules.md gives.
import { readSpells } from '../../sheet/spells/listed';

export const SPELLS = readSpells(`
name | lists | school | sphere | range | area | duration | casting | save | marks | damage | roll | condition
Animal Friendship | Priest 1 | Enchantment/Charm | Animal | 10 yd | 1 animal | permanent | 1 hour | Spell negates
Bless | Priest 1 | Conjuration/Summoning | All | 60 yd | 50-ft cube | 6 rounds | 1 round | none | reversible
Combine | Priest 1 | Evocation | All | touch | circle of priests | special | 1 round | none
Command | Priest 1 | Enchantment/Charm | Charm | 30 yd | 1 creature | 1 round | 1 | none
Create Water | Priest 1 | Alteration | Elemental (Water) | 30 yd | up to 27 cu ft | permanent | 1 round | none | reversible
Cure Light Wounds | Priest 1 | Necromancy | Healing | touch | creature touched | permanent | 5 | none | reversible | | 1d8 healing
Detect Evil | Priest 1 | Divination | All | 0 | 10 ft × 120 yd | 10 rounds + 5 rounds/level | 1 round | none | reversible
Detect Magic | Priest 1 | Divination | Divination | 0 | 10 ft × 30 yd | 1 turn | 1 round | none
Detect Poison | Priest 1 | Divination | Divination | 0 | special | 10 rounds + 1 round/level | 4 | none
Detect Snares and Pits | Priest 1 | Divination | Divination | 0 | 10 × 40 ft | 4 rounds/level | 4 | none
Endure Cold | Priest 1 | Alteration | Protection | touch | creature touched | 1.5 hours/level | 1 round | none
Endure Heat | Priest 1 | Alteration | Protection | touch | creature touched | 1.5 hours/level | 1 round | none
Entangle | Priest 1 | Alteration | Plant | 80 yd | 40-ft cube | 1 turn | 4 | Spell partial | | | | Entangled
Faerie Fire | Priest 1 | Alteration | Weather | 80 yd | 10 sq ft/level | 4 rounds/level | 4 | none
Invisibility to Animals | Priest 1 | Alteration | Animal | touch | 1 creature/level | 10 rounds + 1 round/level | 4 | none
Invisibility to Undead | Priest 1 | Abjuration | Necromantic | touch | 1 creature | 6 rounds | 4 | special
Light | Priest 1 | Alteration | Sun | 120 yd | 20-ft radius | 6 turns + 1 turn/level | 4 | special | reversible
Locate Animals or Plants | Priest 1 | Divination | Divination (Animal, Plant) | 100 yd + 20 yd/level | 20 yd path/level | 1 round/level | 1 round | none
Magical Stone | Priest 1 | Enchantment | Combat | touch | 3 pebbles | special | 4 | none | | 3 × 1d4; 3 × 2d4: instead, undead
Pass without Trace | Priest 1 | Enchantment/Charm | Plant | touch | 1 creature | 1 turn/level | 1 round | none
Protection from Evil | Priest 1 | Abjuration | Protection | touch | 1 creature | 3 rounds/level | 4 | none | reversible
Purify Food and Drink | Priest 1 | Alteration | All | 30 yd | 1 cu ft/level | permanent | 1 round | none | reversible
Remove Fear | Priest 1 | Abjuration | Charm | 10 yd | 1 creature + 1 creature per 4 levels above 1 | special | 1 | special | reversible
Sanctuary | Priest 1 | Abjuration | Protection | touch | 1 creature | 2 rounds + 1 round/level | 4 | none
Shillelagh | Priest 1 | Alteration | Combat, Plant | touch | 1 oak club | 4 rounds + 1 round/level | 2 | none | | 2d4; 1d4 + 1: instead, large foe
Aid | Priest 2 | Necromancy, Conjuration | Necromantic | touch | 1 creature | 1 round + 1 round/level | 5 | none | | | 1d8 temporary hp
Augury | Priest 2 | Divination | Divination | 0 | special | special | 2 rounds | none
Barkskin | Priest 2 | Alteration | Protection, Plant | touch | 1 creature | 4 rounds + 1 round/level | 5 | none
Chant | Priest 2 | Conjuration/Summoning | Combat | 0 | 30-ft radius | while chanting | 2 rounds | none
Charm Person or Mammal | Priest 2 | Enchantment/Charm | Animal | 80 yd | 1 person or mammal | special | 5 | Spell negates | | | | Charmed
Detect Charm | Priest 2 | Divination | Divination | 30 yd | 1 creature a round | 1 turn | 1 round | Spell negates | reversible
Cure Moderate Wounds | Priest 2 | Necromancy | Healing | touch | creature touched | permanent | 5 | none | reversible | | 1d10 + 1 healing
Dust Devil | Priest 2 | Conjuration/Summoning | Elemental (Air) | 30 yd | 5 × 4 ft cone | 2 rounds/level | 2 rounds | none | | 1d4
Enthrall | Priest 2 | Enchantment/Charm | Charm | 0 | 90-ft radius | special | 1 round | Spell negates
Find Traps | Priest 2 | Divination | Divination | 0 | 10 ft × 30 yd | 3 turns | 5 | none
Fire Trap | Priest 2 | Abjuration, Evocation | Elemental (Fire) | touch | object touched | until discharged | 1 turn | Spell half | | 1d4 + 1/level fire
Flame Blade | Priest 2 | Evocation | Elemental (Fire) | 0 | 3 ft long blade | 4 rounds + 1 round per 2 levels | 4 | none | | 1d4 + 4 fire; 1d4 + 6 fire: instead, undead
Goodberry | Priest 2 | Alteration, Evocation | Plant | touch | 2d4 fresh berries | 1 day + 1 day/level | 1 round | none | reversible | | 2d4 berries
Heat Metal | Priest 2 | Alteration | Elemental (Fire) | 40 yd | special | 7 rounds | 5 | special | reversible | 2d4 fire: rounds 3 to 5; 1d4 fire: rounds 2 and 6
Hold Person | Priest 2 | Enchantment/Charm | Charm | 120 yd | 1d4 persons | 2 rounds/level | 5 | Spell negates | | | 1d4 persons | Held
Know Alignment | Priest 2 | Divination | Divination | 10 yd | 1 creature or object | 1 turn | 1 round | Spell negates | reversible
Messenger | Priest 2 | Enchantment/Charm | Animal | 20 yd/level | 1 creature | 1 day/level | 1 round | Spell negates
Obscurement | Priest 2 | Alteration | Weather | 0 | 10 ft square/level | 4 rounds/level | 5 | none
Produce Flame | Priest 2 | Alteration | Elemental (Fire) | 0 | special | 1 round/level | 5 | none | | 1d4 + 1 fire
Resist Cold | Priest 2 | Alteration | Protection | touch | 1 creature | 1 round/level | 5 | none
Resist Fire | Priest 2 | Alteration | Protection | touch | 1 creature | 1 round/level | 5 | none
Silence 15’ Radius | Priest 2 | Alteration | Guardian | 120 yd | 15-ft radius | 2 rounds/level | 5 | none
Slow Poison | Priest 2 | Necromancy | Healing | touch | 1 creature | 1 hour/level | 1 | none
Snake Charm | Priest 2 | Enchantment/Charm | Animal | 30 yd | 30-ft cube | special | 5 | none
Speak with Animals | Priest 2 | Alteration | Animal, Divination | 0 | 1 animal within 30 ft | 2 rounds/level | 5 | none
Spiritual Hammer | Priest 2 | Invocation | Combat | 10 yd/level | special | 3 rounds + 1 round/level | 5 | none | | 1d4 + 2 + 1 per 6 levels above 1 (max 4); 1d4 + 1 + 1 per 6 levels above 1 (max 3): instead, large foe
Trip | Priest 2 | Enchantment/Charm | Plant | touch | 1 object up to 10 ft long | 1 turn/level | 5 | Spell negates | | | | Prone
Warp Wood | Priest 2 | Alteration | Plant | 10 yd/level | special | permanent | 5 | special | reversible
Withdraw | Priest 2 | Alteration | Protection | 0 | self | special | 5 | none
Wyvern Watch | Priest 2 | Evocation | Guardian | 30 yd | 10-ft radius | 8 hours | 5 | Spell negates | | | | Paralyzed
Animate Dead | Priest 3 | Necromancy | Necromantic | 10 yd | special | permanent | 1 round | none
Call Lightning | Priest 3 | Alteration | Weather | 360 yd | 10-ft radius | 1 turn/level | 1 turn | Spell half | | 2d8 + 1d8/level electricity
Continual Light | Priest 3 | Alteration | Sun | 120 yd | 60-ft radius | permanent | 6 | special | reversible
Create Food and Water | Priest 3 | Alteration | Creation | 10 yd | 1 cu ft/level | special | 1 turn | none
Cure Blindness or Deafness | Priest 3 | Abjuration | Necromantic | touch | 1 creature | permanent | 1 round | special | reversible
Cure Disease | Priest 3 | Abjuration | Necromantic | touch | 1 creature | permanent | 1 round | none | reversible
Dispel Magic | Priest 3 | Abjuration | Protection | 60 yd | 30-ft cube or 1 item | special | 6 | none | | | 1d20 dispel check
Feign Death | Priest 3 | Necromancy | Necromantic | touch | person touched | 10 rounds + 1 round/level | 1/2 | none
Flame Walk | Priest 3 | Alteration | Elemental (Fire) | touch | creature touched | 1 round + 1 round/level | 5 | none
Glyph of Warding | Priest 3 | Abjuration, Evocation | Guardian | touch | special | until discharged | special | special | | 1d4/level electricity or fire
Hold Animal | Priest 3 | Enchantment/Charm | Animal | 80 yd | 1 to 4 animals | 2 rounds/level | 6 | Spell negates | | | | Held
Locate Object | Priest 3 | Divination | Divination | 60 yd + 10 yd/level | 1 object | 8 hours | 1 turn | none | reversible
Magical Vestment | Priest 3 | Enchantment | Protection | 0 | self | 5 rounds/level | 1 round | none
Meld into Stone | Priest 3 | Alteration | Elemental (Earth) | 0 | self | 1d8+8 rounds | 6 | none
Negative Plane Protection | Priest 3 | Abjuration | Protection, Necromantic | touch | 1 creature | special | 1 round | none | | 2d6 positive energy: to attacking undead
Plant Growth | Priest 3 | Alteration | Plant | 160 yd | special | permanent | 1 round | special
Prayer | Priest 3 | Conjuration/Summoning | Combat | 0 | 60-ft radius | 1 round/level | 6 | none
Protection from Fire | Priest 3 | Abjuration | Protection, Elemental (Fire) | touch | 1 creature | special | 6 | none | | | 12/level hp absorbed: on the caster
Pyrotechnics | Priest 3 | Alteration | Elemental (Fire) | 160 yd | 1 fire | special | 6 | Spell negates | | | 1d4 + 1 rounds blinded | Blinded
Remove Curse | Priest 3 | Abjuration | Protection | touch | special | permanent | 6 | special | reversible
Remove Paralysis | Priest 3 | Abjuration | Protection | 10 yd/level | 1d4 creatures | permanent | 6 | none
Snare | Priest 3 | Enchantment/Charm | Plant | touch | 24 inch diameter + 2 inch diameter/level | until triggered | 3 rounds | none | | 1d6: with a tree
Speak with Dead | Priest 3 | Necromancy | Divination | | 1 creature | special | 1 turn | special
Spike Growth | Priest 3 | Alteration, Enchantment | Plant | 60 yd | 1 × 10-ft square/level | 3d4 + 1 turn/level | 6 | none | | 2d4: each 10 ft moved
Starshine | Priest 3 | Evocation, Illusion/Phantasm | Sun | 10 yd/level | 1 × 10-ft square/level | 1 turn/level | 6 | none
Stone Shape | Priest 3 | Alteration | Elemental (Earth) | touch | 9 cu ft + 1 cu ft/level | permanent | 1 round | none
Summon Insects | Priest 3 | Conjuration/Summoning | Animal | 30 yd | 1 creature | 1 round/level | 1 round | none | | 4: each round; 2: instead, if fending off
Tree | Priest 3 | Alteration | Plant | 0 | self | 6 turns + 1 turn/level | 6 | none
Water Breathing | Priest 3 | Alteration | Elemental (Water, Air) | touch | 1 creature | 1 hour/level | 6 | none | reversible
Water Walk | Priest 3 | Alteration | Elemental (Water) | touch | special | 1 turn + 1 turn/level | 6 | none
Abjure | Priest 4 | Abjuration | Summoning | 10 yd | 1 creature | special | 1 round | special | | | 1d20 success check
Animal Summoning I | Priest 4 | Conjuration/Summoning | Animal, Summoning | 1 mile | special | special | 7 | none
Call Woodland Beings | Priest 4 | Conjuration/Summoning | Summoning | 100 yd/level | special | special | special | Spell negates
Cloak of Bravery | Priest 4 | Conjuration/Summoning | Charm | touch | 1 creature | special | 6 | Spell negates | reversible
Control Temperature 10’ Radius | Priest 4 | Alteration | Weather | 0 | 10-ft radius | 4 turns + 1 turn/level | 7 | none
Cure Serious Wounds | Priest 4 | Necromancy | Healing | touch | 1 creature | permanent | 7 | none | reversible | | 2d8 + 1 healing
Detect Lie | Priest 4 | Divination | Divination | 30 yd | 1 creature | 1 round/level | 7 | Spell negates | reversible
Divination | Priest 4 | Divination | Divination | 0 | special | special | 1 turn | none
Free Action | Priest 4 | Abjuration, Enchantment | Charm | touch | 1 creature | 1 turn/level | 7 | none
Giant Insect | Priest 4 | Alteration | Animal | 20 yd | 1 to 6 insects | permanent | 7 | none | reversible
Hallucinatory Forest | Priest 4 | Illusion/Phantasm | Plant | 80 yd | 1 × 40-ft square/level | permanent | 7 | none | reversible
Hold Plant | Priest 4 | Enchantment/Charm | Plant | 80 yd | 1d4 plants | 1 round/level | 7 | Spell negates | | | 1d4 plants | Held
Imbue with Spell Ability | Priest 4 | Enchantment | Charm | touch | person touched | until used | 1 turn | none
Lower Water | Priest 4 | Alteration | Elemental (Water) | 120 yd | special | 1 turn/level | 1 turn | none | reversible
Neutralize Poison | Priest 4 | Necromancy | Healing | touch | 1 creature | permanent | 7 | none | reversible
Plant Door | Priest 4 | Alteration | Plant | touch | special | special | 7 | none
Produce Fire | Priest 4 | Alteration | Elemental (Fire) | 40 yd | 12-ft square | 1 round | 7 | none | reversible | 1d4 + 1/level fire
Protection from Evil 10’ Radius | Priest 4 | Abjuration | Protection | touch | 10-ft radius | 1 turn/level | 7 | none | reversible
Protection from Lightning | Priest 4 | Abjuration | Protection, Weather | touch | 1 creature | special | 7 | none | | | 10/level hp absorbed: on the caster
Reflecting Pool | Priest 4 | Divination | Divination | 10 yd | special | 1 round/level | 2 hours | none
Repel Insects | Priest 4 | Abjuration, Alteration | Animal, Protection | 0 | 10-ft radius | 1 turn/level | 1 round | none | | 1d6: insects crossing
Speak with Plants | Priest 4 | Alteration | Plant | 0 | 30-ft radius | 1 round/level | 1 turn | none
Spell Immunity | Priest 4 | Abjuration | Protection | touch | 1 creature | 1 turn/level | 1 round | none
Sticks to Snakes | Priest 4 | Alteration | Plant | 30 yd | 10-ft cube | 2 rounds/level | 7 | none | reversible | | 1d4 + 1/level snakes
Tongues | Priest 4 | Alteration | Divination | 0 | self | 1 turn | 7 | none | reversible
Air Walk | Priest 5 | Alteration | Elemental (Air) | touch | 1 creature | 6 turns + 1 turn/level | 8 | none
Animal Growth | Priest 5 | Alteration | Animal | 80 yd | up to 8 animals | 2 rounds/level | 8 | none | reversible
Animal Summoning II | Priest 5 | Conjuration/Summoning | Animal, Summoning | 60 yd/level | special | special | 8 | none
Anti-Plant Shell | Priest 5 | Abjuration | Plant, Protection | 0 | 15-ft diameter | 1 turn/level | 8 | none
Atonement | Priest 5 | Abjuration | All | touch | 1 person | permanent | 1 turn | none
Commune | Priest 5 | Divination | Divination | 0 | special | special | 1 turn | none
Commune with Nature | Priest 5 | Divination | Divination, Elemental | 0 | special | special | 1 turn | none
Control Winds | Priest 5 | Alteration | Weather | 0 | 40 ft radius/level | 1 turn/level | 8 | none
Cure Critical Wounds | Priest 5 | Necromancy | Healing | touch | 1 creature | permanent | 8 | none | reversible | | 3d8 + 3 healing
Dispel Evil | Priest 5 | Abjuration | Protection, Summoning | touch | 1 creature | 1 round/level | 8 | Spell negates | reversible
Flame Strike | Priest 5 | Evocation | Combat | 60 yd | 5-ft radius | instantaneous | 8 | Spell half | | 6d8 fire
Insect Plague | Priest 5 | Conjuration/Summoning | Combat | 120 yd | 180 ft × 60 ft cloud | 2 rounds/level | 1 turn | none | | 1: each round
Magic Font | Priest 5 | Divination | Divination | touch | special | special | 1 hour | none
Moonbeam | Priest 5 | Evocation, Alteration | Sun | 60 yd + 10 yd/level | 5-ft radius | 1 round/level | 7 | none
Pass Plant | Priest 5 | Alteration | Plant | touch | special | special | 8 | none
Plane Shift | Priest 5 | Alteration | Astral | touch | 1 creature | permanent | 8 | Spell negates
Quest | Priest 5 | Enchantment/Charm | Charm | 60 yd | 1 creature | until fulfilled | 8 | Spell negates
Rainbow | Priest 5 | Evocation, Alteration | Weather, Sun | 120 yd | special | 1 round/level | 7 | none
Raise Dead | Priest 5 | Necromancy | Necromantic | 30 yd | 1 person | permanent | 1 round | special | reversible
Spike Stones | Priest 5 | Alteration, Enchantment | Elemental (Earth) | 30 yd | 1 × 10-ft square/level | 3d4 + 1 turn/level | 6 | none | | 1d4: each round
Transmute Rock to Mud | Priest 5 | Alteration | Elemental (Earth, Water) | 160 yd | 1 × 20-ft cube/level | special | 8 | none | reversible
True Seeing | Priest 5 | Divination | Divination | touch | 1 creature | 1 round/level | 8 | none | reversible
Wall of Fire | Priest 5 | Conjuration/Summoning | Elemental (Fire) | 80 yd | special | special | 8 | none | | 4d4 + 1/level fire: passing through; 2d4 fire: within 10 ft; 1d4 fire: within 20 ft
Aerial Servant | Priest 6 | Conjuration/Summoning | Summoning | 10 yd | special | 1 day/level | 9 | none
Animal Summoning III | Priest 6 | Conjuration/Summoning | Animal, Summoning | 100 yd/level | special | special | 9 | none
Animate Object | Priest 6 | Alteration | Creation, Summoning | 30 yd | 1 cu ft/level | 1 round/level | 9 | none
Anti-Animal Shell | Priest 6 | Abjuration | Animal, Protection | 0 | 10-ft radius | 1 turn/level | 1 round | none
Blade Barrier | Priest 6 | Evocation | Guardian, Creation | 30 yd | 5-ft to 60-ft square | 3 rounds/level | 9 | special | | 8d8
Conjure Animals | Priest 6 | Conjuration/Summoning | Summoning | 30 yd | special | 2 rounds/level | 9 | none
Conjure Fire Elemental | Priest 6 | Conjuration/Summoning | Elemental (Fire) | 80 yd | special | 1 turn/level | 6 rounds | none | reversible
Find the Path | Priest 6 | Divination | Divination | touch | 1 creature | 1 turn/level | 3 rounds | none | reversible
Fire Seeds | Priest 6 | Conjuration | Elemental (Fire) | touch | special | special | 1 round a seed | Spell half | | 4 × 2d8 fire: acorns; 8 × 1d8 fire: instead, berries
Forbiddance | Priest 6 | Abjuration | Protection | 30 yd | 1 × 60-ft cube/level | permanent | 6 rounds | special | | 2d6: law or chaos differs; 4d6: instead, good or evil differs
Heal | Priest 6 | Necromancy | Healing | touch | 1 creature | permanent | 1 round | none | reversible
Heroes’ Feast | Priest 6 | Evocation | Creation | 10 yd | 1 creature/level | 1 hour | 1 turn | none | | | 1d4 + 4 healing
Liveoak | Priest 6 | Enchantment | Plant | touch | 1 oak tree | 1 day/level | 1 turn | none
Part Water | Priest 6 | Alteration | Elemental (Water) | 20 yd/level | 20 yd long/level | 1 turn/level | 1 turn | none
Speak with Monsters | Priest 6 | Alteration | Divination | 30 yd | self | 2 rounds/level | 9 | none
Stone Tell | Priest 6 | Divination | Elemental (Earth), Divination | touch | 1 cu yd | 1 turn | 1 turn | none
Transmute Water to Dust | Priest 6 | Alteration | Elemental (Water, Earth) | 60 yd | 1 cu yd/level | permanent | 8 | special | reversible
Transport via Plants | Priest 6 | Alteration | Plant | touch | special | special | 4 | none
Turn Wood | Priest 6 | Alteration | Plant | 0 | 20 ft path/level | 1 round/level | 9 | none
Wall of Thorns | Priest 6 | Conjuration/Summoning | Plant, Creation | 80 yd | 1 × 10-ft cube/level | 1 turn/level | 9 | none | | 8: plus the victim’s AC
Weather Summoning | Priest 6 | Conjuration/Summoning | Weather | 0 | special | special | 1 turn | none
Word of Recall | Priest 6 | Alteration | Summoning | 0 | self | special | 1 | none
Animate Rock | Priest 7 | Alteration | Elemental (Earth) | 40 yd | 2 cu ft/level | 1 round/level | 1 round | none
Astral Spell | Priest 7 | Alteration | Astral | touch | special | special | 30 minutes | none
Changestaff | Priest 7 | Evocation, Enchantment | Plant, Creation | touch | 1 staff | special | 4 | none | | 2 × 4d6
Chariot of Sustarre | Priest 7 | Evocation | Elemental (Fire), Creation | 10 yd | special | 12 hours | 1 turn | none
Confusion | Priest 7 | Enchantment/Charm | Charm | 80 yd | 1d4 creatures | 1 round/level | 1 round | special | | | 1d4 + 1 per 2 levels creatures | Confused
Conjure Earth Elemental | Priest 7 | Conjuration/Summoning | Elemental (Earth), Summoning | 40 yd | special | 1 turn/level | 1 turn | none | reversible
Control Weather | Priest 7 | Alteration | Weather | 0 | 4d4 sq miles | 4d12 hours | 1 turn | none
Creeping Doom | Priest 7 | Conjuration/Summoning | Animal, Summoning | 0 | special | 4 rounds/level | 1 round | none
Earthquake | Priest 7 | Alteration | Elemental (Earth) | 120 yd | 5 ft diameter/level | 1 round | 1 turn | none
Exaction | Priest 7 | Evocation, Alteration | Charm, Summoning | 10 yd | 1 creature | special | 1 round | none
Fire Storm | Priest 7 | Evocation | Elemental (Fire) | 160 yd | 2 × 10-ft cube/level | 1 round | 1 round | Spell half | reversible | 2d8 + 1/level fire
Gate | Priest 7 | Conjuration/Summoning | Summoning | 30 yd | special | special | 5 | none
Holy Word | Priest 7 | Conjuration/Summoning | Combat | 0 | 30-ft radius | special | 1 | none | reversible
Regenerate | Priest 7 | Necromancy | Necromantic | touch | creature touched | permanent | 3 rounds | none | reversible
Reincarnate | Priest 7 | Necromancy | Necromantic | touch | 1 person | permanent | 1 turn | none
Restoration | Priest 7 | Necromancy | Necromantic | touch | 1 creature | permanent | 3 rounds | none | reversible
Resurrection | Priest 7 | Necromancy | Necromantic | touch | 1 creature | permanent | 1 turn | none | reversible
Succor | Priest 7 | Alteration, Enchantment | Summoning | touch | 1 person | special | 1 day | none | reversible
Sunray | Priest 7 | Evocation, Alteration | Sun | 10 yd/level | 5-ft radius | 1d4+1 rounds | 4 | special | | 8d6: undead | 1d3 rounds blinded | Blinded
Symbol | Priest 7 | Conjuration/Summoning | Guardian | touch | 60-ft radius | 1 turn/level | 3 | Spell negates
Transmute Metal to Wood | Priest 7 | Alteration | Elemental (Earth) | 80 yd | 1 metal object | permanent | 1 round | special
Wind Walk | Priest 7 | Alteration | Elemental (Air) | touch | 1 person + 1 person per 8 levels | 1 hour/level | 1 round | none
Affect Normal Fires | Wizard 1 | Alteration | | 5 yd/level | 10-ft radius | 2 rounds/level | 1 | none
Alarm | Wizard 1 | Abjuration, Evocation | | 10 yd | up to 20-ft cube | 4 hours + 0.5 hours/level | 1 round | none
Armor | Wizard 1 | Conjuration | | touch | 1 creature | special | 1 round | none
Audible Glamer | Wizard 1 | Illusion/Phantasm | | 60 yd + 10 yd/level | hearing range | 3 rounds/level | 1 | special
Burning Hands | Wizard 1 | Alteration | | 0 | 5-ft fan | instantaneous | 1 | Spell half | | 1d3 + 2/level (max 20) fire
Cantrip | Wizard 1 | All Schools | | 10 ft | special | 1 hour/level | 1 | none
Change Self | Wizard 1 | Illusion/Phantasm | | 0 | self | 2d6 + 2 rounds/level | 1 | none
Charm Person | Wizard 1 | Enchantment/Charm | | 120 yd | 1 person | special | 1 | Spell negates | | | | Charmed
Chill Touch | Wizard 1 | Necromancy | | 0 | self | 3 rounds + 1 round/level | 1 | Spell negates | touch | 1d4
Color Spray | Wizard 1 | Alteration | | 0 | 5 × 20 × 20 ft wedge | instantaneous | 1 | special | | | 1d6 creatures; 2d4 rounds unconscious: caster’s level or less; 1d4 rounds blinded: 1 or 2 levels above | Unconscious, Blinded or Stunned
Comprehend Languages | Wizard 1 | Alteration | | touch | 1 creature or text | 5 rounds/level | 1 round | none | reversible
Dancing Lights | Wizard 1 | Alteration | | 40 yd + 10 yd/level | special | 2 rounds/level | 1 | none
Detect Magic | Wizard 1 | Divination | | 0 | 10 × 60 ft | 2 rounds/level | 1 | none
Detect Undead | Wizard 1 | Divination, Necromancy | | 0 | 60 ft path + 10 ft path/level | 3 turns | 1 round | none
Enlarge | Wizard 1 | Alteration | | 5 yd/level | 1 creature or object | 5 rounds/level | 1 | Spell negates | reversible
Erase | Wizard 1 | Alteration | | 30 yd | 1 scroll or 2 pages | permanent | 1 | special
Feather Fall | Wizard 1 | Alteration | | 10 yd/level | special | 1 round/level | 1 | none
Find Familiar | Wizard 1 | Conjuration/Summoning | | 1 mile/level | 1 familiar | special | 2d12 hours | special
Friends | Wizard 1 | Enchantment/Charm | | 0 | 60-ft radius | 1d4 + 1 round/level | 1 | special | | | 2d4 Charisma gained
Gaze Reflection | Wizard 1 | Alteration | | 0 | special | 2 rounds + 1 round/level | 1 | none
Grease | Wizard 1 | Conjuration | | 10 yd | 10 × 10 ft | 3 rounds + 1 round/level | 1 | Spell negates | | | | Prone
Hold Portal | Wizard 1 | Alteration | | 20 yd/level | 20 sq ft/level | 1 round/level | 1 | none
Hypnotism | Wizard 1 | Enchantment/Charm | | 5 yd | 30-ft cube | 1 round + 1 round/level | 1 | Spell negates | | | 1d6 creatures
Identify | Wizard 1 | Divination | | 0 | 1 item/level | 1 round/level | special | none
Jump | Wizard 1 | Alteration | | touch | creature touched | 1d3 + 1 round/level | 1 | none
Light | Wizard 1 | Alteration | | 60 yd | 20-ft radius | 1 turn/level | 1 | special
Magic Missile | Wizard 1 | Evocation | | 60 yd + 10 yd/level | up to 5 targets | instantaneous | 1 | none | | 1 + 1 per 2 levels above 1 (max 5) × 1d4 + 1
Mending | Wizard 1 | Alteration | | 30 yd | 1 object | permanent | 1 | none
Message | Wizard 1 | Alteration | | 0 | special | 5 rounds/level | 1 | none
Mount | Wizard 1 | Conjuration/Summoning | | 10 yd | 1 mount | 2 hours + 1 hour/level | 1 turn | none
Nystul’s Magic Aura | Wizard 1 | Illusion/Phantasm | | touch | special | 1 day/level | 1 round | special
Phantasmal Force | Wizard 1 | Illusion/Phantasm | | 60 yd + 10 yd/level | 400 sq ft + 100 sq ft/level | special | 1 | special
Protection from Evil | Wizard 1 | Abjuration | | touch | creature touched | 2 rounds/level | 1 | none | reversible
Read Magic | Wizard 1 | Divination | | 0 | special | 2 rounds/level | 1 round | none
Shield | Wizard 1 | Evocation | | 0 | special | 5 rounds/level | 1 | none
Shocking Grasp | Wizard 1 | Alteration | | touch | creature touched | special | 1 | none | touch | 1d8 + 1/level electricity
Sleep | Wizard 1 | Enchantment/Charm | | 30 yd | 30 ft across | 5 rounds/level | 1 | none | | | 2d4 HD | Asleep
Spider Climb | Wizard 1 | Alteration | | touch | creature touched | 3 rounds + 1 round/level | 1 | Spell negates
Spook | Wizard 1 | Illusion/Phantasm | | 30 ft | 1 creature | special | 1 | Spell negates | | | | Frightened
Taunt | Wizard 1 | Enchantment | | 60 yd | 30-ft radius | 1 round | 1 | Spell negates
Tenser’s Floating Disc | Wizard 1 | Evocation | | 20 yd | special | 3 turns + 1 turn/level | 1 | none
Unseen Servant | Wizard 1 | Conjuration/Summoning | | 0 | 30-ft radius | 6 turns + 1 turn/level | 1 | none
Ventriloquism | Wizard 1 | Illusion/Phantasm | | 10 yd/level (max 90) | 1 creature or object | 4 rounds + 1 round/level | 1 | Spell negates
Wall of Fog | Wizard 1 | Evocation | | 30 yd | | 2d4 + 1 round/level | 1 | none
Wizard Mark | Wizard 1 | Alteration | | touch | up to 1 sq ft | permanent | 1 | none
Alter Self | Wizard 2 | Alteration | | 0 | self | 3d4 + 2 rounds/level | 2 | none
Bind | Wizard 2 | Enchantment | | 30 yd | 50 ft of rope + 5 ft of rope/level | 1 round/level | 2 | none
Blindness | Wizard 2 | Illusion/Phantasm | | 30 yd + 10 yd/level | 1 creature | special | 2 | Spell negates | | | | Blinded
Blur | Wizard 2 | Illusion/Phantasm | | 0 | self | 3 rounds + 1 round/level | 2 | none
Continual Light | Wizard 2 | Alteration | | 60 yd | 60-ft radius | permanent | 2 | special | reversible
Darkness 15’ Radius | Wizard 2 | Alteration | | 10 yd/level | 15-ft radius | 10 rounds + 1 round/level | 2 | none
Deafness | Wizard 2 | Illusion/Phantasm | | 60 yd | 1 creature | special | 2 | Spell negates | | | | Deafened
Deeppockets | Wizard 2 | Alteration, Enchantment | | touch | 1 garment | 12 hours + 1 hour/level | 1 turn | none
Detect Evil | Wizard 2 | Divination | | 0 | 10 × 180 ft | 5 rounds/level | 2 | none | reversible
Detect Invisibility | Wizard 2 | Divination | | 0 | 10 yd path/level | 5 rounds/level | 2 | none
ESP | Wizard 2 | Divination | | 0 | 5 yd away/level (max 90) | 1 round/level | 2 | none
Flaming Sphere | Wizard 2 | Evocation | | 10 yd | 3-ft radius | 1 round/level | 2 | Spell negates | | 2d4 fire; 1d4 fire: instead, within 5 ft
Fog Cloud | Wizard 2 | Alteration | | 10 yd | special | 4 rounds + 1 round/level | 2 | none
Fool’s Gold | Wizard 2 | Alteration, Illusion | | 10 yd | 10 cu in/level | 1 hour/level | 1 round | special
Forget | Wizard 2 | Enchantment/Charm | | 30 yd | 1 to 4 creatures | permanent | 2 | Spell negates
Glitterdust | Wizard 2 | Conjuration/Summoning | | 10 yd/level | 20-ft cube | 1d4 + 1 round/level | 2 | Spell negates | | | 1d4 + 1 rounds blinded | Blinded
Hypnotic Pattern | Wizard 2 | Illusion/Phantasm | | 30 yd | 30-ft cube | special | 2 | Spell negates | | | 24 HD | Fascinated
Improved Phantasmal Force | Wizard 2 | Illusion/Phantasm | | 60 yd + 10 yd/level | 200 sq ft + 50 sq ft/level | special | 2 | special
Invisibility | Wizard 2 | Illusion/Phantasm | | touch | creature touched | special | 2 | none
Irritation | Wizard 2 | Alteration | | 10 yd/level | 1 to 4 creatures | special | 2 | Spell negates
Knock | Wizard 2 | Alteration | | 60 yd | 10 sq ft/level | special | 1 | none | reversible
Know Alignment | Wizard 2 | Divination | | 10 yd | 1 creature or object | 1 round/level | 1 round | Spell negates | reversible
Leomund’s Trap | Wizard 2 | Illusion/Phantasm | | touch | object touched | permanent | 3 rounds | none
Levitate | Wizard 2 | Alteration | | 20 yd/level | 1 creature or object | 1 turn/level | 2 | Spell negates
Locate Object | Wizard 2 | Divination | | 0 | 20 yd away/level | 1 round/level | 2 | none | reversible
Magic Mouth | Wizard 2 | Alteration | | 10 yd | 1 object | special | 2 | none
Melf’s Acid Arrow | Wizard 2 | Conjuration | | 180 yd | 1 target | 1 round + 1 round per 3 levels | 2 | special | | 2d4 acid: each round
Mirror Image | Wizard 2 | Illusion/Phantasm | | 0 | 6-ft radius | 3 rounds/level | 2 | none | | | 1d4 + 1 per 3 levels images (at most 8)
Misdirection | Wizard 2 | Illusion/Phantasm | | 30 yd | 1 creature or object | 8 hours | 2 | Spell negates
Protection from Cantrips | Wizard 2 | Abjuration | | touch | creature or object touched | 5 hours + 1 hour/level | 1 round | none
Pyrotechnics | Wizard 2 | Alteration | | 120 yd | 1 fire | special | 2 | none | | | 1d4 + 1 rounds blinded | Blinded
Ray of Enfeeblement | Wizard 2 | Enchantment/Charm | | 10 yd + 5 yd/level | 1 creature | 1 round/level | 2 | Spell negates | | | | Weakened
Rope Trick | Wizard 2 | Alteration | | touch | special | 2 turns/level | 2 | none
Scare | Wizard 2 | Enchantment/Charm | | 30 yd + 10 yd/level | 15-ft radius | 1d4 + 1 round/level | 2 | special | | | | Frightened
Shatter | Wizard 2 | Alteration | | 30 yd + 10 yd/level | 3-ft radius | instantaneous | 2 | Spell negates | | 1d6/level (max 6): crystalline creature
Spectral Hand | Wizard 2 | Necromancy | | 30 yd + 5 yd/level | 1 opponent | 2 rounds/level | 2 | none
Stinking Cloud | Wizard 2 | Evocation | | 30 yd | 20-ft cube | 1 round/level | 2 | Poison negates | | | 1d4 + 1 rounds nauseated | Nauseated
Strength | Wizard 2 | Alteration | | touch | person touched | 1 hour/level | 1 turn | none | | | 1d8 Strength gained: warrior; 1d6 Strength gained: priest or rogue; 1d4 Strength gained: wizard
Summon Swarm | Wizard 2 | Conjuration/Summoning | | 60 yd | 10-ft cube | special | 2 | Spell negates | | 1d4 + 1 per 3 levels: each round
Tasha’s Uncontrollable Hideous Laughter | Wizard 2 | Enchantment/Charm | | 60 yd | 1 or more creatures | 1 round/level | 2 | Spell negates
Web | Wizard 2 | Evocation | | 5 yd/level | 8,000 cu ft | 2 turns/level | 2 | Spell partial | | 2d4 fire: if burned | | Entangled
Whispering Wind | Wizard 2 | Alteration, Phantasm | | 1 mile/level | 2-ft radius | special | 2 | none
Wizard Lock | Wizard 2 | Alteration | | touch | 30 sq ft/level | permanent | 2 | none
Blink | Wizard 3 | Alteration | | 0 | self | 1 round/level | 1 | none | | | 2d8 initiative; 1d8 direction
Clairaudience | Wizard 3 | Divination | | unlimited | 60-ft radius | 1 round/level | 3 | none
Clairvoyance | Wizard 3 | Divination | | unlimited | line of sight | 1 round/level | 3 | none
Delude | Wizard 3 | Alteration | | 0 | 30-ft radius | 1 turn/level | 3 | Spell negates
Dispel Magic | Wizard 3 | Abjuration | | 120 yd | 30-ft cube | instantaneous | 3 | none | | | 1d20 dispel check
Explosive Runes | Wizard 3 | Alteration | | touch | 10-ft radius | special | 3 | Spell half | | 6d4 + 6: reader has no save
Feign Death | Wizard 3 | Necromancy | | touch | creature touched | 6 turns + 1 turn/level | 1 | none
Fireball | Wizard 3 | Evocation | | 10 yd + 10 yd/level | 20-ft radius | instantaneous | 3 | Spell half | | 1d6/level (max 10) fire
Flame Arrow | Wizard 3 | Conjuration/Summoning | | 30 yd + 10 yd/level | special | 1 round | 3 | Spell half | | 1 per 5 levels (min 1) × 4d6 fire; 1 per 5 levels (min 1) × 1d6 piercing: no save
Fly | Wizard 3 | Alteration | | touch | creature touched | 1d6 + 1 turn/level | 3 | none
Gust of Wind | Wizard 3 | Alteration | | 0 | 10 yd path/level | 1 round | 3 | none
Haste | Wizard 3 | Alteration | | 60 yd | 1 creature/level | 3 rounds + 1 round/level | 3 | none
Hold Person | Wizard 3 | Enchantment/Charm | | 120 yd | 1 to 4 persons | 2 rounds/level | 3 | Spell negates | | | 1d4 persons | Held
Hold Undead | Wizard 3 | Necromancy | | 60 ft | 1d3 undead | 1d4 + 1 round/level | 5 | Spell negates | | | 1d3 undead | Held
Illusionary Script | Wizard 3 | Illusion/Phantasm | | touch | script reader | 1 day/level | special | special
Infravision | Wizard 3 | Alteration | | touch | creature touched | 2 hours + 1 hour/level | 1 round | none
Invisibility 10’ Radius | Wizard 3 | Illusion/Phantasm | | touch | 10-ft radius | special | 3 | none
Item | Wizard 3 | Alteration | | touch | 2 cu ft/level | 4 hours/level | 3 | special
Leomund’s Tiny Hut | Wizard 3 | Alteration | | 0 | 15-ft diameter | 4 hours + 1 hour/level | 3 | none
Lightning Bolt | Wizard 3 | Evocation | | 40 yd + 10 yd/level | 5 × 80 or 10 × 40 ft | instantaneous | 3 | Spell half | | 1d6/level (max 10) electricity
Melf’s Minute Meteors | Wizard 3 | Evocation, Alteration | | 70 yd + 10 yd/level | 1 target each | special | 3 | none | | 1/level × 1d4 fire
Monster Summoning I | Wizard 3 | Conjuration/Summoning | | special | 30-yd radius | 2 rounds + 1 round/level | 3 | none | | | 2d4 monsters
Non-Detection | Wizard 3 | Abjuration | | touch | 1 creature or item | 1 hour/level | 3 | none
Phantom Steed | Wizard 3 | Conjuration, Phantasm | | touch | special | 1 hour/level | 1 turn | none
Protection from Evil 10’ Radius | Wizard 3 | Abjuration | | touch | 10-ft radius | 2 rounds/level | 3 | none | reversible
Protection from Normal Missiles | Wizard 3 | Abjuration | | touch | creature touched | 1 turn/level | 3 | none
Secret Page | Wizard 3 | Alteration | | touch | 1 page | permanent | 1 turn | none
Sepia Snake Sigil | Wizard 3 | Conjuration/Summoning | | 5 yd | 1 sigil | special | 3 | none | | | 1d4 + 1/level days held | Held
Slow | Wizard 3 | Alteration | | 90 yd + 10 yd/level | 1 creature/level | 3 rounds + 1 round/level | 3 | Spell negates | | | | Slowed
Spectral Force | Wizard 3 | Illusion/Phantasm | | 60 yd + 1 yd/level | | special | 3 | special
Suggestion | Wizard 3 | Enchantment/Charm | | 30 yd | 1 creature | 1 hour + 1 hour/level | 3 | Spell negates
Tongues | Wizard 3 | Alteration | | 0 | 30-ft radius | 1 round/level | 3 | none | reversible
Vampiric Touch | Wizard 3 | Necromancy | | 0 | self | one touch | 3 | none | touch | 1d6 per 2 levels (min 1, max 6)
Water Breathing | Wizard 3 | Alteration | | touch | creature touched | 1d4 + 1 hour/level | 3 | none | reversible
Wind Wall | Wizard 3 | Alteration | | 10 yd/level | | 1 round/level | 3 | special
Wraithform | Wizard 3 | Alteration, Illusion | | 0 | self | 2 rounds/level | 1 | none
Charm Monster | Wizard 4 | Enchantment/Charm | | 60 yd | 20-ft radius | special | 4 | Spell negates | | | 2d4 HD | Charmed
Confusion | Wizard 4 | Enchantment/Charm | | 120 yd | up to 60-ft cube | 2 rounds + 1 round/level | 4 | special | | | 1d4 + 1/level creatures | Confused
Contagion | Wizard 4 | Necromancy | | 30 yd | 1 creature | permanent | 4 | Spell negates | | | | Diseased
Detect Scrying | Wizard 4 | Divination | | 0 | 120-ft radius | 1d6 + 1 turn/level | 3 | special
Dig | Wizard 4 | Evocation | | 30 yd | 1 × 5-ft cube/level | 1 round/level | 4 | special
Dimension Door | Wizard 4 | Alteration | | 0 | self | instantaneous | 1 | none
Emotion | Wizard 4 | Enchantment/Charm | | 10 yd/level | 20-ft cube | special | 4 | Spell negates
Enchanted Weapon | Wizard 4 | Enchantment | | touch | weapon touched | 5 rounds/level | 1 turn | none
Enervation | Wizard 4 | Necromancy | | 10 yd/level | 1 creature | 1d4 + 1 hour/level | 4 | Spell negates | | | 1 per 4 levels levels drained
Evard’s Black Tentacles | Wizard 4 | Conjuration/Summoning | | 30 yd | 30 sq ft/level | 1 hour/level | 1 round | none | | 2d4: first round; 3d4: later rounds; 1d4: instead, if saved | 1d4 + 1/level tentacles
Extension I | Wizard 4 | Alteration | | 0 | special | special | 2 | none
Fear | Wizard 4 | Illusion/Phantasm | | 0 | 60-ft cone | special | 4 | Spell negates | | | | Panicked
Fire Charm | Wizard 4 | Enchantment/Charm | | 10 yd | 15-ft radius | 2 rounds/level | 4 | Spell negates | | | | Charmed
Fire Shield | Wizard 4 | Evocation, Alteration | | 0 | self | 2 rounds + 1 round/level | 4 | none
Fire Trap | Wizard 4 | Abjuration, Evocation | | touch | object touched | until discharged | 1 turn | Spell half | | 1d4 + 1/level fire
Fumble | Wizard 4 | Enchantment/Charm | | 10 yd/level | 30-ft cube | 1 round/level | 4 | special
Hallucinatory Terrain | Wizard 4 | Illusion/Phantasm | | 20 yd/level | 10 yd cube/level | 1 hour/level | 1 turn | none
Ice Storm | Wizard 4 | Evocation | | 10 yd/level | 20-ft or 40-ft radius | special | 4 | none | | 3d10: hail
Illusionary Wall | Wizard 4 | Illusion/Phantasm | | 30 yd | 1 × 10 × 10 ft | permanent | 4 | none
Improved Invisibility | Wizard 4 | Illusion/Phantasm | | touch | creature touched | 4 rounds + 1 round/level | 4 | none
Leomund’s Secure Shelter | Wizard 4 | Alteration, Enchantment | | 20 yd | 30 sq ft/level | 1d4 + 1 hour + 1 hour/level | 4 turns | none
Magic Mirror | Wizard 4 | Enchantment, Divination | | touch | special | 1 round/level | 1 hour | none
Massmorph | Wizard 4 | Alteration | | 10 yd/level | 1 × 10-ft cube/level | special | 4 | none
Minor Creation | Wizard 4 | Illusion/Phantasm | | touch | 1 cu ft/level | 1 hour/level | 1 turn | none
Minor Globe of Invulnerability | Wizard 4 | Abjuration | | 0 | 5-ft radius | 1 round/level | 4 | none
Monster Summoning II | Wizard 4 | Conjuration/Summoning | | special | 40-yd radius | 3 rounds + 1 round/level | 4 | none | | | 1d6 monsters
Otiluke’s Resilient Sphere | Wizard 4 | Alteration, Evocation | | 20 yd | 1 ft diameter/level | 1 round/level | 4 | Spell negates
Phantasmal Killer | Wizard 4 | Illusion/Phantasm | | 5 yd/level | 1 creature | 1 round/level | 4 | special | | | | Dead
Plant Growth | Wizard 4 | Alteration | | 10 yd/level | | permanent | 4 | none
Polymorph Other | Wizard 4 | Alteration | | 5 yd/level | 1 creature | permanent | 4 | Spell negates | | | | Polymorphed
Polymorph Self | Wizard 4 | Alteration | | 0 | self | 2 turns/level | 4 | none | | | 1d12 healing: on changing back
Rainbow Pattern | Wizard 4 | Alteration, Illusion/Phantasm | | 10 yd | 30-ft cube | special | 4 | Spell negates | | | 24 HD | Fascinated
Rary’s Mnemonic Enhancer | Wizard 4 | Alteration | | 0 | self | 1 day | 1 turn | none
Remove Curse | Wizard 4 | Abjuration | | touch | special | permanent | 4 | special | reversible
Shadow Monsters | Wizard 4 | Illusion/Phantasm | | 30 yd | 20-ft cube | 1 round/level | 4 | special
Shout | Wizard 4 | Evocation | | 0 | 30-ft cone | instantaneous | 1 | Spell half | | 2d6 | 2d6 rounds deafened | Deafened
Solid Fog | Wizard 4 | Alteration | | 30 yd | 1 × 20 × 10 × 10 ft/level | 2d4 + 1 round/level | 4 | none
Stoneskin | Wizard 4 | Alteration | | touch | 1 creature | special | 1 | none | | | 1d4 + 1 per 2 levels attacks blocked
Vacancy | Wizard 4 | Alteration, Illusion/Phantasm | | 10 yd/level | 10 ft radius/level | 1 hour/level | 4 | none
Wall of Fire | Wizard 4 | Evocation | | 60 yd | special | special | 4 | none | | 2d6 + 1/level fire: passing through; 2d4 fire: within 10 ft; 1d4 fire: within 20 ft
Wall of Ice | Wizard 4 | Evocation | | 10 yd/level | special | 1 turn/level | 4 | none | | 3d10: falling sheet
Wizard Eye | Wizard 4 | Alteration | | 0 | special | 1 round/level | 1 turn | none
Advanced Illusion | Wizard 5 | Illusion/Phantasm | | 60 yd + 10 yd/level | | 1 round/level | 1 round | special
Airy Water | Wizard 5 | Alteration | | 0 | 10-ft radius | 1 turn/level | 5 | none
Animal Growth | Wizard 5 | Alteration | | 60 yd | up to 8 animals | 1 round/level | 5 | none | reversible
Animate Dead | Wizard 5 | Necromancy | | 10 yd | special | permanent | 5 rounds | none
Avoidance | Wizard 5 | Abjuration, Alteration | | 10 yd | up to 3-ft cube | permanent | 5 | special | reversible
Bigby’s Interposing Hand | Wizard 5 | Evocation | | 10 yd/level | special | 1 round/level | 5 | none
Chaos | Wizard 5 | Enchantment/Charm | | 5 yd/level | up to 40-ft cube | 1 round/level | 5 | special | | | 1d4 + 1/level creatures | Confused
Cloudkill | Wizard 5 | Evocation | | 10 yd | 40 × 20 × 20 ft cloud | 1 round/level | 5 | none | | 1d10 poison: each round, above 6 HD
Cone of Cold | Wizard 5 | Evocation | | 0 | 5 ft cone/level | instantaneous | 5 | Spell half | | 1d4/level + 1/level cold
Conjure Elemental | Wizard 5 | Conjuration/Summoning | | 60 yd | special | 1 turn/level | 1 turn | none
Contact Other Plane | Wizard 5 | Divination | | 0 | special | special | 1 turn | none
Demi-Shadow Monsters | Wizard 5 | Illusion/Phantasm | | 30 yd | 20-ft cube | 1 round/level | 5 | special
Dismissal | Wizard 5 | Abjuration | | 10 yd | 1 creature | permanent | 1 round | Spell negates
Distance Distortion | Wizard 5 | Alteration | | 10 yd/level | 1 × 10-ft cube/level | 2 turns/level | 5 | none
Domination | Wizard 5 | Enchantment/Charm | | 10 yd/level | 1 person | special | 5 | Spell negates | | | | Dominated
Dream | Wizard 5 | Invocation, Illusion/Phantasm | | touch | 1 creature | special | 1 turn | none | reversible
Extension II | Wizard 5 | Alteration | | 0 | special | special | 4 | none
Fabricate | Wizard 5 | Enchantment, Alteration | | 5 yd/level | 1 cu yd/level | permanent | special | none
False Vision | Wizard 5 | Divination | | 0 | 30-ft radius | 1d4 + 1 round/level | 5 | none
Feeblemind | Wizard 5 | Enchantment/Charm | | 10 yd/level | 1 creature | permanent | 5 | Spell negates | | | | Feebleminded
Hold Monster | Wizard 5 | Enchantment/Charm | | 5 yd/level | 1 to 4 creatures | 1 round/level | 5 | Spell negates | | | | Held
Leomund’s Lamentable Belaborment | Wizard 5 | Enchantment, Evocation | | 10 yd | 1 or more creatures | special | 5 | special
Leomund’s Secret Chest | Wizard 5 | Alteration, Conjuration/Summoning | | special | 1 chest | 60 days | 1 turn | none
Magic Jar | Wizard 5 | Necromancy | | 10 yd/level | 1 creature | special | 1 round | special
Major Creation | Wizard 5 | Illusion/Phantasm | | 10 yd | special | special | 1 turn | none
Monster Summoning III | Wizard 5 | Conjuration/Summoning | | special | 50-yd radius | 4 rounds + 1 round/level | 5 | none | | | 1d4 monsters
Mordenkainen’s Faithful Hound | Wizard 5 | Conjuration/Summoning | | 10 yd | special | special | 5 | none | | 3d6
Passwall | Wizard 5 | Alteration | | 30 yd | 5 × 8 × 10 ft | 6 turns + 1 turn/level | 5 | none
Seeming | Wizard 5 | Illusion/Phantasm | | 10 ft | 1 person per 2 levels (min 1) | 12 hours | 5 | none
Sending | Wizard 5 | Evocation | | unlimited | 1 creature | special | 1 turn | none
Shadow Door | Wizard 5 | Illusion/Phantasm | | 10 yd | special | 1 round/level | 2 | none
Shadow Magic | Wizard 5 | Illusion/Phantasm | | 50 yd + 10 yd/level | special | special | 5 | special
Stone Shape | Wizard 5 | Alteration | | touch | 1 cu ft/level | permanent | 1 round | none
Summon Shadow | Wizard 5 | Conjuration/Summoning, Necromancy | | 10 yd | 10-ft cube | 1 round + 1 round/level | 5 | none
Telekinesis | Wizard 5 | Alteration | | 10 yd/level | | special | 5 | Spell negates
Teleport | Wizard 5 | Alteration | | touch | special | instantaneous | 2 | none | | | 1d100 arrival
Transmute Rock to Mud | Wizard 5 | Alteration | | 10 yd/level | 1 × 20-ft cube/level | special | 5 | none | reversible
Wall of Force | Wizard 5 | Evocation | | 30 yd | 1 × 10-ft square/level | 10 rounds + 1 round/level | 5 | none
Wall of Iron | Wizard 5 | Evocation | | 5 yd/level | 15 sq ft/level | permanent | 5 | none
Wall of Stone | Wizard 5 | Evocation | | 5 yd/level | special | permanent | 5 | none
Anti-Magic Shell | Wizard 6 | Abjuration | | 0 | 1 ft diameter/level | 1 turn/level | 1 | none
Bigby’s Forceful Hand | Wizard 6 | Evocation | | 10 yd/level | special | 1 round/level | 6 | none
Chain Lightning | Wizard 6 | Evocation | | 40 yd + 5 yd/level | special | instantaneous | 5 | Spell half | | 1d6/level (max 12) electricity: 1d6 less each jump
Conjure Animals | Wizard 6 | Conjuration/Summoning | | special | 30-yd radius | 1 round/level | 6 | none
Contingency | Wizard 6 | Evocation | | 0 | self | 1 day/level | 1 turn | none
Control Weather | Wizard 6 | Alteration | | 0 | 4d4 sq miles | 4d6 hours | 1 turn | none
Death Fog | Wizard 6 | Alteration, Evocation | | 30 yd | 2 × 10-ft cube/level | 1d4 + 1 round/level | 6 | none | | 1 acid: first round; 2 acid: second round; 4 acid: third round; 8 acid: later rounds
Death Spell | Wizard 6 | Necromancy | | 10 yd/level | 1 × 30-ft cube/level | instantaneous | 6 | none | | | 4d20 creatures: under 2 HD | Dead
Demi-Shadow Magic | Wizard 6 | Illusion/Phantasm | | 60 yd + 10 yd/level | special | special | 6 | special
Disintegrate | Wizard 6 | Alteration | | 5 yd/level | 1 creature or 10-ft cube | instantaneous | 6 | Spell negates | | | | Dead
Enchant an Item | Wizard 6 | Enchantment, Invocation | | touch | 1 item | special | special | Spell negates
Ensnarement | Wizard 6 | Conjuration/Summoning | | 10 yd | special | special | 1 turn | Spell negates
Extension III | Wizard 6 | Alteration | | 0 | special | special | 6 | none
Eyebite | Wizard 6 | Enchantment/Charm, Illusion/Phantasm | | 20 yd | 1 creature | 1 round per 3 levels (min 1) | 6 | special
Geas | Wizard 6 | Enchantment/Charm | | 10 yd | 1 creature | special | 4 | none
Glassee | Wizard 6 | Alteration | | touch | special | 1 round/level | 1 round | none
Globe of Invulnerability | Wizard 6 | Abjuration | | 0 | 5-ft radius | 1 round/level | 1 round | none
Guards and Wards | Wizard 6 | Evocation, Alteration, Enchantment/Charm | | 0 | special | 1 hour/level | 3 turns | none
Invisible Stalker | Wizard 6 | Conjuration/Summoning | | 10 yd | special | special | 1 round | none
Legend Lore | Wizard 6 | Divination | | 0 | special | special | special | none
Lower Water | Wizard 6 | Alteration | | 80 yd | 1 × 10-ft square/level | 5 rounds/level | 1 turn | none | reversible
Mass Suggestion | Wizard 6 | Enchantment/Charm | | 30 yd | 1 creature/level | 4 turns + 4 turns/level | 6 | Spell negates
Mirage Arcana | Wizard 6 | Illusion/Phantasm, Alteration | | 10 yd/level | 10 ft radius/level | special | special | none
Mislead | Wizard 6 | Illusion/Phantasm | | 10 yd | special | 1 round/level | 1 | none
Monster Summoning IV | Wizard 6 | Conjuration/Summoning | | special | 60-yd radius | 5 rounds + 1 round/level | 6 | none | | | 1d3 monsters
Mordenkainen’s Lucubration | Wizard 6 | Alteration | | 0 | self | instantaneous | 1 | none
Move Earth | Wizard 6 | Alteration | | 10 yd/level | special | permanent | special | none
Otiluke’s Freezing Sphere | Wizard 6 | Alteration, Evocation | | special | special | special | 6 | special | | 1d4/level + 2/level cold: ray; 6d6 cold: instead, globe
Part Water | Wizard 6 | Alteration | | 10 yd/level | 30 ft long/level | 5 rounds/level | 1 turn | none | | 4d8: water creature
Permanent Illusion | Wizard 6 | Illusion/Phantasm | | 10 yd/level | | permanent | 6 | special
Programmed Illusion | Wizard 6 | Illusion/Phantasm | | 10 yd/level | | special | 6 | special
Project Image | Wizard 6 | Alteration, Illusion/Phantasm | | 10 yd/level | special | 1 round/level | 6 | none
Reincarnation | Wizard 6 | Necromancy | | touch | person touched | permanent | 1 turn | none
Repulsion | Wizard 6 | Abjuration | | 0 | 10 ft path/level | 1 round per 2 levels (min 1) | 6 | none
Shades | Wizard 6 | Illusion/Phantasm | | 30 yd | 20-ft cube | 1 round/level | 6 | special
Stone to Flesh | Wizard 6 | Alteration | | 10 yd/level | 1 creature | permanent | 6 | special | reversible
Tenser’s Transformation | Wizard 6 | Alteration, Evocation | | 0 | self | 1 round/level | 6 | none
Transmute Water to Dust | Wizard 6 | Alteration | | 60 yd | 1 × 10-ft cube/level | permanent | 5 | none | reversible | 1d6/level: water creature
True Seeing | Wizard 6 | Divination | | touch | line of sight | 1 round/level | 1 round | none
Veil | Wizard 6 | Illusion/Phantasm | | 10 yd/level | 1 × 20-ft cube/level | 1 turn/level | 6 | none
Banishment | Wizard 7 | Abjuration | | 20 yd | 60-ft radius | instantaneous | 7 | special
Bigby’s Grasping Hand | Wizard 7 | Evocation | | 10 yd/level | special | 1 round/level | 7 | none
Charm Plants | Wizard 7 | Enchantment/Charm | | 30 yd | 10 × 30 ft | permanent | 1 turn | Spell negates
Control Undead | Wizard 7 | Necromancy | | 60 ft | 1d6 undead | 3d4 + 1 round/level | 1 round | special | | | 1d6 undead
Delayed Blast Fireball | Wizard 7 | Evocation | | 100 yd + 10 yd/level | 20-ft radius | special | 7 | Spell half | | 1d6/level (max 10) + 1/level (max 10) fire
Drawmij’s Instant Summons | Wizard 7 | Conjuration/Summoning | | unlimited | 1 small object | instantaneous | 1 | none
Duo-Dimension | Wizard 7 | Alteration | | 0 | self | 3 rounds + 1 round/level | 7 | none
Finger of Death | Wizard 7 | Necromancy | | 60 yd | 1 creature | permanent | 5 | Spell negates | | 2d8 + 1: if saved | | Dead
Forcecage | Wizard 7 | Evocation | | 10 yd per 2 levels | 20-ft cube | 6 turns + 1 turn/level | 3 or 4 | none
Limited Wish | Wizard 7 | Conjuration/Summoning, Invocation/Evocation | | unlimited | special | special | special | special
Mass Invisibility | Wizard 7 | Illusion/Phantasm | | 10 yd/level | 60 × 60 yd | special | 7 | none
Monster Summoning V | Wizard 7 | Conjuration/Summoning | | special | 70-yd radius | 6 rounds + 1 round/level | 6 | none | | | 1d3 monsters
Mordenkainen’s Magnificent Mansion | Wizard 7 | Alteration, Conjuration | | 10 yd | 300 sq ft/level | 1 hour/level | 7 rounds | none
Mordenkainen’s Sword | Wizard 7 | Evocation | | 30 yd | special | 1 round/level | 7 | none | | 5d4; 5d6: instead, large foe
Phase Door | Wizard 7 | Alteration | | touch | special | 1 use per 2 levels (min 1) | 7 | none
Power Word Stun | Wizard 7 | Conjuration/Summoning | | 5 yd/level | 1 creature | special | 1 | none | | | | Stunned
Prismatic Spray | Wizard 7 | Conjuration/Summoning | | 0 | 70 × 15 ft spray | instantaneous | 7 | special | | | 1d8 color
Reverse Gravity | Wizard 7 | Alteration | | 5 yd/level | 30 ft × 30 ft | 1 round/level | 7 | none
Sequester | Wizard 7 | Illusion/Phantasm, Abjuration | | touch | 1 × 2-ft cube/level | 7 days + 1 day/level | 7 | special
Shadow Walk | Wizard 7 | Illusion, Enchantment | | touch | special | 6 turns/level | 1 | none
Simulacrum | Wizard 7 | Illusion/Phantasm | | touch | 1 creature | permanent | special | none
Spell Turning | Wizard 7 | Abjuration | | 0 | self | 3 rounds/level | 7 | none
Statue | Wizard 7 | Alteration | | touch | creature touched | 1 hour/level | 7 | special
Teleport without Error | Wizard 7 | Alteration | | touch | special | instantaneous | 1 | none
Vanish | Wizard 7 | Alteration | | touch | 1 object | special | 2 | none
Vision | Wizard 7 | Divination | | 0 | self | special | 7 | none
Antipathy/Sympathy | Wizard 8 | Enchantment/Charm | | 30 yd | 10-ft cube or 1 item | 2 hours/level | 1 hour | special
Bigby’s Clenched Fist | Wizard 8 | Evocation | | 5 yd/level | special | 1 round/level | 8 | none | | | 1d20 blow
Binding | Wizard 8 | Enchantment, Evocation | | 10 yd | 1 creature | special | special | special
Clone | Wizard 8 | Necromancy | | touch | 1 clone | permanent | 1 turn | none
Demand | Wizard 8 | Evocation, Enchantment/Charm | | unlimited | 1 creature | special | 1 turn | special
Glassteel | Wizard 8 | Alteration | | touch | object touched | permanent | 8 | none
Incendiary Cloud | Wizard 8 | Alteration, Evocation | | 30 yd | special | 1d6+4 rounds | 2 | Spell half | | 1d4/level fire: round 4; 1d2/level fire: rounds 3 and 5
Mass Charm | Wizard 8 | Enchantment/Charm | | 5 yd/level | 30-ft cube | special | 8 | Spell negates | | | | Charmed
Maze | Wizard 8 | Conjuration/Summoning | | 5 yd/level | 1 creature | special | 3 | none
Mind Blank | Wizard 8 | Abjuration | | 30 yd | 1 creature | 1 day | 1 | none
Monster Summoning VI | Wizard 8 | Conjuration/Summoning | | special | 80-yd radius | 7 rounds + 1 round/level | 8 | none | | | 1d3 monsters
Otiluke’s Telekinetic Sphere | Wizard 8 | Evocation, Alteration | | 20 yd | 1 ft diameter/level | 2 rounds/level | 4 | Spell negates
Otto’s Irresistible Dance | Wizard 8 | Enchantment/Charm | | touch | creature touched | 1d4+1 rounds | 5 | none | touch
Permanency | Wizard 8 | Alteration | | special | special | permanent | 2 rounds | none
Polymorph Any Object | Wizard 8 | Alteration | | 5 yd/level | special | special | 1 round | special
Power Word Blind | Wizard 8 | Conjuration/Summoning | | 5 yd/level | 15-ft radius | special | 1 | none | | | | Blinded
Prismatic Wall | Wizard 8 | Conjuration/Summoning | | 10 yd | 4 ft wall/level | 1 turn/level | 7 | special
Screen | Wizard 8 | Divination/Illusion | | 0 | 1 × 30-ft cube/level | 1 hour/level | 1 turn | special
Serten’s Spell Immunity | Wizard 8 | Abjuration | | touch | creature touched | 1 turn/level | 1 round each | none
Sink | Wizard 8 | Enchantment, Alteration | | 10 yd/level | 1 creature or object | special | 8 | special
Symbol | Wizard 8 | Conjuration/Summoning | | touch | special | special | 8 | special
Trap the Soul | Wizard 8 | Conjuration/Summoning | | 10 yd | 1 creature | until broken | special | special
Astral Spell | Wizard 9 | Evocation | | touch | special | special | 9 | none
Bigby’s Crushing Hand | Wizard 9 | Evocation | | 5 yd/level | special | 1 round/level | 9 | none | | 1d10: first round; 2d10: rounds 2 and 3; 4d10: later rounds
Crystalbrittle | Wizard 9 | Alteration | | touch | 2 cu ft/level | permanent | 9 | special
Energy Drain | Wizard 9 | Evocation, Necromancy | | touch | 1 creature | permanent | 3 | none | touch | | 2 levels drained
Foresight | Wizard 9 | Divination | | 0 | special | 2d4 + 1 round/level | 1 round | none
Gate | Wizard 9 | Conjuration/Summoning | | 30 yd | special | special | 9 | none
Imprisonment | Wizard 9 | Abjuration | | touch | 1 creature | permanent | 9 | none | reversible
Meteor Swarm | Wizard 9 | Evocation | | 40 yd + 10 yd/level | special | instantaneous | 9 | Spell half | | 4 × 10d4 fire; 8 × 5d4 fire: instead, small spheres
Monster Summoning VII | Wizard 9 | Conjuration/Summoning | | special | 90-yd radius | 8 rounds + 1 round/level | 9 | none
Mordenkainen’s Disjunction | Wizard 9 | Alteration, Enchantment | | 0 | 30-ft radius | instantaneous | 9 | special
Power Word Kill | Wizard 9 | Conjuration/Summoning | | 5 yd per 2 levels | 10-ft radius | permanent | 1 | none | | | | Dead
Prismatic Sphere | Wizard 9 | Abjuration, Conjuration/Summoning | | 0 | 10-ft radius | 1 turn/level | 7 | special
Shape Change | Wizard 9 | Alteration | | 0 | self | 1 turn/level | 9 | none
Succor | Wizard 9 | Alteration, Enchantment | | touch | 1 individual | special | 1 to 4 days | none | reversible
Temporal Stasis | Wizard 9 | Alteration | | 10 yd | 1 creature | permanent | 9 | none | reversible
Time Stop | Wizard 9 | Alteration | | 0 | 15-ft radius | special | 9 | none
Weird | Wizard 9 | Illusion/Phantasm | | 30 yd | 20-ft radius | concentration | 9 | special
Wish | Wizard 9 | Conjuration/Summoning | | unlimited | special | special | special | special
`);
