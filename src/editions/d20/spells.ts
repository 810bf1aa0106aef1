// Names and numbers of spells, from the 3.5 System Reference Document (Wizards of the Coast), as
// copied in olimot/srd-v3.5. Dice were compared with Rughalt/D35E.
import { readSpells } from '../../sheet/spells/listed';

export const SPELLS = readSpells(`
name | lists | school | range | area | duration | casting | save | marks | damage | roll | condition
Acid Arrow | Sorcerer 2, Wizard 2 | Conjuration | long | 1 arrow of acid | 1 round + 1 round per 3 levels (max 7) | standard action | none | ranged touch, no SR | 2d4 acid: each round
Acid Fog | Sorcerer 6, Wizard 6, Water domain 7 | Conjuration | medium | 20-ft radius | 1 round/level | standard action | none | no SR | 2d6 acid: each round
Acid Splash | Sorcerer 0, Wizard 0 | Conjuration | close | 1 missile of acid | instantaneous | standard action | none | ranged touch, no SR | 1d3 acid
Aid | Cleric 2, Adept 2, Good domain 2, Luck domain 2 | Enchantment | touch | living creature touched | 1 minute/level | standard action | none | SR | | 1d8 + 1/level (max 10) temporary hp
Air Walk | Cleric 4, Druid 4, Air domain 4 | Transmutation | touch | creature touched | 10 minutes/level | standard action | none | SR
Alarm | Bard 1, Ranger 1, Sorcerer 1, Wizard 1 | Abjuration | close | 20-ft radius | 2 hours/level | standard action | none | no SR
Align Weapon | Cleric 2 | Transmutation | touch | 1 weapon or 50 projectiles | 1 minute/level | standard action | Will negates | harmless, SR
Alter Self | Bard 2, Sorcerer 2, Wizard 2, Assassin 2 | Transmutation | personal | self | 10 minutes/level | standard action | none | no SR
Analyze Dweomer | Bard 6, Sorcerer 6, Wizard 6 | Divination | close | 1 object/level | 1 round/level | standard action | Will negates | no SR
Animal Growth | Druid 5, Ranger 4, Sorcerer 5, Wizard 5 | Transmutation | medium | 1 animal per 2 levels (min 1) | 1 minute/level | standard action | Fortitude negates | SR
Animal Messenger | Bard 2, Druid 2, Ranger 1 | Enchantment | close | 1 Tiny animal | 1 day/level | standard action | none | SR
Animal Shapes | Druid 8, Animal domain 7 | Transmutation | close | 1 creature/level | 1 hour/level | standard action | none | SR
Animal Trance | Bard 2, Druid 2, Adept 2 | Enchantment | close | animals or magical beasts | concentration | standard action | Will negates | SR | | 2d6 HD | Fascinated
Animate Dead | Cleric 3, Sorcerer 4, Wizard 4, Adept 3, Death domain 3 | Necromancy | touch | 1 or more corpses touched | instantaneous | standard action | none | no SR
Animate Objects | Bard 6, Cleric 6, Chaos domain 6 | Transmutation | medium | 1 object/level | 1 round/level | standard action | none | no SR
Animate Plants | Druid 7, Plant domain 7 | Transmutation | close | 1 Large plant per 3 levels (min 1) | 1 round/level, or as many hours | standard action | none | no SR
Animate Rope | Bard 1, Sorcerer 1, Wizard 1 | Transmutation | medium | 50 ft of rope + 5 ft of rope/level | 1 round/level | standard action | none | ranged touch, no SR | | | Entangled
Antilife Shell | Cleric 6, Druid 6, Animal domain 6 | Abjuration | 10 ft | 10-ft radius | 10 minutes/level | 1 round | none | SR
Antimagic Field | Cleric 8, Sorcerer 6, Wizard 6, Magic domain 6, Protection domain 6 | Abjuration | 10 ft | 10-ft radius | 10 minutes/level | standard action | none
Antipathy | Druid 9, Sorcerer 8, Wizard 8 | Enchantment | close | 1 × 10-ft cube/level | 2 hours/level | 1 hour | Will partial | SR
Antiplant Shell | Druid 4 | Abjuration | 10 ft | 10-ft radius | 10 minutes/level | standard action | none | SR
Arcane Eye | Sorcerer 4, Wizard 4 | Divination | unlimited | magical sensor | 1 minute/level | 10 minutes | none | no SR
Arcane Lock | Sorcerer 2, Wizard 2 | Abjuration | touch | 30 sq ft/level | permanent | standard action | none | no SR
Arcane Mark | Sorcerer 0, Wizard 0 | Universal | 0 | 1 personal rune or mark | permanent | standard action | none | no SR
Arcane Sight | Sorcerer 3, Wizard 3 | Divination | personal | self | 1 minute/level | standard action | none | no SR
Greater Arcane Sight | Sorcerer 7, Wizard 7 | Divination | personal | self | 1 minute/level | standard action | none | no SR
Astral Projection | Cleric 9, Sorcerer 9, Wizard 9, Travel domain 9 | Necromancy | touch | 1 creature + 1 creature per 2 levels | special | 30 minutes | none | SR
Atonement | Cleric 5, Druid 5 | Abjuration | touch | living creature touched | instantaneous | 1 hour | none | SR
Augury | Cleric 2 | Divination | personal | self | instantaneous | 1 minute | none | no SR
Awaken | Druid 5 | Transmutation | touch | animal or tree touched | instantaneous | 24 hours | Will negates | SR | | 3d6 Intelligence
Baleful Polymorph | Druid 5, Sorcerer 5, Wizard 5, Adept 5 | Transmutation | close | 1 creature | permanent | standard action | Fortitude negates, Will partial | SR | | | Polymorphed
Bane | Cleric 1 | Enchantment | 50 ft | enemies within 50 ft | 1 minute/level | standard action | Will negates | SR
Banishment | Cleric 6, Sorcerer 7, Wizard 7 | Abjuration | close | 1 or more creatures | instantaneous | standard action | Will negates | SR
Barkskin | Druid 2, Ranger 2, Plant domain 2 | Transmutation | touch | living creature touched | 10 minutes/level | standard action | none | SR
Bear’s Endurance | Cleric 2, Druid 2, Ranger 2, Sorcerer 2, Wizard 2, Adept 2 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Mass Bear’s Endurance | Cleric 6, Druid 6, Sorcerer 6, Wizard 6 | Transmutation | close | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Bestow Curse | Cleric 3, Sorcerer 4, Wizard 4, Adept 3 | Necromancy | touch | creature touched | permanent | standard action | Will negates | touch, SR | | | Cursed
Binding | Sorcerer 8, Wizard 8 | Enchantment | close | 1 living creature | special | 1 minute | Will negates | SR
Black Tentacles | Sorcerer 4, Wizard 4 | Conjuration | medium | 20-ft radius | 1 round/level | standard action | none | no SR | 1d6 + 4 bludgeoning: each round grappled
Blade Barrier | Cleric 6, Good domain 6, War domain 6 | Evocation | medium | 20 ft wall/level | 1 minute/level | standard action | Reflex half | SR | 1d6/level (max 15)
Blasphemy | Cleric 7, Evil domain 7 | Evocation | 40 ft | 40-ft radius | instantaneous | standard action | Will negates | SR
Bless | Cleric 1, Paladin 1, Adept 1 | Enchantment | 50 ft | allies within 50 ft | 1 minute/level | standard action | none | SR
Bless Water | Cleric 1, Paladin 1 | Transmutation | touch | flask of water touched | instantaneous | 1 minute | Will negates | SR
Bless Weapon | Paladin 1 | Transmutation | touch | weapon touched | 1 minute/level | standard action | none | no SR
Blight | Druid 4, Sorcerer 5, Wizard 5 | Necromancy | touch | | instantaneous | standard action | Fortitude half | touch, SR | 1d6/level (max 15): plant creature
Blindness/Deafness | Bard 2, Cleric 3, Sorcerer 2, Wizard 2 | Necromancy | medium | 1 living creature | permanent | standard action | Fortitude negates | SR | | | Blinded or Deafened
Blink | Bard 3, Sorcerer 3, Wizard 3 | Transmutation | personal | self | 1 round/level | standard action | none | no SR
Blur | Bard 2, Sorcerer 2, Wizard 2 | Illusion | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Break Enchantment | Bard 4, Cleric 5, Paladin 4, Sorcerer 5, Wizard 5, Adept 5, Luck domain 5 | Abjuration | close | 1 creature/level | instantaneous | 1 minute | special | no SR | | 1d20 + 1/level (max 15) caster level check
Bull’s Strength | Cleric 2, Druid 2, Paladin 2, Sorcerer 2, Wizard 2, Adept 2, Blackguard 2, Strength domain 2 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Mass Bull’s Strength | Cleric 6, Druid 6, Sorcerer 6, Wizard 6 | Transmutation | close | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Burning Hands | Sorcerer 1, Wizard 1, Adept 1, Fire domain 1 | Evocation | 15 ft | 15-ft cone | instantaneous | standard action | Reflex half | SR | 1d4/level (max 5) fire
Call Lightning | Druid 3 | Evocation | medium | 30-ft vertical line | 1 minute/level | 1 round | Reflex half | SR | 1/level (max 10) × 3d6 electricity: one a round; 1/level (max 10) × 3d10 electricity: instead, in a storm
Call Lightning Storm | Druid 5 | Evocation | long | 30-ft vertical line | 1 minute/level | 1 round | Reflex half | SR | 1/level (max 15) × 5d6 electricity: one a round; 1/level (max 15) × 5d10 electricity: instead, in a storm
Calm Animals | Druid 1, Ranger 1, Animal domain 1 | Enchantment | close | animals | 1 minute/level | standard action | Will negates | SR | | 2d4 + 1/level HD
Calm Emotions | Bard 2, Cleric 2, Law domain 2 | Enchantment | medium | 20-ft radius | 1 round/level, concentration | standard action | Will negates | SR
Cat’s Grace | Bard 2, Druid 2, Ranger 2, Sorcerer 2, Wizard 2, Adept 2, Assassin 2 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Mass Cat’s Grace | Bard 6, Druid 6, Sorcerer 6, Wizard 6 | Transmutation | close | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Cause Fear | Bard 1, Cleric 1, Sorcerer 1, Wizard 1, Adept 1, Blackguard 1, Death domain 1 | Necromancy | close | 1 creature, up to 5 HD | 1d4 rounds | standard action | Will partial | SR | | | Frightened
Chain Lightning | Sorcerer 6, Wizard 6, Air domain 6 | Evocation | long | 1 target + 1 target/level (max 21) | instantaneous | standard action | Reflex half | SR | 1d6/level (max 20) electricity: half to secondary targets
Changestaff | Druid 7 | Transmutation | touch | your touched staff | 1 hour/level | 1 round | none | no SR
Chaos Hammer | Chaos domain 4 | Evocation | medium | 20-ft radius | instantaneous | standard action | Will partial | SR | 1d8 per 2 levels (min 1, max 5): lawful; 1d6/level (max 10): instead, lawful outsider | 1d6 rounds slowed | Slowed
Charm Animal | Druid 1, Ranger 1 | Enchantment | close | 1 animal | 1 hour/level | standard action | Will negates | SR | | | Charmed
Charm Monster | Bard 3, Sorcerer 4, Wizard 4 | Enchantment | close | 1 living creature | 1 day/level | standard action | Will negates | SR | | | Charmed
Mass Charm Monster | Bard 6, Sorcerer 8, Wizard 8 | Enchantment | close | 2 HD/level | 1 day/level | standard action | Will negates | SR | | | Charmed
Charm Person | Bard 1, Sorcerer 1, Wizard 1 | Enchantment | close | 1 humanoid | 1 hour/level | standard action | Will negates | SR | | | Charmed
Chill Metal | Druid 2 | Transmutation | close | 1 creature per 2 levels (min 1) | 7 rounds | standard action | Will negates | SR | 2d4 cold: rounds 3 to 5; 1d4 cold: rounds 2 and 6
Chill Touch | Sorcerer 1, Wizard 1 | Necromancy | touch | 1 touch/level | instantaneous | standard action | Fortitude partial | touch, SR | 1d6 negative energy
Circle of Death | Sorcerer 6, Wizard 6 | Necromancy | medium | 40-ft radius | instantaneous | standard action | Fortitude negates | SR | | 1d4/level (max 20) HD | Dead
Clairaudience/Clairvoyance | Bard 3, Sorcerer 3, Wizard 3, Assassin 4, Knowledge domain 3 | Divination | long | magical sensor | 1 minute/level | 10 minutes | none | no SR
Clenched Fist | Sorcerer 8, Wizard 8, Strength domain 8 | Evocation | medium | 10-ft hand | 1 round/level | standard action | none | SR | 1d8 + 11 | | Stunned
Cloak of Chaos | Cleric 8, Chaos domain 8 | Abjuration | 20 ft | 1 creature/level | 1 round/level | standard action | special | SR
Clone | Sorcerer 8, Wizard 8 | Necromancy | 0 | 1 clone | instantaneous | 10 minutes | none | no SR
Cloudkill | Sorcerer 5, Wizard 5 | Conjuration | medium | 20-ft radius | 1 minute/level | standard action | Fortitude partial | no SR | 1d4 Constitution: each round
Color Spray | Sorcerer 1, Wizard 1 | Illusion | 15 ft | 15-ft cone | instantaneous | standard action | Will negates | SR | | 2d4 rounds unconscious: 2 HD or less; 1d4 rounds blinded: 4 HD or less | Stunned
Command | Cleric 1, Adept 1 | Enchantment | close | 1 living creature | 1 round | standard action | Will negates | SR
Command Plants | Druid 4, Ranger 3, Plant domain 4 | Transmutation | close | 2 HD/level | 1 day/level | standard action | Will negates | SR
Command Undead | Sorcerer 2, Wizard 2 | Necromancy | close | 1 undead creature | 1 day/level | standard action | Will negates | SR
Greater Command | Cleric 5 | Enchantment | close | 1 creature/level | 1 round/level | standard action | Will negates | SR
Commune | Cleric 5, Adept 5 | Divination | personal | self | 1 round/level | 10 minutes | none | no SR
Commune with Nature | Druid 5, Ranger 4, Animal domain 5 | Divination | personal | self | instantaneous | 10 minutes | none | no SR
Comprehend Languages | Bard 1, Cleric 1, Sorcerer 1, Wizard 1, Adept 1 | Divination | personal | self | 10 minutes/level | standard action | none | no SR
Cone of Cold | Sorcerer 5, Wizard 5, Water domain 6 | Evocation | 60 ft | 60-ft cone | instantaneous | standard action | Reflex half | SR | 1d6/level (max 15) cold
Confusion | Bard 3, Sorcerer 4, Wizard 4, Trickery domain 4 | Enchantment | medium | 15-ft radius | 1 round/level | standard action | Will negates | SR | | 1d100 behavior: each round | Confused
Lesser Confusion | Bard 1 | Enchantment | close | 1 living creature | 1 round | standard action | Will negates | SR | | | Confused
Consecrate | Cleric 2 | Evocation | close | 20-ft radius | 2 hours/level | standard action | none | no SR
Contact Other Plane | Sorcerer 5, Wizard 5 | Divination | personal | self | concentration | 10 minutes | none | no SR
Contagion | Cleric 3, Druid 3, Sorcerer 4, Wizard 4, Adept 3, Blackguard 3, Destruction domain 3 | Necromancy | touch | living creature touched | instantaneous | standard action | Fortitude negates | touch, SR | | | Diseased
Contingency | Sorcerer 6, Wizard 6 | Evocation | personal | self | 1 day/level, or until discharged | 10 minutes | none | no SR
Continual Flame | Cleric 3, Sorcerer 2, Wizard 2, Adept 3 | Evocation | touch | object touched | permanent | standard action | none | no SR
Control Plants | Druid 8, Plant domain 8 | Transmutation | close | 2 HD/level | 1 minute/level | standard action | Will negates | no SR
Control Undead | Sorcerer 7, Wizard 7 | Necromancy | close | 2 HD/level | 1 minute/level | standard action | Will negates | SR
Control Water | Cleric 4, Druid 4, Sorcerer 6, Wizard 6, Water domain 4 | Transmutation | long | 10 ft square/level | 10 minutes/level | standard action | none | no SR
Control Weather | Cleric 7, Druid 7, Sorcerer 7, Wizard 7, Air domain 7 | Transmutation | 2 miles | 2-mile radius | 4d12 hours | 10 minutes | none | no SR
Control Winds | Druid 5, Air domain 5 | Transmutation | 40 ft/level | 40 ft radius/level | 10 minutes/level | standard action | Fortitude negates | no SR
Create Food and Water | Cleric 3 | Conjuration | close | 3 people fed/level | 24 hours | 10 minutes | none | no SR
Create Greater Undead | Cleric 8, Sorcerer 8, Wizard 8, Death domain 8 | Necromancy | close | 1 corpse | instantaneous | 1 hour | none | no SR
Create Undead | Cleric 6, Sorcerer 6, Wizard 6, Death domain 6, Evil domain 6 | Necromancy | close | 1 corpse | instantaneous | 1 hour | none | no SR
Create Water | Cleric 0, Druid 0, Paladin 1, Adept 0 | Conjuration | close | 2 gallons/level | instantaneous | standard action | none | no SR
Creeping Doom | Druid 7 | Conjuration | close | 1 swarm per 2 levels (min 1) | 1 minute/level | 1 round | none | no SR
Crushing Despair | Bard 3, Sorcerer 4, Wizard 4 | Enchantment | 30 ft | 30-ft cone | 1 minute/level | standard action | Will negates | SR
Crushing Hand | Sorcerer 9, Wizard 9, Strength domain 9 | Evocation | medium | 10-ft hand | 1 round/level | standard action | none | SR | 2d6 + 12: each round grappled
Cure Critical Wounds | Bard 4, Cleric 4, Druid 5, Adept 4, Blackguard 4, Healing domain 4 | Conjuration | touch | creature touched | instantaneous | standard action | Will half | harmless, SR | | 4d8 + 1/level (max 20) healing
Mass Cure Critical Wounds | Cleric 8, Druid 9, Healing domain 8 | Conjuration | close | 1 creature/level | instantaneous | standard action | Will half | harmless, SR | | 4d8 + 1/level (max 40) healing
Cure Light Wounds | Bard 1, Cleric 1, Druid 1, Paladin 1, Ranger 2, Adept 1, Blackguard 1, Healing domain 1 | Conjuration | touch | creature touched | instantaneous | standard action | Will half | harmless, SR | | 1d8 + 1/level (max 5) healing
Mass Cure Light Wounds | Bard 5, Cleric 5, Druid 6, Healing domain 5 | Conjuration | close | 1 creature/level | instantaneous | standard action | Will half | harmless, SR | | 1d8 + 1/level (max 25) healing
Cure Minor Wounds | Cleric 0, Druid 0, Adept 0 | Conjuration | touch | creature touched | instantaneous | standard action | Will half | harmless, SR | | 1 healing
Cure Moderate Wounds | Bard 2, Cleric 2, Druid 3, Paladin 3, Ranger 3, Adept 2, Blackguard 2, Healing domain 2 | Conjuration | touch | creature touched | instantaneous | standard action | Will half | harmless, SR | | 2d8 + 1/level (max 10) healing
Mass Cure Moderate Wounds | Bard 6, Cleric 6, Druid 7 | Conjuration | close | 1 creature/level | instantaneous | standard action | Will half | harmless, SR | | 2d8 + 1/level (max 30) healing
Cure Serious Wounds | Bard 3, Cleric 3, Druid 4, Paladin 4, Ranger 4, Adept 3, Blackguard 3, Healing domain 3 | Conjuration | touch | creature touched | instantaneous | standard action | Will half | harmless, SR | | 3d8 + 1/level (max 15) healing
Mass Cure Serious Wounds | Cleric 7, Druid 8 | Conjuration | close | 1 creature/level | instantaneous | standard action | Will half | harmless, SR | | 3d8 + 1/level (max 35) healing
Curse Water | Cleric 1 | Necromancy | touch | flask of water touched | instantaneous | 1 minute | Will negates | SR
Dancing Lights | Bard 0, Sorcerer 0, Wizard 0 | Evocation | medium | up to 4 lights | 1 minute | standard action | none | no SR
Darkness | Bard 2, Cleric 2, Sorcerer 2, Wizard 2, Adept 2, Assassin 2, Blackguard 2 | Evocation | touch | object touched | 10 minutes/level | standard action | none | no SR
Darkvision | Ranger 3, Sorcerer 2, Wizard 2 | Transmutation | touch | creature touched | 1 hour/level | standard action | Will negates | harmless, SR
Daylight | Bard 3, Cleric 3, Druid 3, Paladin 3, Sorcerer 3, Wizard 3, Adept 3 | Evocation | touch | object touched | 10 minutes/level | standard action | none | no SR
Daze | Bard 0, Sorcerer 0, Wizard 0 | Enchantment | close | 1 humanoid, up to 4 HD | 1 round | standard action | Will negates | SR | | | Dazed
Daze Monster | Bard 2, Sorcerer 2, Wizard 2 | Enchantment | medium | 1 creature, up to 6 HD | 1 round | standard action | Will negates | SR | | | Dazed
Death Knell | Cleric 2, Blackguard 2, Death domain 2 | Necromancy | touch | living creature touched | instantaneous | standard action | Will negates | touch, SR | | 1d8 temporary hp | Dead
Death Ward | Cleric 4, Druid 5, Paladin 4, Death domain 4 | Necromancy | touch | living creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Deathwatch | Cleric 1 | Necromancy | 30 ft | 30-ft cone | 10 minutes/level | standard action | none | no SR
Deep Slumber | Bard 3, Sorcerer 3, Wizard 3, Assassin 3 | Enchantment | close | 10-ft radius | 1 minute/level | 1 round | Will negates | SR | | 10 HD | Asleep
Deeper Darkness | Cleric 3, Adept 3, Assassin 3, Blackguard 3 | Evocation | touch | object touched | 1 day/level | standard action | none | no SR
Delay Poison | Bard 2, Cleric 2, Druid 2, Paladin 2, Ranger 1, Adept 2 | Conjuration | touch | creature touched | 1 hour/level | standard action | Fortitude negates | harmless, SR
Delayed Blast Fireball | Sorcerer 7, Wizard 7 | Evocation | long | 20-ft radius | up to 5 rounds | standard action | Reflex half | SR | 1d6/level (max 20) fire
Demand | Sorcerer 8, Wizard 8 | Enchantment | special | 1 creature | 1 round | 10 minutes | Will partial | SR
Desecrate | Cleric 2, Evil domain 2 | Evocation | close | 20-ft radius | 2 hours/level | standard action | none | SR
Destruction | Cleric 7, Death domain 7 | Necromancy | close | 1 creature | instantaneous | standard action | Fortitude partial | SR | 10d6: if saved | | Dead
Detect Animals or Plants | Druid 1, Ranger 1 | Divination | long | 400 ft cone + 40 ft cone/level | 10 minutes/level, concentration | standard action | none | no SR
Detect Chaos | Cleric 1, Adept 1 | Divination | 60 ft | 60-ft cone | 10 minutes/level, concentration | standard action | none | no SR
Detect Evil | Cleric 1, Adept 1 | Divination | 60 ft | 60-ft cone | 10 minutes/level, concentration | standard action | none | no SR
Detect Good | Cleric 1, Adept 1 | Divination | 60 ft | 60-ft cone | 10 minutes/level, concentration | standard action | none | no SR
Detect Law | Cleric 1, Adept 1 | Divination | 60 ft | 60-ft cone | 10 minutes/level, concentration | standard action | none | no SR
Detect Magic | Bard 0, Cleric 0, Druid 0, Sorcerer 0, Wizard 0, Adept 0 | Divination | 60 ft | 60-ft cone | 1 minute/level, concentration | standard action | none | no SR
Detect Poison | Cleric 0, Druid 0, Paladin 1, Ranger 1, Sorcerer 0, Wizard 0, Assassin 1 | Divination | close | 1 target or 5-ft cube | instantaneous | standard action | none | no SR
Detect Scrying | Bard 4, Sorcerer 4, Wizard 4 | Divination | 40 ft | 40-ft radius | 24 hours | standard action | none | no SR
Detect Secret Doors | Bard 1, Sorcerer 1, Wizard 1, Knowledge domain 1 | Divination | 60 ft | 60-ft cone | 1 minute/level, concentration | standard action | none | no SR
Detect Snares and Pits | Druid 1, Ranger 1 | Divination | 60 ft | 60-ft cone | 10 minutes/level, concentration | standard action | none | no SR
Detect Thoughts | Bard 2, Sorcerer 2, Wizard 2, Knowledge domain 2 | Divination | 60 ft | 60-ft cone | 1 minute/level, concentration | standard action | Will negates | no SR
Detect Undead | Cleric 1, Paladin 1, Sorcerer 1, Wizard 1 | Divination | 60 ft | 60-ft cone | 1 minute/level, concentration | standard action | none | no SR
Dictum | Cleric 7, Law domain 7 | Evocation | 40 ft | 40-ft radius | instantaneous | standard action | Will negates | SR
Dimension Door | Bard 4, Sorcerer 4, Wizard 4, Assassin 4, Travel domain 4 | Conjuration | long | you and touched objects | instantaneous | standard action | none
Dimensional Anchor | Cleric 4, Sorcerer 4, Wizard 4 | Abjuration | medium | ray | 1 minute/level | standard action | none | ranged touch, SR
Dimensional Lock | Cleric 8, Sorcerer 8, Wizard 8 | Abjuration | medium | 20-ft radius | 1 day/level | standard action | none | SR
Diminish Plants | Druid 3, Ranger 3 | Transmutation | special | special | instantaneous | standard action | none | no SR
Discern Lies | Cleric 4, Paladin 3 | Divination | close | 1 creature/level | 1 round/level, concentration | standard action | Will negates | no SR
Discern Location | Cleric 8, Sorcerer 8, Wizard 8, Knowledge domain 8 | Divination | unlimited | 1 creature or object | instantaneous | 10 minutes | none | no SR
Disguise Self | Bard 1, Sorcerer 1, Wizard 1, Assassin 1, Trickery domain 1 | Illusion | personal | self | 10 minutes/level | standard action | none | no SR
Disintegrate | Sorcerer 6, Wizard 6, Destruction domain 7 | Transmutation | medium | ray | instantaneous | standard action | Fortitude partial | ranged touch, SR | 2d6/level (max 40); 5d6: instead, if saved
Dismissal | Cleric 4, Sorcerer 5, Wizard 5 | Abjuration | close | 1 extraplanar creature | instantaneous | standard action | Will negates | SR
Dispel Chaos | Cleric 5, Paladin 4, Law domain 5 | Abjuration | touch | you and one touched | 1 round/level, or until discharged | standard action | special | touch
Dispel Evil | Cleric 5, Paladin 4, Good domain 5 | Abjuration | touch | you and one touched | 1 round/level, or until discharged | standard action | special | touch
Dispel Good | Cleric 5, Evil domain 5 | Abjuration | touch | you and one touched | 1 round/level, or until discharged | standard action | special | touch
Dispel Law | Cleric 5, Chaos domain 5 | Abjuration | touch | you and one touched | 1 round/level, or until discharged | standard action | special | touch
Dispel Magic | Bard 3, Cleric 3, Druid 4, Paladin 3, Sorcerer 3, Wizard 3, Magic domain 3 | Abjuration | medium | 1 target or 20-ft radius | instantaneous | standard action | none | no SR | | 1d20 + 1/level (max 10) dispel check
Greater Dispel Magic | Bard 5, Cleric 6, Druid 6, Sorcerer 6, Wizard 6 | Abjuration | medium | 1 target or 20-ft radius | instantaneous | standard action | none | no SR | | 1d20 + 1/level (max 20) dispel check
Displacement | Bard 3, Sorcerer 3, Wizard 3 | Illusion | touch | creature touched | 1 round/level | standard action | Will negates | harmless, SR
Disrupt Undead | Sorcerer 0, Wizard 0 | Necromancy | close | ray | instantaneous | standard action | none | ranged touch, SR | 1d6 positive energy: undead
Disrupting Weapon | Cleric 5 | Transmutation | touch | 1 melee weapon | 1 round/level | standard action | Will negates | harmless, SR
Divination | Cleric 4, Knowledge domain 4 | Divination | personal | self | instantaneous | 10 minutes | none | no SR
Divine Favor | Cleric 1, Paladin 1 | Evocation | personal | self | 1 minute | standard action | none | no SR
Divine Power | Cleric 4, War domain 4 | Evocation | personal | self | 1 round/level | standard action | none | no SR | | 1/level temporary hp
Dominate Animal | Druid 3, Animal domain 3 | Enchantment | close | 1 animal | 1 round/level | 1 round | Will negates | SR | | | Dominated
Dominate Monster | Sorcerer 9, Wizard 9 | Enchantment | close | 1 creature | 1 day/level | 1 round | Will negates | SR | | | Dominated
Dominate Person | Bard 4, Sorcerer 5, Wizard 5 | Enchantment | close | 1 humanoid | 1 day/level | 1 round | Will negates | SR | | | Dominated
Doom | Cleric 1, Blackguard 1 | Necromancy | medium | 1 living creature | 1 minute/level | standard action | Will negates | SR | | | Shaken
Dream | Bard 5, Sorcerer 5, Wizard 5 | Illusion | unlimited | 1 living creature touched | special | 1 minute | none | SR
Eagle’s Splendor | Bard 2, Cleric 2, Paladin 2, Sorcerer 2, Wizard 2, Blackguard 2 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Mass Eagle’s Splendor | Bard 6, Cleric 6, Sorcerer 6, Wizard 6 | Transmutation | close | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Earthquake | Cleric 8, Druid 8, Destruction domain 8, Earth domain 7 | Evocation | long | 80-ft radius | 1 round | standard action | special | no SR | 8d6 bludgeoning: collapse
Elemental Swarm | Druid 9, Air domain 9, Earth domain 9, Fire domain 9, Water domain 9 | Conjuration | medium | 2 or more creatures | 10 minutes/level | 10 minutes | none | no SR
Endure Elements | Cleric 1, Druid 1, Paladin 1, Ranger 1, Sorcerer 1, Wizard 1, Adept 1, Sun domain 1 | Abjuration | touch | creature touched | 24 hours | standard action | Will negates | harmless, SR
Energy Drain | Cleric 9, Sorcerer 9, Wizard 9 | Necromancy | close | ray of negative energy | instantaneous | standard action | Fortitude partial | ranged touch, SR | | 2d4 negative levels
Enervation | Sorcerer 4, Wizard 4 | Necromancy | close | ray of negative energy | instantaneous | standard action | none | ranged touch, SR | | 1d4 negative levels
Enlarge Person | Sorcerer 1, Wizard 1, Strength domain 1 | Transmutation | close | 1 humanoid | 1 minute/level | 1 round | Fortitude negates | SR
Mass Enlarge Person | Sorcerer 4, Wizard 4 | Transmutation | close | 1 creature/level | 1 minute/level | 1 round | Fortitude negates | SR
Entangle | Druid 1, Ranger 1, Plant domain 1 | Transmutation | long | 40-ft radius | 1 minute/level | standard action | Reflex partial | no SR | | | Entangled
Enthrall | Bard 2, Cleric 2 | Enchantment | medium | any number of creatures | up to 1 hour | 1 round | Will negates | SR
Entropic Shield | Cleric 1, Luck domain 1 | Abjuration | personal | self | 1 minute/level | standard action | none | no SR
Erase | Bard 1, Sorcerer 1, Wizard 1 | Transmutation | close | 1 scroll or 2 pages | instantaneous | standard action | special | no SR | | 1d20 + 1/level caster level check: magic writing
Ethereal Jaunt | Cleric 7, Sorcerer 7, Wizard 7 | Transmutation | personal | self | 1 round/level | standard action | none | no SR
Etherealness | Cleric 9, Sorcerer 9, Wizard 9 | Transmutation | touch | 1 creature + 1 creature per 3 levels | 1 minute/level | standard action
Expeditious Retreat | Bard 1, Sorcerer 1, Wizard 1 | Transmutation | personal | self | 1 minute/level | standard action | none | no SR
Explosive Runes | Sorcerer 3, Wizard 3 | Abjuration | touch | 1 touched object | until discharged | standard action | special | SR | 6d6 force
Eyebite | Bard 6, Sorcerer 6, Wizard 6 | Necromancy | close | 1 living creature | 1 round per 3 levels (min 1) | standard action | Fortitude negates | SR | | | Sickened
Fabricate | Sorcerer 5, Wizard 5 | Transmutation | close | 10 cu ft/level | instantaneous | special | none | no SR
Faerie Fire | Druid 1 | Evocation | long | 5-ft radius | 1 minute/level | standard action | none | SR
False Life | Sorcerer 2, Wizard 2, Assassin 3 | Necromancy | personal | self | 1 hour/level, or until discharged | standard action | none | no SR | | 1d10 + 1/level (max 10) temporary hp
False Vision | Bard 5, Sorcerer 5, Wizard 5, Trickery domain 5 | Illusion | touch | 40-ft radius | 1 hour/level | standard action | none | no SR
Fear | Bard 3, Sorcerer 4, Wizard 4 | Necromancy | 30 ft | 30-ft cone | 1 round/level | standard action | Will partial | SR | | | Panicked
Feather Fall | Bard 1, Sorcerer 1, Wizard 1, Assassin 1 | Transmutation | close | 1 creature/level | 1 round/level, or until landing | free action | Will negates | harmless, SR
Feeblemind | Sorcerer 5, Wizard 5 | Enchantment | medium | 1 creature | instantaneous | standard action | Will negates | SR | | | Feebleminded
Find Traps | Cleric 2 | Divination | personal | self | 1 minute/level | standard action | none | no SR
Find the Path | Bard 6, Cleric 6, Druid 6, Knowledge domain 6, Travel domain 6 | Divination | touch | you or creature touched | 10 minutes/level | 3 rounds | none
Finger of Death | Druid 8, Sorcerer 7, Wizard 7 | Necromancy | close | 1 living creature | instantaneous | standard action | Fortitude partial | SR | 3d6 + 1/level (max 25): if saved | | Dead
Fire Seeds | Druid 6, Fire domain 6, Sun domain 6 | Conjuration | touch | 4 acorns or 8 berries | 10 minutes/level, or until discharged | standard action | Reflex half | ranged touch, no SR | 1d6/level (max 20) fire: shared among acorns; 8 × 1d8 + 1/level fire: instead, berries
Fire Shield | Sorcerer 4, Wizard 4, Fire domain 5, Sun domain 4 | Evocation | personal | self | 1 round/level | standard action | none | no SR | 1d6 + 1/level (max 15) fire or cold: to attacker
Fire Storm | Cleric 8, Druid 7, Fire domain 7 | Evocation | medium | 2 × 10-ft cube/level | instantaneous | 1 round | Reflex half | SR | 1d6/level (max 20) fire
Fire Trap | Druid 2, Sorcerer 4, Wizard 4 | Abjuration | touch | object touched | until discharged | 10 minutes | Reflex half | SR | 1d4 + 1/level (max 20) fire
Fireball | Sorcerer 3, Wizard 3 | Evocation | long | 20-ft radius | instantaneous | standard action | Reflex half | SR | 1d6/level (max 10) fire
Flame Arrow | Sorcerer 3, Wizard 3 | Transmutation | close | 50 projectiles | 10 minutes/level | standard action | none | no SR | 1d6 fire: extra, each hit
Flame Blade | Druid 2 | Evocation | 0 | sword-like beam | 1 minute/level | standard action | none | touch, SR | 1d8 + 1 per 2 levels (max 10) fire
Flame Strike | Cleric 5, Druid 4, Sun domain 5, War domain 5 | Evocation | medium | 10-ft radius | instantaneous | standard action | Reflex half | SR | 1d6/level (max 15) fire and divine
Flaming Sphere | Druid 2, Sorcerer 2, Wizard 2 | Evocation | medium | 5-ft diameter | 1 round/level | standard action | Reflex negates | SR | 2d6 fire
Flare | Bard 0, Druid 0, Sorcerer 0, Wizard 0 | Evocation | close | burst of light | instantaneous | standard action | Fortitude negates | SR | | | Dazzled
Flesh to Stone | Sorcerer 6, Wizard 6 | Transmutation | medium | 1 creature | instantaneous | standard action | Fortitude negates | SR | | | Petrified
Floating Disk | Sorcerer 1, Wizard 1 | Evocation | close | 3-ft diameter | 1 hour/level | standard action | none | no SR
Fly | Sorcerer 3, Wizard 3, Travel domain 3 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Fog Cloud | Druid 2, Sorcerer 2, Wizard 2, Water domain 2 | Conjuration | medium | 20-ft radius | 10 minutes/level | standard action | none | no SR
Forbiddance | Cleric 6 | Abjuration | medium | 1 × 60-ft cube/level | permanent | 6 rounds | special | SR | 6d6: one axis differs; 12d6: instead, both axes differ
Forcecage | Sorcerer 7, Wizard 7 | Evocation | close | 20-ft or 10-ft cube | 2 hours/level | standard action | none | no SR
Forceful Hand | Sorcerer 6, Wizard 6 | Evocation | medium | 10-ft hand | 1 round/level | standard action | none | SR
Foresight | Druid 9, Sorcerer 9, Wizard 9, Knowledge domain 9 | Divination | touch | special | 10 minutes/level | standard action | none
Fox’s Cunning | Bard 2, Sorcerer 2, Wizard 2, Assassin 2 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Mass Fox’s Cunning | Bard 6, Sorcerer 6, Wizard 6 | Transmutation | close | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Freedom | Sorcerer 9, Wizard 9 | Abjuration | close | 1 creature | instantaneous | standard action | Will negates | harmless, SR
Freedom of Movement | Bard 4, Cleric 4, Druid 4, Ranger 4, Assassin 4, Blackguard 4, Luck domain 4 | Abjuration | touch | you or creature touched | 10 minutes/level | standard action | Will negates | harmless, SR
Freezing Sphere | Sorcerer 6, Wizard 6 | Evocation | long | 10-ft radius | instantaneous | standard action | Reflex half | SR | 1d6/level (max 15) cold
Gaseous Form | Bard 3, Sorcerer 3, Wizard 3, Air domain 3 | Transmutation | touch | willing creature touched | 2 minutes/level | standard action | none | no SR
Gate | Cleric 9, Sorcerer 9, Wizard 9 | Conjuration | medium | special | special | standard action | none | no SR
Lesser Geas | Bard 3, Sorcerer 4, Wizard 4 | Enchantment | close | 1 creature, up to 7 HD | 1 day/level, or until discharged | 1 round | Will negates | SR
Geas/Quest | Bard 6, Cleric 6, Sorcerer 6, Wizard 6 | Enchantment | close | 1 living creature | 1 day/level, or until discharged | 10 minutes | none | SR | 3d6: each day disobeyed
Gentle Repose | Cleric 2, Sorcerer 3, Wizard 3 | Necromancy | touch | corpse touched | 1 day/level | standard action | Will negates | SR
Ghost Sound | Bard 0, Sorcerer 0, Wizard 0, Adept 0, Assassin 1 | Illusion | close | illusory sounds | 1 round/level | standard action | Will disbelief | no SR
Ghoul Touch | Sorcerer 2, Wizard 2 | Necromancy | touch | living humanoid touched | 1d6+2 rounds | standard action | Fortitude negates | touch, SR | | | Paralyzed
Giant Vermin | Cleric 4, Druid 4 | Transmutation | close | up to 3 vermin | 1 minute/level | standard action | none | SR
Glibness | Bard 3, Assassin 4 | Transmutation | personal | self | 10 minutes/level | standard action | none | no SR
Glitterdust | Bard 2, Sorcerer 2, Wizard 2 | Conjuration | medium | 10-ft radius | 1 round/level | standard action | Will negates | no SR | | | Blinded
Globe of Invulnerability | Sorcerer 6, Wizard 6 | Abjuration | 10 ft | 10-ft radius | 1 round/level | standard action | none | no SR
Lesser Globe of Invulnerability | Sorcerer 4, Wizard 4 | Abjuration | 10 ft | 10-ft radius | 1 round/level | standard action | none | no SR
Glyph of Warding | Cleric 3 | Abjuration | touch | 5 sq ft/level | until discharged | 10 minutes | special | | 1d8 per 2 levels (min 1, max 5): blast glyph
Greater Glyph of Warding | Cleric 6 | Abjuration | touch | 5 sq ft/level | until discharged | 10 minutes | special | | 1d8 per 2 levels (min 1, max 10): blast glyph
Good Hope | Bard 3 | Enchantment | medium | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Goodberry | Druid 1 | Transmutation | touch | 2d4 fresh berries touched | 1 day/level | standard action | none | SR | | 2d4 berries
Grasping Hand | Sorcerer 7, Wizard 7, Strength domain 7 | Evocation | medium | 10-ft hand | 1 round/level | standard action | none | SR
Grease | Bard 1, Sorcerer 1, Wizard 1 | Conjuration | close | 1 object or 10-ft square | 1 round/level | standard action | special | no SR | | | Prone
Guards and Wards | Sorcerer 6, Wizard 6 | Abjuration | special | 200 sq ft/level | 2 hours/level | 30 minutes | special
Guidance | Cleric 0, Druid 0, Adept 0 | Divination | touch | creature touched | 1 minute or until discharged | standard action | Will negates | harmless, SR
Gust of Wind | Druid 2, Sorcerer 2, Wizard 2 | Evocation | 60 ft | 60-ft line | 1 round | standard action | Fortitude negates | SR
Hallow | Cleric 5, Druid 5 | Evocation | touch | 40-ft radius | instantaneous | 24 hours | special
Hallucinatory Terrain | Bard 4, Sorcerer 4, Wizard 4 | Illusion | long | 1 × 30-ft cube/level | 2 hours/level | 10 minutes | Will disbelief | no SR
Halt Undead | Sorcerer 3, Wizard 3 | Necromancy | medium | up to 3 undead creatures | 1 round/level | standard action | Will negates | SR | | | Held
Harm | Cleric 6, Destruction domain 6 | Necromancy | touch | creature touched | instantaneous | standard action | Will half | touch, SR | 10/level (max 150) negative energy
Haste | Bard 3, Sorcerer 3, Wizard 3 | Transmutation | close | 1 creature/level | 1 round/level | standard action | Fortitude negates | harmless, SR
Heal | Cleric 6, Druid 7, Adept 5, Healing domain 6 | Conjuration | touch | creature touched | instantaneous | standard action | Will negates | harmless, SR | | 10/level (max 150) healing
Heal Mount | Paladin 3 | Conjuration | touch | your mount touched | instantaneous | standard action | Will negates | harmless, SR | | 10/level (max 150) healing
Mass Heal | Cleric 9, Healing domain 9 | Conjuration | close | 1 or more creatures | instantaneous | standard action | Will negates | harmless, SR | | 10/level (max 250) healing
Heat Metal | Druid 2, Sun domain 2 | Transmutation | close | 1 creature per 2 levels (min 1) | 7 rounds | standard action | Will negates | SR | 2d4 fire: rounds 3 to 5; 1d4 fire: rounds 2 and 6
Helping Hand | Cleric 3 | Evocation | 5 miles | ghostly hand | 1 hour/level | standard action | none | no SR
Heroes’ Feast | Bard 6, Cleric 6 | Conjuration | close | 1 creature/level | 1 hour + 12 hours | 10 minutes | none | no SR | | 1d8 + 1 per 2 levels (max 10) temporary hp
Heroism | Bard 2, Sorcerer 3, Wizard 3 | Enchantment | touch | creature touched | 10 minutes/level | standard action | Will negates | harmless, SR
Greater Heroism | Bard 5, Sorcerer 6, Wizard 6 | Enchantment | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR | | 1/level (max 20) temporary hp
Hide From Animals | Druid 1, Ranger 1 | Abjuration | touch | 1 creature/level | 10 minutes/level | standard action | Will negates | harmless, SR
Hide From Undead | Cleric 1 | Abjuration | touch | 1 creature/level | 10 minutes/level | standard action | Will negates | harmless, SR
Hideous Laughter | Bard 1, Sorcerer 2, Wizard 2 | Enchantment | close | 1 creature | 1 round/level | standard action | Will negates | SR | | | Prone
Hold Animal | Druid 2, Ranger 2, Animal domain 2 | Enchantment | medium | 1 animal | 1 round/level | standard action | Will negates | SR | | | Paralyzed
Hold Monster | Bard 4, Sorcerer 5, Wizard 5, Law domain 6 | Enchantment | medium | 1 living creature | 1 round/level | standard action | Will negates | SR | | | Paralyzed
Mass Hold Monster | Sorcerer 9, Wizard 9 | Enchantment | medium | 1 or more creatures | 1 round/level | standard action | Will negates | SR | | | Paralyzed
Hold Person | Bard 2, Cleric 2, Sorcerer 3, Wizard 3 | Enchantment | medium | 1 humanoid | 1 round/level | standard action | Will negates | SR | | | Paralyzed
Mass Hold Person | Sorcerer 7, Wizard 7 | Enchantment | medium | 1 or more humanoids | 1 round/level | standard action | Will negates | SR | | | Paralyzed
Hold Portal | Sorcerer 1, Wizard 1 | Abjuration | medium | 20 sq ft/level | 1 minute/level | standard action | none | no SR
Holy Aura | Cleric 8, Good domain 8 | Abjuration | 20 ft | 1 creature/level | 1 round/level | standard action | special | SR
Holy Smite | Good domain 4 | Evocation | medium | 20-ft radius | instantaneous | standard action | Will partial | SR | 1d8 per 2 levels (min 1, max 5): evil; 1d6/level (max 10): instead, evil outsider | | Blinded
Holy Sword | Paladin 4 | Evocation | touch | melee weapon touched | 1 round/level | standard action | none | no SR | 2d6: extra, evil foe
Holy Word | Cleric 7, Good domain 7 | Evocation | 40 ft | 40-ft radius | instantaneous | standard action | Will negates | SR
Horrid Wilting | Sorcerer 8, Wizard 8, Water domain 8 | Necromancy | long | living creatures | instantaneous | standard action | Fortitude half | SR | 1d6/level (max 20)
Hypnotic Pattern | Bard 2, Sorcerer 2, Wizard 2 | Illusion | medium | 10-ft radius | concentration + 2 rounds | standard action | Will negates | SR | | 2d4 + 1/level (max 10) HD | Fascinated
Hypnotism | Bard 1, Sorcerer 1, Wizard 1 | Enchantment | close | several living creatures | 2d4 rounds | 1 round | Will negates | SR | | 2d4 HD | Fascinated
Ice Storm | Druid 4, Sorcerer 4, Wizard 4, Water domain 5 | Evocation | long | 20-ft radius | 1 round | standard action | none | SR | 3d6 bludgeoning; 2d6 cold
Identify | Bard 1, Sorcerer 1, Wizard 1, Magic domain 2 | Divination | touch | 1 touched object | instantaneous | 1 hour | none | no SR
Illusory Script | Bard 3, Sorcerer 3, Wizard 3, Assassin 2 | Illusion | touch | 1 touched object | 1 day/level | 1 minute | Will negates | SR
Illusory Wall | Sorcerer 4, Wizard 4 | Illusion | close | 10 × 10 ft wall | permanent | standard action | Will disbelief | no SR
Imbue with Spell Ability | Cleric 4, Magic domain 4 | Evocation | touch | creature touched | until discharged | 10 minutes | Will negates | harmless, SR
Implosion | Cleric 9, Destruction domain 9 | Evocation | close | 1 creature a round | 4 rounds, concentration | standard action | Fortitude negates | SR | | | Dead
Imprisonment | Sorcerer 9, Wizard 9 | Abjuration | touch | creature touched | instantaneous | standard action | Will negates | touch, SR
Incendiary Cloud | Sorcerer 8, Wizard 8, Fire domain 8 | Conjuration | medium | 20-ft radius | 1 round/level | standard action | Reflex half | no SR | 4d6 fire: each round
Inflict Critical Wounds | Cleric 4, Blackguard 4, Destruction domain 4 | Necromancy | touch | creature touched | instantaneous | standard action | Will half | touch, SR | 4d8 + 1/level (max 20) negative energy
Mass Inflict Critical Wounds | Cleric 8 | Necromancy | close | 1 creature/level | instantaneous | standard action | Will half | SR | 4d8 + 1/level (max 40) negative energy
Inflict Light Wounds | Cleric 1, Blackguard 1, Destruction domain 1 | Necromancy | touch | creature touched | instantaneous | standard action | Will half | touch, SR | 1d8 + 1/level (max 5) negative energy
Mass Inflict Light Wounds | Cleric 5, Destruction domain 5 | Necromancy | close | 1 creature/level | instantaneous | standard action | Will half | SR | 1d8 + 1/level (max 25) negative energy
Inflict Minor Wounds | Cleric 0 | Necromancy | touch | creature touched | instantaneous | standard action | Will negates | touch, SR | 1 negative energy
Inflict Moderate Wounds | Cleric 2, Blackguard 2 | Necromancy | touch | creature touched | instantaneous | standard action | Will half | touch, SR | 2d8 + 1/level (max 10) negative energy
Mass Inflict Moderate Wounds | Cleric 6 | Necromancy | close | 1 creature/level | instantaneous | standard action | Will half | SR | 2d8 + 1/level (max 30) negative energy
Inflict Serious Wounds | Cleric 3, Blackguard 3 | Necromancy | touch | creature touched | instantaneous | standard action | Will half | touch, SR | 3d8 + 1/level (max 15) negative energy
Mass Inflict Serious Wounds | Cleric 7 | Necromancy | close | 1 creature/level | instantaneous | standard action | Will half | SR | 3d8 + 1/level (max 35) negative energy
Insanity | Sorcerer 7, Wizard 7 | Enchantment | medium | 1 living creature | instantaneous | standard action | Will negates | SR | | | Confused
Insect Plague | Cleric 5, Druid 5 | Conjuration | long | 1 swarm per 3 levels (min 1) | 1 minute/level | 1 round | none | no SR
Instant Summons | Sorcerer 7, Wizard 7 | Conjuration | special | 1 object | until discharged | standard action | none | no SR
Interposing Hand | Sorcerer 5, Wizard 5 | Evocation | medium | 10-ft hand | 1 round/level | standard action | none | SR
Invisibility | Bard 2, Sorcerer 2, Wizard 2, Adept 2, Assassin 2, Trickery domain 2 | Illusion | touch | 1 creature or object | 1 minute/level | standard action | Will negates | harmless, SR
Invisibility Purge | Cleric 3 | Evocation | personal | self | 1 minute/level | standard action | none | no SR
Invisibility Sphere | Bard 3, Sorcerer 3, Wizard 3 | Illusion | touch | 10-ft radius | 1 minute/level | standard action | Will negates | harmless, SR
Greater Invisibility | Bard 4, Sorcerer 4, Wizard 4, Assassin 4 | Illusion | touch | you or creature touched | 1 round/level | standard action | Will negates | harmless, SR
Mass Invisibility | Sorcerer 7, Wizard 7 | Illusion | long | any number of creatures | 1 minute/level | standard action | Will negates | harmless, SR
Iron Body | Sorcerer 8, Wizard 8, Earth domain 8 | Transmutation | personal | self | 1 minute/level | standard action | none | no SR
Ironwood | Druid 6 | Transmutation | 0 | 5 lb/level | 1 day/level | 1 minute a lb | none | no SR
Irresistible Dance | Bard 6, Sorcerer 8, Wizard 8 | Enchantment | touch | living creature touched | 1d4+1 rounds | standard action | none | touch, SR
Jump | Druid 1, Ranger 1, Sorcerer 1, Wizard 1, Assassin 1 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Keen Edge | Sorcerer 3, Wizard 3 | Transmutation | close | 1 weapon or 50 projectiles | 10 minutes/level | standard action | Will negates | harmless, SR
Knock | Sorcerer 2, Wizard 2 | Transmutation | medium | 10 sq ft/level | instantaneous | standard action | none | no SR
Know Direction | Bard 0, Druid 0 | Divination | personal | self | instantaneous | standard action | none | no SR
Legend Lore | Bard 4, Sorcerer 6, Wizard 6, Knowledge domain 7 | Divination | personal | self | special | special | none | no SR
Levitate | Sorcerer 2, Wizard 2 | Transmutation | close | 1 creature or object | 1 minute/level | standard action | none | no SR
Light | Bard 0, Cleric 0, Druid 0, Sorcerer 0, Wizard 0, Adept 0 | Evocation | touch | object touched | 10 minutes/level | standard action | none | no SR
Lightning Bolt | Sorcerer 3, Wizard 3, Adept 3 | Evocation | 120 ft | 120-ft line | instantaneous | standard action | Reflex half | SR | 1d6/level (max 10) electricity
Limited Wish | Sorcerer 7, Wizard 7 | Universal | special | special | special | standard action | none | SR
Liveoak | Druid 6 | Transmutation | touch | tree touched | 1 day/level | 10 minutes | none | no SR
Locate Creature | Bard 4, Sorcerer 4, Wizard 4, Assassin 4 | Divination | long | 400 ft radius + 40 ft radius/level | 10 minutes/level | standard action | none | no SR
Locate Object | Bard 2, Cleric 3, Sorcerer 2, Wizard 2, Travel domain 2 | Divination | long | 400 ft radius + 40 ft radius/level | 1 minute/level | standard action | none | no SR
Longstrider | Druid 1, Ranger 1, Travel domain 1 | Transmutation | personal | self | 1 hour/level | standard action | none | no SR
Lullaby | Bard 0 | Enchantment | medium | 10-ft radius | 1 round/level, after concentration | standard action | Will negates | SR
Mage Armor | Sorcerer 1, Wizard 1 | Conjuration | touch | creature touched | 1 hour/level | standard action | Will negates | harmless, no SR
Mage Hand | Bard 0, Sorcerer 0, Wizard 0 | Transmutation | close | 1 object, up to 5 lb | concentration | standard action | none | no SR
Mage’s Disjunction | Sorcerer 9, Wizard 9, Magic domain 9 | Abjuration | close | 40-ft radius | instantaneous | standard action | Will negates | no SR
Mage’s Faithful Hound | Sorcerer 5, Wizard 5 | Conjuration | close | phantom watchdog | 1 hour/level, or until discharged | standard action | none | no SR | 2d6 + 3 piercing
Mage’s Lucubration | Wizard 6 | Transmutation | personal | self | instantaneous | standard action | none | no SR
Mage’s Magnificent Mansion | Sorcerer 7, Wizard 7 | Conjuration | close | 3 × 10-ft cube/level | 2 hours/level | standard action | none | no SR
Mage’s Private Sanctum | Sorcerer 5, Wizard 5 | Abjuration | close | 1 × 30-ft cube/level | 24 hours | 10 minutes | none | no SR
Mage’s Sword | Sorcerer 7, Wizard 7 | Evocation | close | 1 sword | 1 round/level | standard action | none | SR | 4d6 + 3 force
Magic Aura | Bard 1, Sorcerer 1, Wizard 1, Magic domain 1 | Illusion | touch | 5 lb/level | 1 day/level | standard action | none | no SR
Magic Circle Against Chaos | Cleric 3, Paladin 3, Sorcerer 3, Wizard 3, Law domain 3 | Abjuration | touch | 10-ft radius | 10 minutes/level | standard action | Will negates | harmless, no SR
Magic Circle Against Evil | Cleric 3, Paladin 3, Sorcerer 3, Wizard 3, Good domain 3 | Abjuration | touch | 10-ft radius | 10 minutes/level | standard action | Will negates | harmless, no SR
Magic Circle Against Good | Cleric 3, Sorcerer 3, Wizard 3, Assassin 3, Evil domain 3 | Abjuration | touch | 10-ft radius | 10 minutes/level | standard action | Will negates | harmless, no SR
Magic Circle Against Law | Cleric 3, Sorcerer 3, Wizard 3, Chaos domain 3 | Abjuration | touch | 10-ft radius | 10 minutes/level | standard action | Will negates | harmless, no SR
Magic Fang | Druid 1, Ranger 1 | Transmutation | touch | living creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Greater Magic Fang | Druid 3, Ranger 3 | Transmutation | close | 1 living creature | 1 hour/level | standard action | Will negates | harmless, SR
Magic Jar | Sorcerer 5, Wizard 5 | Necromancy | medium | 1 creature | 1 hour/level, or until discharged | standard action | Will negates | SR
Magic Missile | Sorcerer 1, Wizard 1 | Evocation | medium | up to 5 creatures | instantaneous | standard action | none | SR | 1 + 1 per 2 levels above 1 (max 5) × 1d4 + 1 force
Magic Mouth | Bard 1, Sorcerer 2, Wizard 2 | Illusion | close | 1 creature or object | until discharged | standard action | Will negates | SR
Magic Stone | Cleric 1, Druid 1, Earth domain 1 | Transmutation | touch | up to 3 pebbles touched | 30 minutes or until discharged | standard action | Will negates | harmless, SR | 3 × 1d6 + 1; 3 × 2d6 + 2: instead, undead
Magic Vestment | Cleric 3, Strength domain 3, War domain 3 | Transmutation | touch | armor or shield touched | 1 hour/level | standard action | Will negates | harmless, SR
Magic Weapon | Cleric 1, Paladin 1, Sorcerer 1, Wizard 1, Blackguard 1, War domain 1 | Transmutation | touch | weapon touched | 1 minute/level | standard action | Will negates | harmless, SR
Greater Magic Weapon | Cleric 4, Paladin 3, Sorcerer 3, Wizard 3 | Transmutation | close | 1 weapon or 50 projectiles | 1 hour/level | standard action | Will negates | harmless, SR
Major Creation | Sorcerer 5, Wizard 5, Adept 5 | Conjuration | close | 1 cu ft/level | special | 10 minutes | none | no SR
Major Image | Bard 3, Sorcerer 3, Wizard 3 | Illusion | long | 4 × 10-ft cube + 1 × 10-ft cube/level | concentration + 3 rounds | standard action | Will disbelief | no SR
Make Whole | Cleric 2 | Transmutation | close | 10 cu ft/level | instantaneous | standard action | Will negates | harmless, SR
Mark of Justice | Cleric 5, Paladin 4 | Necromancy | touch | creature touched | permanent | 10 minutes | none | SR
Maze | Sorcerer 8, Wizard 8 | Conjuration | close | 1 creature | special | standard action | none | SR
Meld Into Stone | Cleric 3, Druid 3 | Transmutation | personal | self | 10 minutes/level | standard action | none | no SR
Mending | Bard 0, Cleric 0, Druid 0, Sorcerer 0, Wizard 0, Adept 0 | Transmutation | 10 ft | 1 object of up to 1 lb | instantaneous | standard action | Will negates | harmless, SR
Message | Bard 0, Sorcerer 0, Wizard 0 | Transmutation | medium | 1 creature/level | 10 minutes/level | standard action | none | no SR
Meteor Swarm | Sorcerer 9, Wizard 9 | Evocation | long | four 40-ft radii | instantaneous | standard action | Reflex half | ranged touch, SR | 4 × 6d6 fire; 4 × 2d6 bludgeoning: direct hit
Mind Blank | Sorcerer 8, Wizard 8, Protection domain 8 | Abjuration | close | 1 creature | 24 hours | standard action | Will negates | harmless, SR
Mind Fog | Bard 5, Sorcerer 5, Wizard 5 | Enchantment | medium | 20-ft radius | 30 minutes | standard action | Will negates | SR
Minor Creation | Sorcerer 4, Wizard 4, Adept 4 | Conjuration | 0 | 1 cu ft/level | 1 hour/level | 1 minute | none | no SR
Minor Image | Bard 2, Sorcerer 2, Wizard 2 | Illusion | long | 4 × 10-ft cube + 1 × 10-ft cube/level | concentration + 2 rounds | standard action | Will disbelief | no SR
Miracle | Cleric 9, Luck domain 9 | Evocation | special | special | special | standard action | special | SR
Mirage Arcana | Bard 5, Sorcerer 5, Wizard 5 | Illusion | long | 1 × 20-ft cube/level | 1 hour/level, after concentration | standard action | Will disbelief | no SR
Mirror Image | Bard 2, Sorcerer 2, Wizard 2, Adept 2 | Illusion | personal | self | 1 minute/level | standard action | none | no SR | | 1d4 + 1 per 3 levels images (at most 8)
Misdirection | Bard 2, Sorcerer 2, Wizard 2, Assassin 3 | Illusion | close | 1 creature or object | 1 hour/level | standard action | Will negates | no SR
Mislead | Bard 5, Sorcerer 6, Wizard 6, Luck domain 6, Trickery domain 6 | Illusion | close | self | 1 round/level | standard action | Will disbelief | no SR
Mnemonic Enhancer | Wizard 4 | Transmutation | personal | self | instantaneous | 10 minutes | none | no SR
Modify Memory | Bard 4, Assassin 4 | Enchantment | close | 1 living creature | permanent | 1 round | Will negates | SR
Moment of Prescience | Sorcerer 8, Wizard 8, Luck domain 8 | Divination | personal | self | 1 hour/level, or until discharged | standard action | none | no SR
Mount | Sorcerer 1, Wizard 1 | Conjuration | close | 1 mount | 2 hours/level | 1 round | none | no SR
Move Earth | Druid 6, Sorcerer 6, Wizard 6 | Transmutation | long | 750-ft square | instantaneous | special | none | no SR
Neutralize Poison | Bard 4, Cleric 4, Druid 3, Paladin 4, Ranger 3, Adept 3 | Conjuration | touch | creature or object touched | 10 minutes/level | standard action | Will negates | harmless, SR
Nightmare | Bard 5, Sorcerer 5, Wizard 5 | Illusion | unlimited | 1 living creature | instantaneous | 10 minutes | Will negates | SR | 1d10 | | Fatigued
Nondetection | Ranger 4, Sorcerer 3, Wizard 3, Assassin 3, Trickery domain 3 | Abjuration | touch | creature or object touched | 1 hour/level | standard action | Will negates | harmless, SR
Obscure Object | Bard 1, Cleric 3, Sorcerer 2, Wizard 2 | Abjuration | touch | 100 lb/level | 8 hours | standard action | Will negates | SR
Obscuring Mist | Cleric 1, Druid 1, Sorcerer 1, Wizard 1, Adept 1, Assassin 1, Air domain 1, Water domain 1 | Conjuration | 20 ft | 20-ft radius | 1 minute/level | standard action | none | no SR
Open/Close | Bard 0, Sorcerer 0, Wizard 0 | Transmutation | close | object | instantaneous | standard action | Will negates | SR
Order’s Wrath | Law domain 4 | Evocation | medium | 30-ft cube | instantaneous | standard action | Will partial | SR | 1d8 per 2 levels (min 1, max 5): chaotic; 1d6/level (max 10): instead, chaotic outsider | | Dazed
Overland Flight | Sorcerer 5, Wizard 5 | Transmutation | personal | self | 1 hour/level | standard action | none | no SR
Owl’s Wisdom | Cleric 2, Druid 2, Paladin 2, Ranger 2, Sorcerer 2, Wizard 2 | Transmutation | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Mass Owl’s Wisdom | Cleric 6, Druid 6, Sorcerer 6, Wizard 6 | Transmutation | close | 1 creature/level | 1 minute/level | standard action | Will negates | harmless, SR
Pass Without Trace | Druid 1, Ranger 1, Assassin 2 | Transmutation | touch | 1 creature/level | 1 hour/level | standard action | Will negates | harmless, SR
Passwall | Sorcerer 5, Wizard 5 | Transmutation | touch | 5 × 8 ft opening | 1 hour/level | standard action | none | no SR
Permanency | Sorcerer 5, Wizard 5 | Universal | special | special | permanent | 2 rounds | none | no SR
Permanent Image | Bard 6, Sorcerer 6, Wizard 6 | Illusion | long | 8 × 10-ft cube + 1 × 10-ft cube/level | permanent | standard action | Will disbelief | no SR
Persistent Image | Bard 5, Sorcerer 5, Wizard 5 | Illusion | long | 4 × 10-ft cube + 1 × 10-ft cube/level | 1 minute/level | standard action | Will disbelief | no SR
Phantasmal Killer | Sorcerer 4, Wizard 4 | Illusion | medium | 1 living creature | instantaneous | standard action | Will disbelief, Fortitude partial | SR | 3d6: if Fortitude saved | | Dead
Phantom Steed | Bard 3, Sorcerer 3, Wizard 3 | Conjuration | 0 | 1 mount | 1 hour/level | 10 minutes | none | no SR
Phantom Trap | Sorcerer 2, Wizard 2 | Illusion | touch | object touched | permanent | standard action | none | no SR
Phase Door | Sorcerer 7, Wizard 7, Travel domain 8 | Conjuration | 0 | 5 × 8 ft opening | 1 use per 2 levels (min 1) | standard action | none | no SR
Planar Ally | Cleric 6 | Conjuration | close | 1 or 2 elementals or outsiders | instantaneous | 10 minutes | none | no SR
Greater Planar Ally | Cleric 8 | Conjuration | close | up to 3 elementals or outsiders | instantaneous | 10 minutes | none | no SR
Lesser Planar Ally | Cleric 4 | Conjuration | close | 1 outsider, up to 6 HD | instantaneous | 10 minutes | none | no SR
Planar Binding | Sorcerer 6, Wizard 6 | Conjuration | close | up to 3 elementals or outsiders | instantaneous | 10 minutes | Will negates
Greater Planar Binding | Sorcerer 8, Wizard 8 | Conjuration | close | up to 3 elementals or outsiders | instantaneous | 10 minutes | Will negates
Lesser Planar Binding | Sorcerer 5, Wizard 5 | Conjuration | close | 1 outsider, up to 6 HD | instantaneous | 10 minutes | Will negates
Plane Shift | Cleric 5, Sorcerer 7, Wizard 7 | Conjuration | touch | 1 touched or 8 willing | instantaneous | standard action | Will negates | touch, SR
Plant Growth | Druid 3, Ranger 3, Plant domain 3 | Transmutation | special | special | instantaneous | standard action | none | no SR
Poison | Cleric 4, Druid 3, Assassin 4, Blackguard 4 | Necromancy | touch | living creature touched | instantaneous | standard action | Fortitude negates | touch, SR | 1d10 Constitution: again after 1 minute
Polar Ray | Sorcerer 8, Wizard 8 | Evocation | close | ray | instantaneous | standard action | none | ranged touch, SR | 1d6/level (max 25) cold
Polymorph | Sorcerer 4, Wizard 4, Adept 4 | Transmutation | touch | willing living creature touched | 1 minute/level | standard action | none | no SR
Polymorph Any Object | Sorcerer 8, Wizard 8, Trickery domain 8 | Transmutation | close | 1 creature or object | special | standard action | Fortitude negates | SR
Power Word Blind | Sorcerer 7, Wizard 7, War domain 7 | Enchantment | close | 1 creature, up to 200 hp | special | standard action | none | SR | | | Blinded
Power Word Kill | Sorcerer 9, Wizard 9, War domain 9 | Enchantment | close | 1 creature, up to 100 hp | instantaneous | standard action | none | SR | | | Dead
Power Word Stun | Sorcerer 8, Wizard 8, War domain 8 | Enchantment | close | 1 creature, up to 150 hp | special | standard action | none | SR | | | Stunned
Prayer | Cleric 3, Paladin 3 | Enchantment | 40 ft | 40-ft radius | 1 round/level | standard action | none | SR
Prestidigitation | Bard 0, Sorcerer 0, Wizard 0 | Universal | 10 ft | special | 1 hour | standard action | special | no SR
Prismatic Sphere | Sorcerer 9, Wizard 9, Protection domain 9, Sun domain 9 | Abjuration | 10 ft | 10-ft radius | 10 minutes/level | standard action | special
Prismatic Spray | Sorcerer 7, Wizard 7 | Evocation | 60 ft | 60-ft cone | instantaneous | standard action | special | SR | | 1d8 color
Prismatic Wall | Sorcerer 8, Wizard 8 | Abjuration | close | 4 ft wall/level | 10 minutes/level | standard action | special
Produce Flame | Druid 1, Fire domain 2 | Evocation | 0 | 1 flame | 1 minute/level | standard action | none | touch, SR | 1d6 + 1/level (max 5) fire: touched or thrown
Programmed Image | Bard 6, Sorcerer 6, Wizard 6 | Illusion | long | 8 × 10-ft cube + 1 × 10-ft cube/level | 1 round/level, once triggered | standard action | Will disbelief | no SR
Project Image | Bard 6, Sorcerer 7, Wizard 7 | Illusion | medium | 1 shadow duplicate | 1 round/level | standard action | Will disbelief | no SR
Protection From Arrows | Sorcerer 2, Wizard 2 | Abjuration | touch | creature touched | 1 hour/level, or until discharged | standard action | Will negates | harmless, SR | | 10/level (max 100) hp absorbed
Protection From Chaos | Cleric 1, Paladin 1, Sorcerer 1, Wizard 1, Adept 1, Law domain 1 | Abjuration | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, no SR
Protection From Energy | Cleric 3, Druid 3, Ranger 2, Sorcerer 3, Wizard 3, Blackguard 3, Luck domain 3, Protection domain 3 | Abjuration | touch | creature touched | 10 minutes/level, or until discharged | standard action | Fortitude negates | harmless, SR | | 12/level (max 120) hp absorbed
Protection From Evil | Cleric 1, Paladin 1, Sorcerer 1, Wizard 1, Adept 1, Good domain 1 | Abjuration | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, no SR
Protection From Good | Cleric 1, Sorcerer 1, Wizard 1, Adept 1, Evil domain 1 | Abjuration | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, no SR
Protection From Law | Cleric 1, Sorcerer 1, Wizard 1, Adept 1, Chaos domain 1 | Abjuration | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, no SR
Protection From Spells | Sorcerer 8, Wizard 8, Magic domain 8 | Abjuration | touch | 1 creature per 4 levels (min 1) | 10 minutes/level | standard action | Will negates | harmless, SR
Prying Eyes | Sorcerer 5, Wizard 5 | Divination | 1 mile | 10 or more levitating eyes | 1 hour/level | 1 minute | none | no SR | | 1d4 + 1/level eyes
Greater Prying Eyes | Sorcerer 8, Wizard 8 | Divination | 1 mile | 10 or more levitating eyes | 1 hour/level | 1 minute | none | no SR | | 1d4 + 1/level eyes
Purify Food and Drink | Cleric 0, Druid 0, Adept 0 | Transmutation | 10 ft | 1 cu ft/level | instantaneous | standard action | Will negates | SR
Pyrotechnics | Bard 2, Sorcerer 2, Wizard 2 | Transmutation | long | 1 fire | 1d4+1 rounds | standard action | Will negates, Fortitude negates | | | | Blinded
Quench | Druid 3 | Transmutation | medium | 1 × 20-ft cube/level | instantaneous | standard action | none | | 1d6/level (max 15): fire elemental
Rage | Bard 2, Sorcerer 3, Wizard 3 | Enchantment | medium | 1 creature per 3 levels (min 1) | 1 round/level, after concentration | standard action | none | SR
Rainbow Pattern | Bard 4, Sorcerer 4, Wizard 4 | Illusion | medium | 20-ft radius | 1 round/level, after concentration | standard action | Will negates | SR | | 24 HD | Fascinated
Raise Dead | Cleric 5, Adept 5 | Conjuration | touch | dead creature touched | instantaneous | 1 minute | none | SR
Ray of Enfeeblement | Sorcerer 1, Wizard 1 | Necromancy | close | ray | 1 minute/level | standard action | none | ranged touch, SR | | 1d6 + 1 per 2 levels (max 5) Strength penalty
Ray of Exhaustion | Sorcerer 3, Wizard 3 | Necromancy | close | ray | 1 minute/level | standard action | Fortitude partial | ranged touch, SR | | | Exhausted
Ray of Frost | Sorcerer 0, Wizard 0 | Evocation | close | ray | instantaneous | standard action | none | ranged touch, SR | 1d3 cold
Read Magic | Bard 0, Cleric 0, Druid 0, Paladin 1, Ranger 1, Sorcerer 0, Wizard 0, Adept 0 | Divination | personal | self | 10 minutes/level | standard action | none | no SR
Reduce Animal | Druid 2, Ranger 3 | Transmutation | touch | 1 willing animal | 1 hour/level | standard action | none | no SR
Reduce Person | Sorcerer 1, Wizard 1 | Transmutation | close | 1 humanoid | 1 minute/level | 1 round | Fortitude negates | SR
Mass Reduce Person | Sorcerer 4, Wizard 4 | Transmutation | close | 1 creature/level | 1 minute/level | 1 round | Fortitude negates | SR
Refuge | Cleric 7, Sorcerer 9, Wizard 9 | Conjuration | touch | object touched | until discharged | standard action | none | no SR
Regenerate | Cleric 7, Druid 9, Healing domain 7 | Conjuration | touch | living creature touched | instantaneous | 3 rounds | Fortitude negates | harmless, SR | | 4d8 + 1/level (max 35) healing
Reincarnate | Druid 4 | Transmutation | touch | dead creature touched | instantaneous | 10 minutes | none | SR | | 1d100 incarnation
Remove Blindness/Deafness | Cleric 3, Paladin 3 | Conjuration | touch | creature touched | instantaneous | standard action | Fortitude negates | harmless, SR
Remove Curse | Bard 3, Cleric 3, Paladin 3, Sorcerer 4, Wizard 4, Adept 3 | Abjuration | touch | creature or item touched | instantaneous | standard action | Will negates | harmless, SR
Remove Disease | Cleric 3, Druid 3, Ranger 3, Adept 3 | Conjuration | touch | creature touched | instantaneous | standard action | Fortitude negates | harmless, SR
Remove Fear | Bard 1, Cleric 1 | Abjuration | close | 1 creature + 1 creature per 4 levels | 10 minutes | standard action | Will negates | harmless, SR
Remove Paralysis | Cleric 2, Paladin 2 | Conjuration | close | up to 4 creatures | instantaneous | standard action | Will negates | harmless, SR
Repel Metal or Stone | Druid 8 | Abjuration | 60 ft | 60-ft line | 1 round/level | standard action | none | no SR
Repel Vermin | Bard 4, Cleric 4, Druid 4, Ranger 3 | Abjuration | 10 ft | 10-ft radius | 10 minutes/level | standard action | Will negates | SR | 2d6: vermin crossing
Repel Wood | Druid 6, Plant domain 6 | Transmutation | 60 ft | 60-ft line | 1 minute/level | standard action | none | no SR
Repulsion | Cleric 7, Sorcerer 6, Wizard 6, Protection domain 7 | Abjuration | 10 ft/level | 10 ft radius/level | 1 round/level | standard action | Will negates | SR
Resilient Sphere | Sorcerer 4, Wizard 4 | Evocation | close | 1 ft diameter/level | 1 minute/level | standard action | Reflex negates | SR
Resist Energy | Cleric 2, Druid 2, Paladin 2, Ranger 1, Sorcerer 2, Wizard 2, Adept 2, Fire domain 3 | Abjuration | touch | creature touched | 10 minutes/level | standard action | Fortitude negates | harmless, SR
Resistance | Bard 0, Cleric 0, Druid 0, Paladin 1, Sorcerer 0, Wizard 0 | Abjuration | touch | creature touched | 1 minute | standard action | Will negates | harmless, SR
Restoration | Cleric 4, Paladin 4, Adept 4 | Conjuration | touch | creature touched | instantaneous | 3 rounds | Will negates | harmless, SR
Greater Restoration | Cleric 7 | Conjuration | touch | creature touched | instantaneous | 10 minutes | Will negates | harmless, SR
Lesser Restoration | Cleric 2, Druid 2, Paladin 1 | Conjuration | touch | creature touched | instantaneous | 3 rounds | Will negates | harmless, SR | | 1d4 ability damage cured
Resurrection | Cleric 7 | Conjuration | touch | dead creature touched | instantaneous | 10 minutes | none | SR
Reverse Gravity | Druid 8, Sorcerer 7, Wizard 7 | Transmutation | medium | 1 × 10-ft cube per 2 levels (min 1) | 1 round/level | standard action | none | no SR
Righteous Might | Cleric 5, Strength domain 5 | Transmutation | personal | self | 1 round/level | standard action | none | no SR
Rope Trick | Sorcerer 2, Wizard 2 | Transmutation | touch | 1 touched piece of rope | 1 hour/level | standard action | none | no SR
Rusting Grasp | Druid 4 | Transmutation | touch | 1 ferrous target | special | standard action | none | touch, no SR | 3d6 + 1/level (max 15): ferrous creature | 1d6 armor AC destroyed
Sanctuary | Cleric 1, Protection domain 1 | Abjuration | touch | creature touched | 1 round/level | standard action | Will negates | no SR
Scare | Bard 2, Sorcerer 2, Wizard 2 | Necromancy | medium | 1 creature per 3 levels (min 1) | 1 round/level | standard action | Will partial | SR | | | Frightened
Scintillating Pattern | Sorcerer 8, Wizard 8 | Illusion | close | 20-ft radius | concentration + 2 rounds | standard action | none | SR | | 1/level (max 20) HD | Confused
Scorching Ray | Sorcerer 2, Wizard 2, Adept 2 | Evocation | close | 1 or more rays | instantaneous | standard action | none | ranged touch, SR | 1 + 1 per 4 levels above 3 (max 3) × 4d6 fire
Screen | Sorcerer 8, Wizard 8, Trickery domain 7 | Illusion | close | 1 × 30-ft cube/level | 24 hours | 10 minutes | Will disbelief | no SR
Scrying | Bard 3, Cleric 5, Druid 4, Sorcerer 4, Wizard 4 | Divination | special | magical sensor | 1 minute/level | 1 hour | Will negates | SR
Greater Scrying | Bard 6, Cleric 7, Druid 7, Sorcerer 7, Wizard 7 | Divination | special | magical sensor | 1 hour/level | standard action | Will negates | SR
Sculpt Sound | Bard 3 | Transmutation | close | 1 creature/level | 1 hour/level | standard action | Will negates | SR
Searing Light | Cleric 3, Sun domain 3 | Evocation | medium | ray | instantaneous | standard action | none | ranged touch, SR | 1d8 per 2 levels (min 1, max 5); 1d6/level (max 10): instead, undead; 1d6 per 2 levels (min 1, max 5): instead, construct
Secret Chest | Sorcerer 5, Wizard 5 | Conjuration | special | 1 cu ft/level | 60 days or until discharged | 10 minutes | none | no SR
Secret Page | Bard 3, Sorcerer 3, Wizard 3 | Transmutation | touch | page touched | permanent | 10 minutes | none | no SR
Secure Shelter | Bard 4, Sorcerer 4, Wizard 4 | Conjuration | close | 20-ft square structure | 2 hours/level | 10 minutes | none | no SR
See Invisibility | Bard 3, Sorcerer 2, Wizard 2, Adept 2 | Divination | personal | self | 10 minutes/level | standard action | none | no SR
Seeming | Bard 5, Sorcerer 5, Wizard 5 | Illusion | close | 1 creature per 2 levels (min 1) | 12 hours | standard action | Will negates
Sending | Cleric 4, Sorcerer 5, Wizard 5 | Evocation | special | 1 creature | 1 round | 10 minutes | none | no SR
Sepia Snake Sigil | Bard 3, Sorcerer 3, Wizard 3 | Conjuration | touch | 1 book | until discharged | 10 minutes | Reflex negates | no SR | | 1d4 + 1/level days held | Held
Sequester | Sorcerer 7, Wizard 7 | Abjuration | touch | 1 creature or object | 1 day/level | standard action | none
Shades | Sorcerer 9, Wizard 9 | Illusion | special | special | special | standard action | Will disbelief | SR
Shadow Conjuration | Bard 4, Sorcerer 4, Wizard 4 | Illusion | special | special | special | standard action | Will disbelief | SR
Greater Shadow Conjuration | Sorcerer 7, Wizard 7 | Illusion | special | special | special | standard action | Will disbelief | SR
Shadow Evocation | Bard 5, Sorcerer 5, Wizard 5 | Illusion | special | special | special | standard action | Will disbelief | SR
Greater Shadow Evocation | Sorcerer 8, Wizard 8 | Illusion | special | special | special | standard action | Will disbelief | SR
Shadow Walk | Bard 5, Sorcerer 6, Wizard 6 | Illusion | touch | 1 creature/level | 1 hour/level | standard action | Will negates | SR
Shambler | Druid 9, Plant domain 9 | Conjuration | medium | 3 or more shambling mounds | 7 days or 7 months | standard action | none | no SR | | 1d4 + 2 shambling mounds
Shapechange | Druid 9, Sorcerer 9, Wizard 9, Animal domain 9 | Transmutation | personal | self | 10 minutes/level | standard action | none | no SR
Shatter | Bard 2, Cleric 2, Sorcerer 2, Wizard 2, Blackguard 2, Chaos domain 2, Destruction domain 2 | Evocation | close | 5-ft radius or 1 target | instantaneous | standard action | Will negates, Fortitude half | SR | 1d6/level (max 10) sonic: crystalline creature
Shield | Sorcerer 1, Wizard 1 | Abjuration | personal | self | 1 minute/level | standard action | none | no SR
Shield Other | Cleric 2, Paladin 2, Protection domain 2 | Abjuration | close | 1 creature | 1 hour/level | standard action | Will negates | harmless, SR
Shield of Faith | Cleric 1 | Abjuration | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Shield of Law | Cleric 8, Law domain 8 | Abjuration | 20 ft | 1 creature/level | 1 round/level | standard action | special | SR
Shillelagh | Druid 1 | Transmutation | touch | 1 club or quarterstaff | 1 minute/level | standard action | Will negates | SR | 2d6 + 1: Medium weapon; 1d8 + 1: instead, Small weapon
Shocking Grasp | Sorcerer 1, Wizard 1 | Evocation | touch | creature or object touched | instantaneous | standard action | none | touch, SR | 1d6/level (max 5) electricity
Shout | Bard 4, Sorcerer 4, Wizard 4 | Evocation | 30 ft | 30-ft cone | instantaneous | standard action | Fortitude partial | SR | 5d6 sonic | 2d6 rounds deafened | Deafened
Greater Shout | Bard 6, Sorcerer 8, Wizard 8 | Evocation | 60 ft | 60-ft cone | instantaneous | standard action | Fortitude partial | SR | 10d6 sonic | 4d6 rounds deafened | Stunned
Shrink Item | Sorcerer 3, Wizard 3 | Transmutation | touch | 2 cu ft/level | 1 day/level | standard action | Will negates | SR
Silence | Bard 2, Cleric 2 | Illusion | long | 20-ft radius | 1 minute/level | standard action | Will negates
Silent Image | Bard 1, Sorcerer 1, Wizard 1 | Illusion | long | 4 × 10-ft cube + 1 × 10-ft cube/level | concentration | standard action | Will disbelief | no SR
Simulacrum | Sorcerer 7, Wizard 7 | Illusion | 0 | 1 duplicate creature | instantaneous | 12 hours | none | no SR
Slay Living | Cleric 5, Death domain 5 | Necromancy | touch | living creature touched | instantaneous | standard action | Fortitude partial | touch, SR | 3d6 + 1/level: if saved | | Dead
Sleep | Bard 1, Sorcerer 1, Wizard 1, Adept 1, Assassin 1 | Enchantment | medium | 10-ft radius | 1 minute/level | 1 round | Will negates | SR | | 4 HD | Asleep
Sleet Storm | Druid 3, Sorcerer 3, Wizard 3 | Conjuration | long | 40-ft radius | 1 round/level | standard action | none | no SR
Slow | Bard 3, Sorcerer 3, Wizard 3 | Transmutation | close | 1 creature/level | 1 round/level | standard action | Will negates | SR | | | Slowed
Snare | Ranger 2, Druid 3 | Transmutation | touch | 2 ft diameter + 2 ft diameter/level | until triggered | 3 rounds | none | no SR | 1d6: with a tree | | Entangled
Soften Earth and Stone | Druid 2, Earth domain 2 | Transmutation | close | 1 × 10-ft square/level | instantaneous | standard action | none | no SR
Solid Fog | Sorcerer 4, Wizard 4 | Conjuration | medium | 20-ft radius | 1 minute/level | standard action | none | no SR
Song of Discord | Bard 5 | Enchantment | medium | 20-ft radius | 1 round/level | standard action | Will negates | SR
Soul Bind | Cleric 9, Sorcerer 9, Wizard 9 | Necromancy | close | corpse | permanent | standard action | Will negates | no SR
Sound Burst | Bard 2, Cleric 2 | Evocation | close | 10-ft radius | instantaneous | standard action | Fortitude partial | SR | 1d8 sonic | | Stunned
Speak with Animals | Bard 3, Druid 1, Ranger 1 | Divination | personal | self | 1 minute/level | standard action | none | no SR
Speak with Dead | Cleric 3 | Necromancy | 10 ft | 1 dead creature | 1 minute/level | 10 minutes | Will negates | no SR
Speak with Plants | Bard 4, Druid 3, Ranger 2 | Divination | personal | self | 1 minute/level | standard action | none | no SR
Spectral Hand | Sorcerer 2, Wizard 2 | Necromancy | medium | 1 spectral hand | 1 minute/level | standard action | none | no SR | | 1d4 hp lent
Spell Immunity | Cleric 4, Protection domain 4, Strength domain 4 | Abjuration | touch | creature touched | 10 minutes/level | standard action | Will negates | harmless, SR
Greater Spell Immunity | Cleric 8 | Abjuration | touch | creature touched | 10 minutes/level | standard action | Will negates | harmless, SR
Spell Resistance | Cleric 5, Magic domain 5, Protection domain 5 | Abjuration | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
Spell Turning | Sorcerer 7, Wizard 7, Luck domain 7, Magic domain 7 | Abjuration | personal | self | 10 minutes/level, or until discharged | standard action | none | no SR | | 1d4 + 6 spell levels
Spellstaff | Druid 6 | Transmutation | touch | wooden quarterstaff touched | until discharged | 10 minutes | Will negates | SR
Spider Climb | Druid 2, Sorcerer 2, Wizard 2, Assassin 2 | Transmutation | touch | creature touched | 10 minutes/level | standard action | Will negates | harmless, SR
Spike Growth | Druid 3, Ranger 2 | Transmutation | medium | 1 × 20-ft square/level | 1 hour/level | standard action | Reflex partial | SR | 1d4 piercing: each 5 ft moved
Spike Stones | Druid 4, Earth domain 4 | Transmutation | medium | 1 × 20-ft square/level | 1 hour/level | standard action | Reflex partial | SR | 1d8 piercing: each 5 ft moved
Spiritual Weapon | Cleric 2, War domain 2 | Evocation | medium | 1 weapon | 1 round/level | standard action | none | SR | 1d8 + 1 per 3 levels (max 5) force
Statue | Sorcerer 7, Wizard 7 | Transmutation | touch | creature touched | 1 hour/level | 1 round | Will negates | harmless, SR
Status | Cleric 2 | Divination | touch | 1 creature per 3 levels (min 1) | 1 hour/level | standard action | Will negates | harmless, SR
Stinking Cloud | Sorcerer 3, Wizard 3 | Conjuration | medium | 20-ft radius | 1 round/level | standard action | Fortitude negates | no SR | | 1d4 + 1 rounds nauseated | Nauseated
Stone Shape | Cleric 3, Druid 3, Sorcerer 4, Wizard 4, Earth domain 3 | Transmutation | touch | 10 cu ft + 1 cu ft/level | instantaneous | standard action | none | no SR
Stone Tell | Druid 6 | Divination | personal | self | 1 minute/level | 10 minutes | none | no SR
Stone to Flesh | Sorcerer 6, Wizard 6 | Transmutation | medium | 1 petrified creature | instantaneous | standard action | Fortitude negates | SR
Stoneskin | Druid 5, Sorcerer 4, Wizard 4, Adept 4, Earth domain 6, Strength domain 6 | Abjuration | touch | creature touched | 10 minutes/level, or until discharged | standard action | Will negates | harmless, SR | | 10/level (max 150) hp absorbed
Storm of Vengeance | Druid 9, Cleric 9 | Conjuration | long | 360-ft radius | 10 rounds, concentration | 1 round | special | SR | | | Deafened
Suggestion | Bard 2, Sorcerer 3, Wizard 3 | Enchantment | close | 1 living creature | 1 hour/level, or until discharged | standard action | Will negates | SR
Mass Suggestion | Bard 5, Sorcerer 6, Wizard 6 | Enchantment | medium | 1 creature/level | 1 hour/level, or until discharged | standard action | Will negates | SR
Summon Instrument | Bard 0 | Conjuration | 0 | 1 instrument | 1 minute/level | 1 round | none | no SR
Summon Monster I | Bard 1, Cleric 1, Sorcerer 1, Wizard 1, Blackguard 1 | Conjuration | close | 1 summoned creature | 1 round/level | 1 round | none | no SR
Summon Monster II | Bard 2, Cleric 2, Sorcerer 2, Wizard 2, Blackguard 2 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower
Summon Monster III | Bard 3, Cleric 3, Sorcerer 3, Wizard 3, Blackguard 3 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Monster IV | Bard 4, Cleric 4, Sorcerer 4, Wizard 4, Blackguard 4 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Monster IX | Cleric 9, Sorcerer 9, Wizard 9, Chaos domain 9, Evil domain 9, Good domain 9, Law domain 9 | Conjuration | close | 1 summoned creature | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Monster V | Bard 5, Cleric 5, Sorcerer 5, Wizard 5 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Monster VI | Bard 6, Cleric 6, Sorcerer 6, Wizard 6 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Monster VII | Cleric 7, Sorcerer 7, Wizard 7 | Conjuration | close | 1 summoned creature | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Monster VIII | Cleric 8, Sorcerer 8, Wizard 8 | Conjuration | close | 1 summoned creature | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally I | Druid 1, Ranger 1 | Conjuration | close | 1 summoned creature | 1 round/level | 1 round | none | no SR
Summon Nature’s Ally II | Druid 2, Ranger 2 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower
Summon Nature’s Ally III | Druid 3, Ranger 3 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally IV | Druid 4, Ranger 4, Animal domain 4 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally IX | Druid 9 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally V | Druid 5 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally VI | Druid 6 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally VII | Druid 7 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Nature’s Ally VIII | Druid 8, Animal domain 8 | Conjuration | close | 1 or more creatures | 1 round/level | 1 round | none | no SR | | 1d3 creatures: from one list lower; 1d4 + 1 creatures: instead, from lower lists
Summon Swarm | Bard 2, Druid 2, Sorcerer 2, Wizard 2 | Conjuration | close | 1 swarm | concentration + 2 rounds | 1 round | none | no SR
Sunbeam | Druid 7, Sun domain 7 | Evocation | 60 ft | 60-ft line | 1 round/level, or until discharged | standard action | Reflex half | SR | 4d6; 1d6/level (max 20): instead, undead | | Blinded
Sunburst | Druid 8, Sorcerer 8, Wizard 8, Sun domain 8 | Evocation | long | 80-ft radius | instantaneous | standard action | Reflex partial | SR | 6d6; 1d6/level (max 25): instead, undead | | Blinded
Symbol of Death | Cleric 8, Sorcerer 8, Wizard 8 | Necromancy | 0 | 1 symbol | special | 10 minutes | Fortitude negates | SR | | | Dead
Symbol of Fear | Cleric 6, Sorcerer 6, Wizard 6 | Necromancy | 0 | 1 symbol | special | 10 minutes | Will negates | SR | | | Panicked
Symbol of Insanity | Cleric 8, Sorcerer 8, Wizard 8 | Enchantment | 0 | 1 symbol | special | 10 minutes | Will negates | SR | | | Confused
Symbol of Pain | Cleric 5, Sorcerer 5, Wizard 5 | Necromancy | 0 | 1 symbol | special | 10 minutes | Fortitude negates | SR
Symbol of Persuasion | Cleric 6, Sorcerer 6, Wizard 6 | Enchantment | 0 | 1 symbol | special | 10 minutes | Will negates | SR | | | Charmed
Symbol of Sleep | Cleric 5, Sorcerer 5, Wizard 5 | Enchantment | 0 | 1 symbol | special | 10 minutes | Will negates | SR | | | Asleep
Symbol of Stunning | Cleric 7, Sorcerer 7, Wizard 7 | Enchantment | 0 | 1 symbol | special | 10 minutes | Will negates | SR | | 1d6 rounds stunned | Stunned
Symbol of Weakness | Cleric 7, Sorcerer 7, Wizard 7 | Necromancy | 0 | 1 symbol | special | 10 minutes | Fortitude negates | SR | 3d6 Strength
Sympathetic Vibration | Bard 6 | Evocation | touch | 1 freestanding structure | 1 round/level | 10 minutes | none | SR | 2d10: each round, structure
Sympathy | Druid 9, Sorcerer 8, Wizard 8 | Enchantment | close | 1 × 10-ft cube/level | 2 hours/level | 1 hour | Will negates | SR
Telekinesis | Sorcerer 5, Wizard 5 | Transmutation | long | special | 1 round/level, concentration | standard action | Will negates | SR
Telekinetic Sphere | Sorcerer 8, Wizard 8 | Evocation | close | 1 ft diameter/level | 1 minute/level | standard action | Reflex negates | SR
Telepathic Bond | Sorcerer 5, Wizard 5 | Divination | close | 1 creature + 1 creature per 3 levels | 10 minutes/level | standard action | none | no SR
Teleport | Sorcerer 5, Wizard 5, Travel domain 5 | Conjuration | touch | you and touched objects | instantaneous | standard action | none | | | 1d100 arrival
Teleport Object | Sorcerer 7, Wizard 7 | Conjuration | touch | 50 lb/level | instantaneous | standard action | Will negates | SR
Greater Teleport | Sorcerer 7, Wizard 7, Travel domain 7 | Conjuration | touch | you and touched objects | instantaneous | standard action | none
Teleportation Circle | Sorcerer 9, Wizard 9 | Conjuration | 0 | 5-ft radius | 10 minutes/level | 10 minutes | none | SR
Temporal Stasis | Sorcerer 8, Wizard 8 | Transmutation | touch | creature touched | permanent | standard action | Fortitude negates | touch, SR
Time Stop | Sorcerer 9, Wizard 9, Trickery domain 9 | Transmutation | personal | self | 1d4+1 rounds | standard action | none | no SR
Tiny Hut | Bard 3, Sorcerer 3, Wizard 3 | Evocation | 20 ft | 20-ft radius | 2 hours/level | standard action | none | no SR
Tongues | Bard 2, Cleric 4, Sorcerer 3, Wizard 3, Adept 3 | Divination | touch | creature touched | 10 minutes/level | standard action | Will negates | harmless, no SR
Touch of Fatigue | Sorcerer 0, Wizard 0, Adept 0 | Necromancy | touch | creature touched | 1 round/level | standard action | Fortitude negates | touch, SR | | | Fatigued
Touch of Idiocy | Sorcerer 2, Wizard 2 | Enchantment | touch | living creature touched | 10 minutes/level | standard action | none | touch, SR | | 1d6 Int, Wis and Cha penalty
Transformation | Sorcerer 6, Wizard 6 | Transmutation | personal | self | 1 round/level | standard action | none | no SR
Transmute Metal to Wood | Druid 7 | Transmutation | long | 40-ft radius | instantaneous | standard action | none | SR
Transmute Mud to Rock | Druid 5, Sorcerer 5, Wizard 5 | Transmutation | medium | 2 × 10-ft cube/level | permanent | standard action | special | no SR
Transmute Rock to Mud | Druid 5, Sorcerer 5, Wizard 5 | Transmutation | medium | 2 × 10-ft cube/level | permanent | standard action | special | no SR | 8d6 bludgeoning: cave-in
Transport via Plants | Druid 6 | Conjuration | unlimited | you and touched objects | 1 round | standard action | none | no SR
Trap the Soul | Sorcerer 8, Wizard 8 | Conjuration | close | 1 creature | permanent | standard action | special | SR
Tree Shape | Druid 2, Ranger 3 | Transmutation | personal | self | 1 hour/level | standard action | none | no SR
Tree Stride | Druid 5, Ranger 4 | Conjuration | personal | self | 1 hour/level, or until discharged | standard action | none | no SR
True Resurrection | Cleric 9 | Conjuration | touch | dead creature touched | instantaneous | 10 minutes | none | SR
True Seeing | Cleric 5, Druid 7, Sorcerer 6, Wizard 6, Adept 5, Knowledge domain 5 | Divination | touch | creature touched | 1 minute/level | standard action | Will negates | harmless, SR
True Strike | Sorcerer 1, Wizard 1, Assassin 1 | Divination | personal | self | special | standard action | none | no SR
Undeath to Death | Cleric 6, Sorcerer 6, Wizard 6 | Necromancy | medium | 40-ft radius | instantaneous | standard action | Will negates | SR | | 1d4/level (max 20) HD | Dead
Undetectable Alignment | Bard 1, Cleric 2, Paladin 2, Assassin 2 | Abjuration | close | 1 creature or object | 24 hours | standard action | Will negates | SR
Unhallow | Cleric 5, Druid 5 | Evocation | touch | 40-ft radius | instantaneous | 24 hours | special
Unholy Aura | Cleric 8, Evil domain 8 | Abjuration | 20 ft | 1 creature/level | 1 round/level | standard action | special | SR
Unholy Blight | Evil domain 4 | Evocation | medium | 20-ft radius | instantaneous | standard action | Will partial | SR | 1d8 per 2 levels (min 1, max 5): good; 1d6/level (max 10): instead, good outsider | 1d4 rounds sickened | Sickened
Unseen Servant | Bard 1, Sorcerer 1, Wizard 1 | Conjuration | close | 1 servant | 1 hour/level | standard action | none | no SR
Vampiric Touch | Sorcerer 3, Wizard 3 | Necromancy | touch | living creature touched | instantaneous | standard action | none | touch, SR | 1d6 per 2 levels (min 1, max 10)
Veil | Bard 6, Sorcerer 6, Wizard 6 | Illusion | long | 1 or more creatures | 1 hour/level, after concentration | standard action | Will negates | SR
Ventriloquism | Bard 1, Sorcerer 1, Wizard 1 | Illusion | close | intelligible sound | 1 minute/level | standard action | Will disbelief | no SR
Virtue | Cleric 0, Druid 0, Paladin 1 | Transmutation | touch | creature touched | 1 minute | standard action | Fortitude negates | harmless, SR | | 1 temporary hp
Vision | Sorcerer 7, Wizard 7 | Divination | personal | self | special | standard action | none | no SR
Wail of the Banshee | Sorcerer 9, Wizard 9, Death domain 9 | Necromancy | close | 1 creature/level | instantaneous | standard action | Fortitude negates | SR | | | Dead
Wall of Fire | Druid 5, Sorcerer 4, Wizard 4, Adept 4, Fire domain 4 | Evocation | medium | 20 ft wall/level | 1 round/level, after concentration | standard action | none | SR | 2d6 + 1/level (max 20) fire: passing through; 2d4 fire: within 10 ft; 1d4 fire: within 20 ft
Wall of Force | Sorcerer 5, Wizard 5 | Evocation | close | 1 × 10-ft square/level | 1 round/level | standard action | none | no SR
Wall of Ice | Sorcerer 4, Wizard 4 | Evocation | medium | 1 × 10-ft square/level | 1 minute/level | standard action | Reflex negates | SR | 1d6 + 1/level cold: passing through
Wall of Iron | Sorcerer 6, Wizard 6 | Conjuration | medium | 1 × 5-ft square/level | instantaneous | standard action | special | no SR | 10d6: toppled
Wall of Stone | Cleric 5, Druid 6, Sorcerer 5, Wizard 5, Adept 5, Earth domain 5 | Conjuration | medium | 1 × 5-ft square/level | instantaneous | standard action | special | no SR
Wall of Thorns | Druid 5, Plant domain 5 | Conjuration | medium | 1 × 10-ft cube/level | 10 minutes/level | standard action | none | no SR
Warp Wood | Druid 2 | Transmutation | close | 1 Small object/level | instantaneous | standard action | Will negates | SR
Water Breathing | Cleric 3, Druid 3, Sorcerer 3, Wizard 3, Water domain 3 | Transmutation | touch | living creatures touched | 2 hours/level | standard action | Will negates | harmless, SR
Water Walk | Cleric 3, Ranger 3 | Transmutation | touch | 1 creature/level | 10 minutes/level | standard action | Will negates | harmless, SR
Waves of Exhaustion | Sorcerer 7, Wizard 7 | Necromancy | 60 ft | 60-ft cone | instantaneous | standard action | none | SR | | | Exhausted
Waves of Fatigue | Sorcerer 5, Wizard 5 | Necromancy | 30 ft | 30-ft cone | instantaneous | standard action | none | SR | | | Fatigued
Web | Sorcerer 2, Wizard 2, Adept 2 | Conjuration | medium | 20-ft radius | 10 minutes/level | standard action | Reflex negates | no SR | 2d4 fire: if burned | | Entangled
Weird | Sorcerer 9, Wizard 9 | Illusion | medium | any number of creatures | instantaneous | standard action | Will disbelief, Fortitude partial | SR | 3d6: if Fortitude saved | | Dead
Whirlwind | Druid 8, Air domain 8 | Evocation | long | 30-ft cyclone | 1 round/level | standard action | Reflex negates | SR | 3d6; 1d8: each round held
Whispering Wind | Bard 2, Sorcerer 2, Wizard 2 | Transmutation | 1 mile/level | 10-ft radius | 1 hour/level, or until discharged | standard action | none | no SR
Wind Walk | Cleric 6, Druid 7 | Transmutation | touch | 1 creature + 1 creature per 3 levels | 1 hour/level | standard action | none
Wind Wall | Cleric 3, Druid 3, Ranger 2, Sorcerer 3, Wizard 3, Air domain 2 | Evocation | medium | 10 ft wall/level | 1 round/level | standard action | none | SR
Wish | Sorcerer 9, Wizard 9 | Universal | special | special | special | standard action | special | SR
Wood Shape | Druid 2 | Transmutation | touch | 10 cu ft + 1 cu ft/level | instantaneous | standard action | Will negates | SR
Word of Chaos | Cleric 7, Chaos domain 7 | Evocation | 40 ft | 40-ft radius | instantaneous | standard action | Will negates | SR
Word of Recall | Cleric 6, Druid 8 | Conjuration | unlimited | you and touched objects | instantaneous | standard action | none
Zone of Silence | Bard 4 | Illusion | personal | 5-ft radius | 1 hour/level | 1 round | none | no SR
Zone of Truth | Cleric 2, Paladin 2 | Enchantment | close | 20-ft radius | 1 minute/level | standard action | Will negates | SR
`);
