// Names and numbers from the 3.5 System Reference Document (Wizards of the Coast), as copied in
// olimot/srd-v3.5.
import { bonusOf, skill, type BonusRow } from '../../../sheet/bonuses/bonus';
import type { ListedFeat } from '../../../sheet/catalog';

// prettier-ignore
const WITH_FIGURES: [name: string, BonusRow[], Pick<ListedFeat, 'of' | 'stacks'>?][] = [
  ['Acrobatic', [skill('Jump', 2), skill('Tumble', 2)]],
  ['Agile', [skill('Balance', 2), skill('Escape Artist', 2)]],
  ['Alertness', [skill('Listen', 2), skill('Spot', 2)]],
  ['Animal Affinity', [skill('Handle Animal', 2), skill('Ride', 2)]],
  ['Athletic', [skill('Climb', 2), skill('Swim', 2)]],
  ['Combat Casting', [['skills', 4, '', 'to cast defensively or grappled', 'Concentration']]],
  ['Deceitful', [skill('Disguise', 2), skill('Forgery', 2)]],
  ['Deft Hands', [skill('Sleight of Hand', 2), skill('Use Rope', 2)]],
  ['Diligent', [skill('Appraise', 2), skill('Decipher Script', 2)]],
  ['Dodge', [['ac', 1, 'dodge', 'against one chosen foe']]],
  ['Endurance', [['fortitude', 4, '', 'against heat, cold and suffocation'], ['skills', 4, '', 'against nonlethal damage', 'Swim'], ['abilityChecks', 4, '', 'to endure running, marching, hunger and thirst', 'Constitution']]],
  ['Exotic Weapon Proficiency', [], { of: 'weapon' }],
  ['Extra Turning', [['turnings', 4]], { stacks: true }],
  ['Great Fortitude', [['fortitude', 2]]],
  ['Greater Spell Focus', [['spellDc', 1]], { of: 'school' }],
  ['Greater Spell Penetration', [['casterLevel', 2, '', 'against spell resistance']]],
  ['Greater Weapon Focus', [['attack', 1]], { of: 'weapon' }],
  ['Greater Weapon Specialization', [['damage', 2]], { of: 'weapon' }],
  ['Improved Bull Rush', [['abilityChecks', 4, '', 'to bull rush', 'Strength']]],
  ['Improved Critical', [], { of: 'weapon' }],
  ['Improved Disarm', [['attack', 4, '', 'to disarm']]],
  ['Improved Grapple', [['grapple', 4]]],
  ['Improved Initiative', [['initiative', 4]]],
  ['Improved Overrun', [['abilityChecks', 4, '', 'to overrun', 'Strength']]],
  ['Improved Sunder', [['attack', 4, '', 'to sunder']]],
  ['Improved Trip', [['abilityChecks', 4, '', 'to trip', 'Strength']]],
  ['Improved Turning', [['turningLevel', 1]]],
  ['Investigator', [skill('Gather Information', 2), skill('Search', 2)]],
  ['Iron Will', [['will', 2]]],
  ['Lightning Reflexes', [['reflex', 2]]],
  ['Magical Aptitude', [skill('Spellcraft', 2), skill('Use Magic Device', 2)]],
  ['Martial Weapon Proficiency', [], { of: 'weapon' }],
  ['Mobility', [['ac', 4, 'dodge', 'against attacks of opportunity for moving']]],
  ['Negotiator', [skill('Diplomacy', 2), skill('Sense Motive', 2)]],
  ['Nimble Fingers', [skill('Disable Device', 2), skill('Open Lock', 2)]],
  ['Persuasive', [skill('Bluff', 2), skill('Intimidate', 2)]],
  ['Point Blank Shot', [['attack', 1, '', 'at range, within 30 ft'], ['damage', 1, '', 'at range, within 30 ft']]],
  ['Rapid Reload', [], { of: 'weapon' }],
  ['Run', [['skills', 4, '', 'with a running start', 'Jump']]],
  ['Self-Sufficient', [skill('Heal', 2), skill('Survival', 2)]],
  ['Skill Focus', [['skills', 3]], { of: 'skill' }],
  ['Spell Focus', [['spellDc', 1]], { of: 'school' }],
  ['Spell Penetration', [['casterLevel', 2, '', 'against spell resistance']]],
  ['Stealthy', [skill('Hide', 2), skill('Move Silently', 2)]],
  ['Toughness', [['hp', 3]], { stacks: true }],
  ['Weapon Focus', [['attack', 1]], { of: 'weapon' }],
  ['Weapon Specialization', [['damage', 2]], { of: 'weapon' }],
];

/** The sheet knows some of these by name, such as Power Attack and Weapon Finesse. */
// prettier-ignore
const OTHERS = [
  'Armor Proficiency (Heavy)', 'Armor Proficiency (Light)', 'Armor Proficiency (Medium)', 'Augment Summoning',
  'Blind-Fight', 'Brew Potion', 'Cleave', 'Combat Expertise', 'Combat Reflexes', 'Craft Magic Arms and Armor',
  'Craft Rod', 'Craft Staff', 'Craft Wand', 'Craft Wondrous Item', 'Deflect Arrows', 'Diehard', 'Empower Spell',
  'Enlarge Spell', 'Eschew Materials', 'Extend Spell', 'Far Shot', 'Forge Ring', 'Great Cleave',
  'Greater Two-Weapon Fighting', 'Heighten Spell', 'Improved Counterspell', 'Improved Familiar', 'Improved Feint',
  'Improved Precise Shot', 'Improved Shield Bash', 'Improved Two-Weapon Fighting', 'Improved Unarmed Strike',
  'Leadership', 'Manyshot', 'Maximize Spell', 'Mounted Archery', 'Mounted Combat', 'Natural Spell', 'Power Attack',
  'Precise Shot', 'Quick Draw', 'Quicken Spell', 'Rapid Shot', 'Ride-by Attack', 'Scribe Scroll',
  'Shield Proficiency', 'Shot on the Run', 'Silent Spell', 'Simple Weapon Proficiency', 'Snatch Arrows',
  'Spell Mastery', 'Spirited Charge', 'Spring Attack', 'Still Spell', 'Stunning Fist', 'Tower Shield Proficiency',
  'Track', 'Trample', 'Two-Weapon Defense', 'Two-Weapon Fighting', 'Weapon Finesse', 'Whirlwind Attack',
  'Widen Spell',
];

export const FEATS: ListedFeat[] = [
  ...WITH_FIGURES.map(([name, rows, more]) => ({ name, bonuses: rows.map(bonusOf), ...more })),
  ...OTHERS.map((name) => ({ name, bonuses: [] })),
].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
