import type { EncounterRules } from '../adnd/encounters';

// prettier-ignore
export const ADND1_ENCOUNTERS: EncounterRules = {
  surprise: { sides: 6, atOrUnder: 2, withRanger: 1, costsSegments: true },
  reaction: {
    dice: '1d100',
    readings: [
      ['before Charisma', [[1, 'very hostile'], [6, 'hostile'], [26, 'unfavorable'], [46, 'neutral'], [56, 'favorable'], [76, 'friendly'], [96, 'very friendly']]],
    ],
  },
  moraleByHitDice: (dice) => 50 + 5 * dice,
};
