/** Each word, with the lowest total that gives it. */
export type Ladder = [from: number, word: string][];

export interface EncounterRules {
  surprise: {
    sides: number;
    atOrUnder: number;
    /** For a party with a ranger in it. */
    withRanger: number;
    /** The roll is also the number of segments lost. */
    costsSegments: boolean;
  };
  reaction: {
    dice: string;
    /** One roll, read for each way in which the party may behave. The usual way comes first. */
    readings: [when: string, ladder: Ladder][];
  };
  /** In percent, for a foe whose block gives no morale. */
  moraleByHitDice?: (dice: number) => number;
}

/** Morale holds on a roll of the dice at or under the rating. */
export interface Morale {
  rating: number;
  percent: boolean;
}

// prettier-ignore
const RATINGS: Ladder = [
  [2, 'unreliable'], [5, 'unsteady'], [8, 'average'], [11, 'steady'], [13, 'elite'],
  [15, 'champion'], [17, 'fanatic'], [19, 'fearless'],
];

/** "Steady (11-12)", "Elite" or "55%". A range counts at its low end. */
export function moraleIn(text: string): Morale | null {
  const [, number, percent] = /(\d+)(?:\s*[-–]\s*\d+)?\s*(%)?/.exec(text) ?? [];
  const named = RATINGS.find(([, word]) => text.toLowerCase().includes(word));
  const rating = number ? Number(number) : named?.[0];
  return rating === undefined ? null : { rating, percent: !!percent || rating > 20 };
}
