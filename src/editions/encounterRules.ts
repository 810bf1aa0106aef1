// Surprise, reaction and morale, which only the DM screen loads. 3.5 has no such rolls.
import type { EditionName } from '../rules/rulebooks';
import { ADND1_ENCOUNTERS } from './adnd1/encounters';
import { ADND2_ENCOUNTERS } from './adnd2/encounters';
import type { EncounterRules } from './adnd/encounters';

export const ENCOUNTER_RULES: Record<EditionName, EncounterRules | null> = {
  adnd: ADND2_ENCOUNTERS,
  adnd1: ADND1_ENCOUNTERS,
  '3.5': null,
};
