// Names and numbers of first edition's spells (TSR), from jschnurer/adnd1espells, compared with
// OSRIC 3.0 and jodaf/quilvyn-oldschool. Most areas rest on one source.
// Aid is from a later book, and has second edition's figures.
import { readSpells } from '../../sheet/spells/listed';

export const SPELLS = readSpells(`
name | lists | range | area | duration | casting | save | marks | damage | roll | condition
Bless | Cleric 1 | 6″ | 5″ × 5″ | 6 rounds | 1 round | none | reversible
Command | Cleric 1 | 1″ | 1 creature | 1 round | 1 segment | special
Create Water | Cleric 1 | 1″ | up to 27 cu ft | permanent | 1 round | none | reversible
Cure Light Wounds | Cleric 1 | touch | character touched | permanent | 5 segments | none | reversible | | 1d8 healing
Detect Evil | Cleric 1 | 12″ | 1″ path | 1 turn + 0.5 turns/level | 1 round | none | reversible
Detect Magic | Cleric 1 | 3″ | 1″ × 3″ path | 1 turn | 1 round | none
Light | Cleric 1 | 12″ | 2″ radius | 6 turns + 1 turn/level | 4 segments | none | reversible
Protection from Evil | Cleric 1 | touch | creature touched | 3 rounds/level | 4 segments | none | reversible
Purify Food and Drink | Cleric 1 | 3″ | 1 cu ft/level | permanent | 1 round | none | reversible
Remove Fear | Cleric 1 | touch | creature touched | special | 4 segments | none | reversible
Resist Cold | Cleric 1 | touch | creature touched | 1 turn/level | 1 round | none
Sanctuary | Cleric 1 | touch | 1 creature | 2 rounds + 1 round/level | 4 segments | none
Aid | Cleric 2 | touch | 1 creature | 1 round + 1 round/level | | none | | | 1d8 temporary hp
Augury | Cleric 2 | 0 | | special | 2 rounds | none
Chant | Cleric 2 | 0 | 3″ radius | while chanting | 1 turn | none
Detect Charm | Cleric 2 | 3″ | 1 creature | 1 turn | 1 round | none | reversible
Find Traps | Cleric 2 | 3″ | 1″ path | 3 turns | 5 segments | none
Hold Person | Cleric 2 | 6″ | 1 to 3 creatures | 4 rounds + 1 round/level | 5 segments | Spell negates | | | | Held
Know Alignment | Cleric 2 | 1″ | 1 creature a round | 1 turn | 1 round | none | reversible
Resist Fire | Cleric 2 | touch | creature touched | 1 turn/level | 5 segments | none
Silence 15’ Radius | Cleric 2 | 12″ | 30-ft diameter | 2 rounds/level | 5 segments | none | reversible
Slow Poison | Cleric 2 | touch | creature touched | 1 hour/level | 1 segment | none
Snake Charm | Cleric 2 | 3″ | special | special | 5 segments | none
Speak with Animals | Cleric 2 | 0 | 1 animal | 2 rounds/level | 5 segments | none
Spiritual Hammer | Cleric 2 | 3″ | 1 opponent | 1 round/level | 5 segments | special
Animate Dead | Cleric 3 | 1″ | special | permanent | 1 round | none
Continual Light | Cleric 3 | 12″ | 6″ radius | permanent | 6 segments | none | reversible
Create Food and Water | Cleric 3 | 1″ | 1 cu ft/level | permanent | 1 turn | none
Cure Blindness | Cleric 3 | touch | creature touched | permanent | 1 round | none | reversible
Cure Disease | Cleric 3 | touch | creature touched | permanent | 1 turn | none
Dispel Magic | Cleric 3 | 6″ | 3″ cube | permanent | 6 segments | none
Feign Death | Cleric 3 | touch | 1 person | 10 rounds + 1 round/level | 2 segments | none
Glyph of Warding | Cleric 3 | touch | 25 sq ft/level | until discharged | special | special | | 2/level electricity or fire
Locate Object | Cleric 3 | 6″ + 1″/level | special | 1 round/level | 1 turn | none | reversible
Prayer | Cleric 3 | 0 | 6″ radius | 1 round/level | 6 segments | none
Remove Curse | Cleric 3 | touch | special | permanent | 6 segments | special | reversible
Speak with Dead | Cleric 3 | 1″ | 1 creature | special | 1 turn | none
Cure Serious Wounds | Cleric 4 | touch | creature touched | permanent | 7 segments | none | reversible | | 2d8 + 1 healing
Detect Lie | Cleric 4 | 3″ | 1 person | 1 round/level | 7 segments | none | reversible
Divination | Cleric 4 | 0 | special | special | 1 turn | none
Exorcise | Cleric 4 | 1″ | 1 creature or object | permanent | 1 to 100+ turns | none
Lower Water | Cleric 4 | 12″ | 1 × 1″ square/level | 1 turn/level | 1 turn | none | reversible
Neutralize Poison | Cleric 4 | touch | creature touched | permanent | 7 segments | none | reversible
Protection from Evil 10’ Radius | Cleric 4 | touch | 20-ft diameter | 1 turn/level | 7 segments | none | reversible
Speak with Plants | Cleric 4 | 0 | 6″ diameter | 1 round/level | 1 turn | none
Sticks to Snakes | Cleric 4 | 3″ | 1″ cube | 2 rounds/level | 7 segments | none | reversible | | 1/level snakes
Tongues | Cleric 4 | 0 | 6″ diameter | 1 turn | 7 segments | none | reversible
Atonement | Cleric 5 | touch | 1 person | permanent | 1 turn | none
Commune | Cleric 5 | 0 | special | special | 1 turn | none
Cure Critical Wounds | Cleric 5 | touch | creature touched | permanent | 8 segments | none | reversible | | 3d8 + 3 healing
Dispel Evil | Cleric 5 | touch | creature touched | 1 round/level | 8 segments | Spell negates | reversible
Flame Strike | Cleric 5 | 6″ | 1″ diameter column | 1 segment | 8 segments | Spell half | | 6d8 fire
Insect Plague | Cleric 5 | 36″ | 36″ diameter | 1 turn/level | 1 turn | none | | 1: each round
Plane Shift | Cleric 5 | touch | creature touched | permanent | 8 segments | none
Quest | Cleric 5 | 6″ | 1 creature | until fulfilled | 8 segments | Spell negates
Raise Dead | Cleric 5 | 3″ | 1 person | permanent | 1 round | special | reversible
True Seeing | Cleric 5 | touch | 12″ sight range | 1 round/level | 8 segments | none | reversible
Aerial Servant | Cleric 6 | 1″ | special | 1 day/level | 9 segments | none
Animate Object | Cleric 6 | 3″ | 1 cu ft/level | 1 round/level | 9 segments | none
Blade Barrier | Cleric 6 | 3″ | special | 3 rounds/level | 9 segments | none | | 8d8
Conjure Animals | Cleric 6 | 3″ | special | 2 rounds/level | 9 segments | none
Find the Path | Cleric 6 | touch | creature touched | 1 turn/level | 3 rounds | none | reversible
Heal | Cleric 6 | touch | creature touched | permanent | 1 round | none | reversible | | 1d4 hp left unhealed
Part Water | Cleric 6 | 2″/level | special | 1 turn/level | 1 turn | none
Speak with Monsters | Cleric 6 | 3″ | 3″ radius | 1 round/level | 9 segments | none
Stone Tell | Cleric 6 | touch | 1 cu yd of stone | 1 turn | 1 turn | none
Word of Recall | Cleric 6 | 0 | special | special | 1 segment | none
Astral Spell | Cleric 7 | touch | special | special | 3 turns | none
Control Weather | Cleric 7 | 0 | 4 to 16 sq miles | 4d12 hours | 1 turn | none
Earthquake | Cleric 7 | 12″ | 0.5″ diameter/level | 1 round | 1 turn | none
Gate | Cleric 7 | 3″ | special | special | 5 segments | none
Holy Word | Cleric 7 | 0 | 3″ radius | special | 1 segment | none
Regenerate | Cleric 7 | touch | creature touched | permanent | 3 rounds | none | reversible
Restoration | Cleric 7 | touch | creature touched | permanent | 3 rounds | none | reversible
Resurrection | Cleric 7 | touch | person touched | permanent | 1 turn | none | reversible
Symbol | Cleric 7 | touch | special | 1 turn/level | 3 segments | Spell negates
Wind Walk | Cleric 7 | touch | special | 6 turns/level | 1 round | none
Animal Friendship | Druid 1 | 1″ | 1 animal | permanent | 6 turns | Spell negates
Detect Magic | Druid 1 | 0 | 1″ × 4″ path | 12 rounds | 3 segments | none
Detect Snares and Pits | Druid 1 | 0 | 1″ × 4″ path | 4 rounds/level | 3 segments | none
Entangle | Druid 1 | 8″ | 4″ diameter | 1 turn | 3 segments | Spell partial | | | | Entangled
Faerie Fire | Druid 1 | 8″ | 12 linear ft/level | 4 rounds/level | 3 segments | none
Invisibility to Animals | Druid 1 | touch | creature touched | 10 rounds + 1 round/level | 4 segments | none
Locate Animals | Druid 1 | 0 | 2″ path/level | 1 round/level | 1 round | none
Pass without Trace | Druid 1 | touch | creature touched | 1 turn/level | 1 round | none
Predict Weather | Druid 1 | 0 | 9 sq miles | 2 hours/level | 1 round | none
Purify Water | Druid 1 | 4″ | 1 cu ft/level | permanent | 1 round | none | reversible
Shillelagh | Druid 1 | touch | 1 normal oaken club | 1 round/level | 1 segment | none | | 2d4; 1d4 + 1: instead, large foe
Speak with Animals | Druid 1 | 0 | 1 animal | 2 rounds/level | 3 segments | none
Barkskin | Druid 2 | touch | creature touched | 4 rounds + 1 round/level | 3 segments | none
Charm Person or Mammal | Druid 2 | 8″ | 1 person or mammal | special | 4 segments | Spell negates | | | | Charmed
Create Water | Druid 2 | 1″ | 1 cu ft/level | permanent | 1 turn | none
Cure Light Wounds | Druid 2 | touch | character touched | permanent | 4 segments | none | reversible | | 1d8 healing
Feign Death | Druid 2 | 1″ | 1 creature | 4 rounds + 2 rounds/level | 3 segments | none
Fire Trap | Druid 2 | touch | object touched | until discharged | 1 turn | Spell half | | 1d4 + 1/level fire
Heat Metal | Druid 2 | 4″ | special | 7 rounds | 4 segments | none | reversible | 2d4 fire: rounds 3 to 5; 1d4 fire: rounds 2 and 6
Locate Plants | Druid 2 | 0 | 1″ diameter/level | 1 turn/level | 1 round | none
Obscurement | Druid 2 | 0 | 1″ cube/level | 4 rounds/level | 4 segments | none
Produce Flame | Druid 2 | 0 | special | 2 rounds/level | 4 segments | none
Trip | Druid 2 | touch | 1 object, 10 ft long | 1 turn/level | 4 segments | Spell negates | | 1d6: running, on hard ground | | Prone
Warp Wood | Druid 2 | 1″/level | special | permanent | 4 segments | none
Call Lightning | Druid 3 | 0 | 72″ diameter | 1 turn/level | 1 turn | Spell half | | 2d8 + 1d8/level electricity
Cure Disease | Druid 3 | touch | creature touched | permanent | 1 round | none | reversible
Hold Animal | Druid 3 | 8″ | 1 to 4 animals | 2 rounds/level | 5 segments | Spell negates | | | | Held
Neutralize Poison | Druid 3 | touch | creature touched | permanent | 5 segments | none | reversible
Plant Growth | Druid 3 | 16″ | 1 × 2″ square/level | permanent | 1 round | none
Protection from Fire | Druid 3 | touch | creature touched | special | 5 segments | none | | | 12/level hp absorbed: on the caster
Pyrotechnics | Druid 3 | 16″ | 1 fire | special | 5 segments | none | | | | Blinded
Snare | Druid 3 | touch | 24 inch diameter + 2 inch diameter/level | until triggered | 3 rounds | none | | 1d6: with a tree
Stone Shape | Druid 3 | touch | 3 cu ft + 1 cu ft/level | permanent | 1 round | none
Summon Insects | Druid 3 | 3″ | special | 1 round/level | 1 round | none | | 2: each round
Tree | Druid 3 | 0 | self | 6 turns + 1 turn/level | 5 segments | none
Water Breathing | Druid 3 | touch | creature touched | 6 turns/level | 5 segments | none | reversible
Animal Summoning I | Druid 4 | 4″/level | special | special | 6 segments | none
Call Woodland Beings | Druid 4 | 12″ + 1″/level | special | special | special | Spell negates
Control Temperature 10’ Radius | Druid 4 | 0 | 20-ft diameter | 4 turns + 1 turn/level | 6 segments | none
Cure Serious Wounds | Druid 4 | touch | creature touched | permanent | 6 segments | none | reversible | | 2d8 + 1 healing
Dispel Magic | Druid 4 | 8″ | 4″ cube | permanent | 6 segments | none
Hallucinatory Forest | Druid 4 | 8″ | 1 × 4″ square/level | permanent | 6 segments | none | reversible
Hold Plant | Druid 4 | 8″ | special | 1 round/level | 6 segments | Spell negates | | | | Held
Plant Door | Druid 4 | touch | special | 1 turn/level | 6 segments | none
Produce Fire | Druid 4 | 4″ | 12-ft square | 1 round | 6 segments | none | reversible | 1d4 fire
Protection from Lightning | Druid 4 | touch | creature touched | special | 6 segments | none
Repel Insects | Druid 4 | 0 | 10-ft radius | 1 turn/level | 1 round | none | | 1d6: insects crossing
Speak with Plants | Druid 4 | 0 | 8″ diameter | 2 rounds/level | 1 turn | none
Animal Growth | Druid 5 | 8″ | up to 8 animals | 2 rounds/level | 7 segments | none | reversible
Animal Summoning II | Druid 5 | 6″/level | special | special | 7 segments | none
Anti-Plant Shell | Druid 5 | 0 | 16-ft diameter | 1 turn/level | 7 segments | none
Commune with Nature | Druid 5 | 0 | special | special | 1 turn | none
Control Winds | Druid 5 | 0 | 4″ radius/level | 1 turn/level | 7 segments | none
Insect Plague | Druid 5 | 32″ | 32″ diameter | 1 turn/level | 1 turn | none | | 1: each round
Pass Plant | Druid 5 | touch | special | special | 7 segments | none
Sticks to Snakes | Druid 5 | 4″ | 1″ cube | 2 rounds/level | 7 segments | none | reversible | | 1/level snakes
Transmute Rock to Mud | Druid 5 | 16″ | 1 × 2″ cube/level | special | 7 segments | none | reversible
Wall of Fire | Druid 5 | 8″ | special | special | 7 segments | none | | 4d4 + 1/level fire: passing through; 2d4 fire: within 1″; 1d4 fire: within 2″
Animal Summoning III | Druid 6 | 8″/level | special | special | 8 segments | none
Anti-Animal Shell | Druid 6 | 0 | 20-ft diameter | 1 turn/level | 1 round | none
Conjure Fire Elemental | Druid 6 | 8″ | special | 1 turn/level | 6 rounds | none | reversible
Cure Critical Wounds | Druid 6 | touch | creature touched | permanent | 8 segments | none | reversible | | 3d8 + 3 healing
Feeblemind | Druid 6 | 16″ | 1 creature | permanent | 8 segments | Spell negates | | | | Feebleminded
Fire Seeds | Druid 6 | 4″ | special | special | 1 round a seed | Spell half | | 4 × 2d8 fire: acorns; 8 × 1d8 fire: instead, berries
Transport via Plants | Druid 6 | touch | special | special | 3 segments | none
Turn Wood | Druid 6 | 0 | 2″ path/level | 4 rounds/level | 8 segments | none
Wall of Thorns | Druid 6 | 8″ | | 1 turn/level | 8 segments | none | | 8: plus the victim’s AC
Weather Summoning | Druid 6 | 0 | special | special | 1 turn | none
Animate Rock | Druid 7 | 4″ | 2 cu ft/level | 1 round/level | 9 segments | none
Chariot of Sustarre | Druid 7 | 1″ | special | 6 turns + 1 turn/level | 1 turn | none
Confusion | Druid 7 | 8″ | up to 4″ × 4″ | 1 round/level | 9 segments | special | | | 2d4 creatures: at least | Confused
Conjure Earth Elemental | Druid 7 | 4″ | special | 1 turn/level | 1 turn | none | reversible
Control Weather | Druid 7 | 0 | 4 to 32 sq miles | 8d12 hours | 1 turn | none
Creeping Doom | Druid 7 | 0 | special | 4 rounds/level | 9 segments | none
Finger of Death | Druid 7 | 6″ | 1 creature | permanent | 5 segments | Spell negates | | | | Dead
Fire Storm | Druid 7 | 16″ | 1 × 2″ cube/level | 1 round | 9 segments | Spell half | reversible | 2d8 + 1/level fire
Reincarnate | Druid 7 | touch | person touched | permanent | 1 turn | none
Transmute Metal to Wood | Druid 7 | 8″ | 1 metal object | permanent | 9 segments | special
Affect Normal Fires | Magic-User 1 | 0.5″/level | 3-ft diameter | 1 round/level | 1 segment | none
Burning Hands | Magic-User 1 | 0 | 3-ft fan | 1 round | 1 segment | none | | 1/level fire
Charm Person | Magic-User 1 | 12″ | 1 person | special | 1 segment | Spell negates | | | | Charmed
Comprehend Languages | Magic-User 1 | touch | 1 creature or text | 5 rounds/level | 1 round | none | reversible
Dancing Lights | Magic-User 1 | 4″ + 1″/level | special | 2 rounds/level | 1 segment | none
Detect Magic | Magic-User 1 | 0 | 1″ × 6″ path | 2 rounds/level | 1 segment | none
Enlarge | Magic-User 1 | 0.5″/level | special | 1 turn/level | 1 segment | Spell negates | reversible
Erase | Magic-User 1 | 3″ | 1 scroll or 2 facing pages | permanent | 1 segment | Spell negates
Feather Fall | Magic-User 1 | 1″/level | special | 1 segment/level | 1/10 segment | none
Find Familiar | Magic-User 1 | 1 mile/level | as spell range | special | 1 to 24 hours | special | | | 1d20 familiar
Friends | Magic-User 1 | 0 | 1″ radius + 1″ radius/level | 1 round/level | 1 segment | special | | | 2d4 Charisma gained: save failed; 1d4 Charisma lost: instead, if saved
Hold Portal | Magic-User 1 | 2″/level | 80 sq ft/level | 1 round/level | 1 segment | none
Identify | Magic-User 1 | 0 | 1 item | 1 segment/level | 1 turn | special
Jump | Magic-User 1 | touch | creature touched | special | 1 segment | none
Light | Magic-User 1 | 6″ | 2″ radius | 1 turn/level | 1 segment | none
Magic Missile | Magic-User 1 | 6″ + 1″/level | 10-ft square | special | 1 segment | none | | 1 + 1 per 2 levels above 1 × 1d4 + 1
Mending | Magic-User 1 | 3″ | 1 object | permanent | 1 segment | none
Message | Magic-User 1 | 6″ + 1″/level | ¼″ path | 5 segments + 1 segment/level | 1 segment | none
Nystul’s Magic Aura | Magic-User 1 | touch | special | 1 day/level | 1 round | special
Protection from Evil | Magic-User 1 | touch | creature touched | 2 rounds/level | 1 segment | none | reversible
Push | Magic-User 1 | 1″ + 0.25″/level | special | instantaneous | 1 segment | Spell negates
Read Magic | Magic-User 1 | 0 | special | 2 rounds/level | 1 round | none | reversible
Shield | Magic-User 1 | 0 | special | 5 rounds/level | 1 segment | none
Shocking Grasp | Magic-User 1 | touch | creature touched | one touch | 1 segment | none | touch | 1d8 + 1/level electricity
Sleep | Magic-User 1 | 3″ + 1″/level | 3″ diameter | 5 rounds/level | 1 segment | none | | | 4d4 creatures: up to 1 HD; 2d4 creatures: 1+1 to 2 HD; 1d4 creatures: 2+1 to 3 HD; 1d2 creatures: 3+1 to 4 HD; 1d2 - 1 creatures: 4+1 to 4+4 HD | Asleep
Spider Climb | Magic-User 1 | touch | creature touched | 1 round + 1 round/level | 1 segment | none
Tenser’s Floating Disc | Magic-User 1 | 2″ | special | 3 turns + 1 turn/level | 1 segment | none
Unseen Servant | Magic-User 1 | 0 | 3″ radius | 6 turns + 1 turn/level | 1 segment | none
Ventriloquism | Magic-User 1 | 1″/level (max 6) | 1 object | 2 rounds + 1 round/level | 1 segment | none
Write | Magic-User 1 | 0 | 1 magical spell inscription | 1 hour/level | 1 round | special
Audible Glamer | Magic-User 2 | 6″ + 1″/level | hearing range | 2 rounds/level | 2 segments | special
Continual Light | Magic-User 2 | 6″ | 6″ radius | permanent | 2 segments | none
Darkness 15’ Radius | Magic-User 2 | 1″/level | 1½″ radius | 10 rounds + 1 round/level | 2 segments | none
Detect Evil | Magic-User 2 | 6″ | 1″ path | 5 rounds/level | 2 segments | none | reversible
Detect Invisibility | Magic-User 2 | 1″/level | 1″ path | 5 rounds/level | 2 segments | none
ESP | Magic-User 2 | 0.5″/level (max 9) | 1 creature per probe | 1 round/level | 2 segments | none
Fool’s Gold | Magic-User 2 | 1″ | 1 cu ft/level | 6 turns/level | 1 round | none
Forget | Magic-User 2 | 3″ | 2″ × 2″ | permanent | 2 segments | Spell negates
Invisibility | Magic-User 2 | touch | creature touched | special | 2 segments | none
Knock | Magic-User 2 | 6″ | 10 sq ft/level | special | 1 segment | none
Leomund’s Trap | Magic-User 2 | touch | object touched | permanent | 3 rounds | none
Levitate | Magic-User 2 | 2″/level | special | 1 turn/level | 2 segments | Spell negates
Locate Object | Magic-User 2 | 2″/level | special | 1 round/level | 2 segments | none | reversible
Magic Mouth | Magic-User 2 | special | 1 object | special | 2 segments | none
Mirror Image | Magic-User 2 | 0 | 6-ft radius | 2 rounds/level | 2 segments | none | | | 1d100 + 1/level percentile: 1 image to each 25, 4 at most
Pyrotechnics | Magic-User 2 | 12″ | 1 fire | special | 2 segments | none | | | | Blinded
Ray of Enfeeblement | Magic-User 2 | 1″ + 0.25″/level | 1 creature | 1 round/level | 2 segments | Spell negates | | | | Weakened
Rope Trick | Magic-User 2 | touch | special | 2 turns/level | 2 segments | none
Scare | Magic-User 2 | 1″ | 1 creature | 3d4 rounds | 2 segments | Spell negates | | | | Frightened
Shatter | Magic-User 2 | 6″ | 1 object | permanent | 2 segments | Spell negates
Stinking Cloud | Magic-User 2 | 3″ | 2″ × 2″ × 2″ cloud | 1 round/level | 2 segments | Poison partial | | | 1d4 + 1 rounds nauseated | Nauseated
Strength | Magic-User 2 | touch | person touched | 6 turns/level | 1 turn | none | | | 1d8 Strength gained: fighter; 1d6 Strength gained: cleric or thief; 1d4 Strength gained: magic-user or monk
Web | Magic-User 2 | 0.5″/level | special | 2 turns/level | 2 segments | Spell partial | | 2d4 fire: if burned | | Entangled
Wizard Lock | Magic-User 2 | touch | 30 sq ft/level | permanent | 2 segments | none
Blink | Magic-User 3 | 0 | self | 1 round/level | 1 segment | none | | | 2d4 segment; 1d8 direction
Clairaudience | Magic-User 3 | special | special | 1 round/level | 3 segments | none
Clairvoyance | Magic-User 3 | special | special | 1 round/level | 3 segments | none
Dispel Magic | Magic-User 3 | 12″ | 3″ cube | permanent | 3 segments | none
Explosive Runes | Magic-User 3 | touch | 1″ radius | special | 3 segments | Spell half | | 6d4 + 6: reader has no save
Feign Death | Magic-User 3 | touch | creature touched | 6 rounds + 1 round/level | 1 segment | none
Fireball | Magic-User 3 | 10″ + 1″/level | 2″ radius | instantaneous | 3 segments | Spell half | | 1d6/level fire
Flame Arrow | Magic-User 3 | touch | each arrow/bolt touched | 1 segment/level | 3 segments | none | | 1 fire: extra, each hit
Fly | Magic-User 3 | touch | creature touched | 1d6 + 1 turn/level | 3 segments | none
Gust of Wind | Magic-User 3 | 0 | 1″ path/level | 1 segment | 3 segments | none
Haste | Magic-User 3 | 6″ | 1 creature/level | 3 rounds + 1 round/level | 3 segments | none
Hold Person | Magic-User 3 | 12″ | 1 to 4 persons | 2 rounds/level | 3 segments | Spell negates | | | | Held
Infravision | Magic-User 3 | touch | creature touched | 12 turns + 6 turns/level | 1 round | none
Invisibility 10’ Radius | Magic-User 3 | touch | 10-ft radius | special | 3 segments | none
Leomund’s Tiny Hut | Magic-User 3 | 0 | 10-ft diameter | 6 turns/level | 3 segments | none
Lightning Bolt | Magic-User 3 | 4″ + 1″/level | ½″ × 8″ or 1″ × 4″ | instantaneous | 3 segments | Spell half | | 1d6/level electricity
Monster Summoning I | Magic-User 3 | 3″ | special | 2 rounds + 1 round/level | 3 segments | none | | | 2d4 monsters
Phantasmal Force | Magic-User 3 | 8″ + 1″/level | 8 square inches + 1 square inches/level | special | 3 segments | special
Protection from Evil 10’ Radius | Magic-User 3 | touch | 10-ft radius | 2 rounds/level | 3 segments | none | reversible
Protection from Normal Missiles | Magic-User 3 | touch | creature touched | 1 turn/level | 3 segments | none
Slow | Magic-User 3 | 9″ + 1″/level | 1 creature/level | 3 rounds + 1 round/level | 3 segments | none | | | | Slowed
Suggestion | Magic-User 3 | 3″ | 1 creature | 6 turns + 6 turns/level | 3 segments | Spell negates
Tongues | Magic-User 3 | 0 | 6″ diameter | 1 round/level | 3 segments | none | reversible
Water Breathing | Magic-User 3 | touch | creature touched | 3 turns/level | 3 segments | none | reversible
Charm Monster | Magic-User 4 | 6″ | special | special | 4 segments | Spell negates | | | 2d4 creatures: 1 HD; 1d4 creatures: 2 HD; 1d2 creatures: 3 HD | Charmed
Confusion | Magic-User 4 | 12″ | up to 6″ × 6″ | 2 rounds + 1 round/level | 4 segments | special | | | 2d8 creatures | Confused
Dig | Magic-User 4 | 3″ | 1 × 5-ft cube/level | 1 round/level | 4 segments | special
Dimension Door | Magic-User 4 | 0 | self | special | 1 segment | none
Enchanted Weapon | Magic-User 4 | touch | weapon touched | 5 rounds/level | 1 turn | none | reversible
Extension I | Magic-User 4 | 0 | special | special | 2 segments | none
Fear | Magic-User 4 | 0 | 6″ cone | special | 4 segments | Spell negates | | | | Panicked
Fire Charm | Magic-User 4 | 1″ | 30-ft diameter | 2 rounds/level | 4 segments | Spell negates | | | | Charmed
Fire Shield | Magic-User 4 | 0 | self | 2 rounds + 1 round/level | 4 segments | none
Fire Trap | Magic-User 4 | touch | object touched | until discharged | 3 rounds | Spell half | | 1d4 + 1/level fire
Fumble | Magic-User 4 | 1″/level | 1 creature | 1 round/level | 4 segments | Spell partial
Hallucinatory Terrain | Magic-User 4 | 2″/level | 1 × 1″ square/level | special | 1 turn | none
Ice Storm | Magic-User 4 | 1″/level | 4″ or 8″ diameter | 1 round | 4 segments | none | | 3d10: hail
Massmorph | Magic-User 4 | 1″/level | 1 × 1″ square/level | special | 1 turn | none
Minor Globe of Invulnerability | Magic-User 4 | 0 | 1″ diameter | 1 round/level | 4 segments | none
Monster Summoning II | Magic-User 4 | 4″ | special | 3 rounds + 1 round/level | 4 segments | none | | | 1d6 monsters
Plant Growth | Magic-User 4 | 1″/level | 1 × 1″ square/level | permanent | 4 segments | none
Polymorph Other | Magic-User 4 | 0.5″/level | 1 creature | permanent | 4 segments | Spell negates | | | | Polymorphed
Polymorph Self | Magic-User 4 | 0 | self | 2 turns/level | 3 segments | none | | | 1d12 healing: on changing back
Rary’s Mnemonic Enhancer | Magic-User 4 | 0 | self | 1 day | 1 turn | none
Remove Curse | Magic-User 4 | touch | special | permanent | 4 segments | special | reversible
Wall of Fire | Magic-User 4 | 6″ | special | special | 4 segments | none | | 2d6 + 1/level fire: passing through; 2d4 fire: within 1″; 1d4 fire: within 2″
Wall of Ice | Magic-User 4 | 1″/level | special | 1 turn/level | 4 segments | none | | 3d10: falling sheet
Wizard Eye | Magic-User 4 | 0 | special | 1 round/level | 1 turn | none
Airy Water | Magic-User 5 | 0 | 2″ diameter | 1 turn/level | 5 segments | none
Animal Growth | Magic-User 5 | 6″ | up to 8 animals | 1 round/level | 5 segments | none | reversible
Animate Dead | Magic-User 5 | 1″ | special | permanent | 5 rounds | none
Bigby’s Interposing Hand | Magic-User 5 | 1″/level | special | 1 round/level | 5 segments | none
Cloudkill | Magic-User 5 | 1″ | 4″ × 2″ × 2″ cloud | 1 round/level | 5 segments | none
Cone of Cold | Magic-User 5 | 0 | 0.5″ cone/level | instantaneous | 5 segments | Spell half | | 1d4/level + 1/level cold
Conjure Elemental | Magic-User 5 | 6″ | special | 1 turn/level | 1 turn | none
Contact Other Plane | Magic-User 5 | 0 | special | special | 1 turn | none
Distance Distortion | Magic-User 5 | 1″/level | | 1 turn/level | 6 segments | none
Extension II | Magic-User 5 | 0 | special | special | 4 segments | none
Feeblemind | Magic-User 5 | 1″/level | 1 creature | permanent | 5 segments | Spell negates | | | | Feebleminded
Hold Monster | Magic-User 5 | 0.5″/level | 1 to 4 monsters | 1 round/level | 5 segments | Spell negates | | | | Held
Leomund’s Secret Chest | Magic-User 5 | special | 1 chest | 60 days | 1 turn | none
Magic Jar | Magic-User 5 | 1″/level | 1 creature | special | 1 round | special
Monster Summoning III | Magic-User 5 | 5″ | special | 4 rounds + 1 round/level | 5 segments | none | | | 1d4 monsters
Mordenkainen’s Faithful Hound | Magic-User 5 | 1″ | special | 2 rounds/level | 5 segments | none | | 3d6
Passwall | Magic-User 5 | 3″ | special | 6 turns + 1 turn/level | 5 segments | none
Stone Shape | Magic-User 5 | touch | 1 cu ft/level | permanent | 1 round | none
Telekinesis | Magic-User 5 | 1″/level | 250 gp weight/level | 2 rounds + 1 round/level | 5 segments | none
Teleport | Magic-User 5 | touch | special | instantaneous | 2 segments | none | | | 1d100 arrival
Transmute Rock to Mud | Magic-User 5 | 1″/level | 1 × 2″ cube/level | special | 5 segments | none | reversible
Wall of Force | Magic-User 5 | 3″ | 1 × 20-ft square/level | 10 rounds + 1 round/level | 5 segments | none
Wall of Iron | Magic-User 5 | 0.5″/level | | permanent | 5 segments | none
Wall of Stone | Magic-User 5 | 0.5″/level | special | permanent | 5 segments | none
Anti-Magic Shell | Magic-User 6 | 0 | 1 ft diameter/level | 1 turn/level | 1 segment | none
Bigby’s Forceful Hand | Magic-User 6 | 1″/level | special | 1 round/level | 6 segments | none
Control Weather | Magic-User 6 | 0 | 4 to 16 sq miles | 4d6 hours | 1 turn | none
Death Spell | Magic-User 6 | 1″/level | 1 × ½″ square/level | instantaneous | 6 segments | none | | | 4d20 creatures: under 2 HD | Dead
Disintegrate | Magic-User 6 | 0.5″/level | special | permanent | 6 segments | Spell negates | | | | Dead
Enchant an Item | Magic-User 6 | touch | 1 item | special | special | Spell negates
Extension III | Magic-User 6 | 0 | special | special | 5 segments | none
Geas | Magic-User 6 | touch | creature touched | special | 4 segments | none
Glassee | Magic-User 6 | touch | special | 1 round/level | 1 round | none
Globe of Invulnerability | Magic-User 6 | 0 | 1″ diameter | 1 round/level | 1 round | none
Guards and Wards | Magic-User 6 | 0 | | 6 turns/level | 3 turns | none
Invisible Stalker | Magic-User 6 | 1″ | special | special | 1 round | none
Legend Lore | Magic-User 6 | 0 | special | special | special | none
Lower Water | Magic-User 6 | 8″ | 1 × ½″ square/level | 5 rounds/level | 1 turn | none | reversible
Monster Summoning IV | Magic-User 6 | 6″ | special | 5 rounds + 1 round/level | 6 segments | none | | | 1d3 monsters
Move Earth | Magic-User 6 | 1″/level | special | permanent | special | none
Otiluke’s Freezing Sphere | Magic-User 6 | special | special | special | 6 segments | special | | 4/level cold: ray; 4d6 cold: instead, globe
Part Water | Magic-User 6 | 1″/level | special | 5 rounds/level | 1 turn | none
Project Image | Magic-User 6 | 1″/level | special | 1 round/level | 6 segments | none
Reincarnation | Magic-User 6 | touch | person touched | permanent | 1 turn | none
Repulsion | Magic-User 6 | 1″/level | 1″ path | 1 round per 2 levels (min 1) | 6 segments | none
Spiritwrack | Magic-User 6 | 10 ft + 1 ft/level | special | special | special | special
Stone to Flesh | Magic-User 6 | 1″/level | 1 creature | permanent | 6 segments | special | reversible
Tenser’s Transformation | Magic-User 6 | 0 | self | 1 round/level | 6 segments | none
Bigby’s Grasping Hand | Magic-User 7 | 1″/level | special | 1 round/level | 7 segments | none
Cacodemon | Magic-User 7 | 1″ | creature summoned | special | special | special
Charm Plants | Magic-User 7 | 3″ | special | permanent | 1 turn | Spell negates
Delayed Blast Fireball | Magic-User 7 | 10″ + 1″/level | 2″ radius | special | 7 segments | Spell half | | 1d6/level + 1/level fire
Drawmij’s Instant Summons | Magic-User 7 | unlimited | 1 small object | instantaneous | 1 segment | none
Duo-Dimension | Magic-User 7 | 0 | self | 3 rounds + 1 round/level | 7 segments | none
Limited Wish | Magic-User 7 | unlimited | special | special | special | special
Mass Invisibility | Magic-User 7 | 1″/level | special | special | 7 segments | none
Monster Summoning V | Magic-User 7 | 7″ | special | 6 rounds + 1 round/level | 6 segments | none | | | 1d2 monsters
Mordenkainen’s Sword | Magic-User 7 | 3″ | special | 1 round/level | 7 segments | none | | 5d4; 5d6: instead, large foe
Phase Door | Magic-User 7 | touch | special | 1 use per 2 levels (min 1) | 7 segments | none
Power Word Stun | Magic-User 7 | 0.5″/level | 1 creature | special | 1 segment | none | | | | Stunned
Reverse Gravity | Magic-User 7 | 0.5″/level | 3″ × 3″ square | 1 segment | 7 segments | none
Simulacrum | Magic-User 7 | touch | 1 creature | permanent | special | none
Statue | Magic-User 7 | touch | creature touched | 6 turns/level | 7 segments | special
Vanish | Magic-User 7 | touch | special | special | 2 segments | none
Antipathy/Sympathy | Magic-User 8 | 3″ | special | 12 turns/level | 6 turns | special
Bigby’s Clenched Fist | Magic-User 8 | 0.5″/level | special | 1 round/level | 8 segments | none | | | 1d20 blow
Clone | Magic-User 8 | touch | special | permanent | 1 turn | none
Glassteel | Magic-User 8 | touch | object touched | permanent | 8 segments | none
Incendiary Cloud | Magic-User 8 | 3″ | special | 1d6+4 rounds | 2 segments | Spell half | | 1/level fire: round 4, half in rounds 3 and 5
Mass Charm | Magic-User 8 | 0.5″/level | special | special | 8 segments | Spell negates | | | | Charmed
Maze | Magic-User 8 | 0.5″/level | 1 creature | special | 3 segments | none
Mind Blank | Magic-User 8 | 3″ | 1 creature | 1 day | 1 segment | none
Monster Summoning VI | Magic-User 8 | 8″ | special | 7 rounds + 1 round/level | 8 segments | none | | | 1d2 monsters
Otto’s Irresistible Dance | Magic-User 8 | touch | creature touched | 1d4+1 rounds | 5 segments | none | touch
Permanency | Magic-User 8 | special | special | permanent | 2 rounds | none
Polymorph Any Object | Magic-User 8 | 0.5″/level | special | special | 1 round | special
Power Word Blind | Magic-User 8 | 0.5″/level | 3″ diameter | special | 1 segment | none | | | | Blinded
Serten’s Spell Immunity | Magic-User 8 | touch | creature touched | 1 turn/level | 1 round each | none
Symbol | Magic-User 8 | touch | special | special | 8 segments | special
Trap the Soul | Magic-User 8 | 1″ | 1 creature | until broken | special | Spell negates
Astral Spell | Magic-User 9 | touch | special | special | 9 segments | none
Bigby’s Crushing Hand | Magic-User 9 | 0.5″/level | special | 1 round/level | 9 segments | none | | 1d10: first round; 2d10: rounds 2 and 3; 4d10: later rounds
Gate | Magic-User 9 | 3″ | special | special | 9 segments | none
Imprisonment | Magic-User 9 | touch | 1 creature | permanent | 9 segments | none | reversible
Meteor Swarm | Magic-User 9 | 4″ + 1″/level | special | instantaneous | 9 segments | Spell half | | 4 × 10d4 fire; 8 × 5d4 fire: instead, small spheres
Monster Summoning VII | Magic-User 9 | 9″ | special | 8 rounds + 1 round/level | 9 segments | none
Power Word Kill | Magic-User 9 | 0.25″/level | 2″ diameter | permanent | 1 segment | none | | | | Dead
Prismatic Sphere | Magic-User 9 | 0 | 2″ diameter | 1 turn/level | 7 segments | special
Shape Change | Magic-User 9 | 0 | self | 1 turn/level | 9 segments | none
Temporal Stasis | Magic-User 9 | 1″ | 1 creature | permanent | 9 segments | none | reversible
Time Stop | Magic-User 9 | 0 | 3″ diameter | 1d8 + 0.5 segments/level | 9 segments | none
Wish | Magic-User 9 | unlimited | special | special | special | special
Audible Glamer | Illusionist 1 | 6″ + 1″/level | hearing range | 3 rounds/level | 5 segments | special
Change Self | Illusionist 1 | 0 | self | 2d6 + 2 rounds/level | 1 segment | none
Color Spray | Illusionist 1 | 1″/level | ½″ × 2″ × 2″ wedge | 1 segment | 1 segment | special | | | 1d6 creatures; 2d4 rounds unconscious: caster’s level or less; 1d4 rounds blinded: 1 or 2 levels above | Unconscious, Blinded or Stunned
Dancing Lights | Illusionist 1 | 4″ + 1″/level | special | 2 rounds/level | 1 segment | none
Darkness | Illusionist 1 | 1″/level | 15-ft radius | 2d4 + 1 round/level | 1 segment | none
Detect Illusion | Illusionist 1 | touch | 1″ path/level | 3 rounds + 2 rounds/level | 1 segment | none
Detect Invisibility | Illusionist 1 | 1″/level | 1″ path | 5 rounds/level | 1 segment | none
Gaze Reflection | Illusionist 1 | 0 | special | 1 round | 1 segment | none
Hypnotism | Illusionist 1 | 3″ | 1 to 6 creatures | 1 round + 1 round/level | 1 segment | Spell negates | | | 1d6 creatures
Light | Illusionist 1 | 6″ | 2″ radius | 1 turn/level | 1 segment | none
Phantasmal Force | Illusionist 1 | 6″ + 1″/level | 4 square inches + 1 square inches/level | special | 1 segment | special
Wall of Fog | Illusionist 1 | 3″ | special | 2d4 + 1 round/level | 1 segment | none
Blindness | Illusionist 2 | 3″ | 1 creature | special | 2 segments | Spell negates | | | | Blinded
Blur | Illusionist 2 | 0 | self | 3 rounds + 1 round/level | 2 segments | none
Deafness | Illusionist 2 | 6″ | 1 creature | special | 2 segments | Spell negates | | | | Deafened
Detect Magic | Illusionist 2 | 0 | 1″ × 6″ path | 2 rounds/level | 2 segments | none
Fog Cloud | Illusionist 2 | 1″ | 4″ × 2″ × 2″ cloud | 4 rounds + 1 round/level | 2 segments | none
Hypnotic Pattern | Illusionist 2 | 0 | 3″ × 3″ square | special | 2 segments | Spell negates | | | 24 HD | Fascinated
Improved Phantasmal Force | Illusionist 2 | 6″ + 1″/level | 4 square inches + 1 square inches/level | special | 2 segments | special
Invisibility | Illusionist 2 | touch | creature touched | special | 2 segments | none
Magic Mouth | Illusionist 2 | special | 1 object | special | 2 segments | none
Mirror Image | Illusionist 2 | 0 | 6-ft radius | 3 rounds/level | 2 segments | none | | | 1d4 + 1 images
Misdirection | Illusionist 2 | 3″ | special | 1 round/level | 2 segments | Spell negates
Ventriloquism | Illusionist 2 | 1″/level (max 9) | 1 object | 4 rounds + 1 round/level | 2 segments | none
Continual Darkness | Illusionist 3 | 6″ | 3″ radius | permanent | 3 segments | none
Continual Light | Illusionist 3 | 6″ | 6″ radius | permanent | 3 segments | none
Dispel Illusion | Illusionist 3 | 1″/level | special | permanent | 3 segments | none
Fear | Illusionist 3 | 0 | 6″ cone | special | 3 segments | Spell negates | | | | Panicked
Hallucinatory Terrain | Illusionist 3 | 2″ + 2″/level | | special | 5 rounds | none
Illusionary Script | Illusionist 3 | special | creature reading the script | permanent | special | none
Invisibility 10’ Radius | Illusionist 3 | touch | 10-ft radius | special | 3 segments | none
Non-Detection | Illusionist 3 | 0 | 5-ft radius | 1 turn/level | 3 segments | none
Paralyzation | Illusionist 3 | 1″/level | 2″ × 2″ | special | 3 segments | Spell negates | | | 2/level HD | Paralyzed
Rope Trick | Illusionist 3 | touch | special | 2 turns/level | 3 segments | none
Spectral Force | Illusionist 3 | 6″ + 1″/level | 4 square inches + 1 square inches/level | special | 3 segments | special
Suggestion | Illusionist 3 | 3″ | 1 creature | 4 turns + 4 turns/level | 3 segments | Spell negates
Confusion | Illusionist 4 | 8″ | up to 4″ × 4″ | 1 round/level | 4 segments | special | | | 2d8 creatures | Confused
Dispel Exhaustion | Illusionist 4 | touch | 1 to 4 persons | 3 turns/level | 4 segments | none
Emotion | Illusionist 4 | 1″/level | 4″ × 4″ | special | 4 segments | Spell negates
Improved Invisibility | Illusionist 4 | touch | creature touched | 4 rounds + 1 round/level | 4 segments | none
Massmorph | Illusionist 4 | 1″/level | 1 × 1″ square/level | special | 4 segments | none
Minor Creation | Illusionist 4 | touch | special | 6 turns/level | 1 turn | none
Phantasmal Killer | Illusionist 4 | 0.5″/level | 1 creature | 1 round/level | 4 segments | special | | | 3d6 to disbelieve | Dead
Shadow Monsters | Illusionist 4 | 3″ | 2″ × 2″ | 1 round/level | 4 segments | special
Chaos | Illusionist 5 | 0.5″/level | up to 4″ × 4″ | 1 round/level | 5 segments | special | | | | Confused
Demi-Shadow Monsters | Illusionist 5 | 3″ | 2″ × 2″ | 1 round/level | 5 segments | special
Major Creation | Illusionist 5 | 1″ | special | 6 turns/level | 1 turn | none
Maze | Illusionist 5 | 0.5″/level | 1 creature | special | 5 segments | none
Project Image | Illusionist 5 | 0.5″/level | special | 1 round/level | 5 segments | none
Shadow Door | Illusionist 5 | 1″ | special | 1 round/level | 2 segments | none
Shadow Magic | Illusionist 5 | 5″ + 1″/level | special | special | 5 segments | special | | 1/level: if saved
Summon Shadow | Illusionist 5 | 1″ | 1″ × 1″ | 1 round + 1 round/level | 5 segments | none
Conjure Animals | Illusionist 6 | 3″ | special | 1 round/level | 6 segments | none
Demi-Shadow Magic | Illusionist 6 | 6″ + 1″/level | special | special | 6 segments | special | | 2/level: if saved
Mass Suggestion | Illusionist 6 | 3″ | 1 creature/level | 4 turns + 4 turns/level | 6 segments | Spell negates
Permanent Illusion | Illusionist 6 | 1″/level | 4 square inches + 1 square inches/level | permanent | 6 segments | special
Programmed Illusion | Illusionist 6 | 1″/level | 4 square inches + 1 square inches/level | special | 6 segments | special
Shades | Illusionist 6 | 3″ | 2″ × 2″ | 1 round/level | 6 segments | special
True Sight | Illusionist 6 | touch | 6″ light range | 1 round/level | 1 round | none
Veil | Illusionist 6 | 1″/level | 1 × 2″ square/level | 1 turn/level | 3 segments | none
Alter Reality | Illusionist 7 | unlimited | special | special | special | special
Astral Spell | Illusionist 7 | touch | special | special | 3 turns | none
Prismatic Spray | Illusionist 7 | 0 | 7″ × 1½″ fan | instantaneous | 7 segments | special | | | 1d8 color
Prismatic Wall | Illusionist 7 | 1″ | special | 1 turn/level | 7 segments | special
Vision | Illusionist 7 | 0 | self | special | 7 segments | none | | | 2d6 answer
`);
