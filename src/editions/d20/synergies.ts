// Names and numbers from the 3.5 System Reference Document (Wizards of the Coast), as copied in
// olimot/srd-v3.5.
import { skill, type BonusRow } from '../../sheet/bonuses/bonus';

export const SYNERGY_RANKS = 5;

/** What so many ranks in a skill add to others. */
// prettier-ignore
export const SYNERGIES: Record<string, BonusRow[]> = {
  'Bluff': [skill('Diplomacy', 2), skill('Intimidate', 2), skill('Sleight of Hand', 2), ['skills', 2, '', 'to act in character', 'Disguise']],
  'Craft': [['skills', 2, '', 'for goods of that craft', 'Appraise']],
  'Decipher Script': [['skills', 2, '', 'with scrolls', 'Use Magic Device']],
  'Escape Artist': [['skills', 2, '', 'to bind someone', 'Use Rope']],
  'Handle Animal': [skill('Ride', 2), ['abilityChecks', 2, '', '', 'Wild empathy']],
  'Jump': [skill('Tumble', 2)],
  'Knowledge (arcana)': [skill('Spellcraft', 2)],
  'Knowledge (architecture and engineering)': [['skills', 2, '', 'for secret doors', 'Search']],
  'Knowledge (dungeoneering)': [['skills', 2, '', 'underground', 'Survival']],
  'Knowledge (geography)': [['skills', 2, '', 'against getting lost, and hazards', 'Survival']],
  'Knowledge (history)': [['abilityChecks', 2, '', '', 'Bardic knowledge']],
  'Knowledge (local)': [skill('Gather Information', 2)],
  'Knowledge (nature)': [['skills', 2, '', 'above ground', 'Survival']],
  'Knowledge (nobility and royalty)': [skill('Diplomacy', 2)],
  'Knowledge (religion)': [['turningCheck', 2]],
  'Knowledge (the planes)': [['skills', 2, '', 'on other planes', 'Survival']],
  'Search': [['skills', 2, '', 'to track', 'Survival']],
  'Sense Motive': [skill('Diplomacy', 2)],
  'Spellcraft': [['skills', 2, '', 'with scrolls', 'Use Magic Device']],
  'Survival': [skill('Knowledge (nature)', 2)],
  'Tumble': [skill('Balance', 2), skill('Jump', 2)],
  'Use Magic Device': [['skills', 2, '', 'with scrolls', 'Spellcraft']],
  'Use Rope': [['skills', 2, '', 'with ropes', 'Climb'], ['skills', 2, '', 'with ropes', 'Escape Artist']],
};
