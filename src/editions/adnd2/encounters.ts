import type { EncounterRules } from '../adnd/encounters';

// prettier-ignore
export const ADND2_ENCOUNTERS: EncounterRules = {
  surprise: { sides: 10, atOrUnder: 3, withRanger: 3, costsSegments: false },
  reaction: {
    dice: '2d10',
    readings: [
      ['if the party is indifferent', [[2, 'friendly'], [7, 'indifferent'], [12, 'cautious'], [15, 'threatening'], [19, 'hostile']]],
      ['if it is friendly', [[2, 'friendly'], [8, 'indifferent'], [12, 'cautious'], [16, 'threatening'], [19, 'hostile']]],
      ['if it threatens', [[2, 'friendly'], [4, 'cautious'], [10, 'threatening'], [16, 'hostile']]],
      ['if it is hostile', [[2, 'fleeing'], [6, 'cautious'], [9, 'threatening'], [13, 'hostile']]],
    ],
  },
};
