import type { DyingRuleName } from './dying/rules';
import type { EditionName } from './rulebooks';

export type Preset = 'combined' | 'clark' | 'kerrick' | 'book35' | 'bookAdnd';

interface PresetDetails {
  /** What it does, and then whose it is. */
  name: string;
  /** What it does at the table, for someone who has never heard of it. */
  summary: string;
  rules: {
    edition: EditionName;
    dying: DyingRuleName;
    naturalHealing: 'clark' | 'book';
    staggerRounds: number;
  };
}

export const PRESET_DETAILS: Record<Preset, PresetDetails> = {
  combined: {
    name: 'Wounds and stagger (Clark, Kerrick)',
    summary:
      'House rule. At 0 hit points, hidden rolls decide a fair, serious or critical wound. Whoever wakes is staggered.',
    rules: { edition: 'adnd', dying: 'shock', naturalHealing: 'clark', staggerRounds: 10 },
  },
  clark: {
    name: 'Wounds (Clark)',
    summary: 'House rule. The same three wounds, with no stagger on waking.',
    rules: { edition: 'adnd', dying: 'shock', naturalHealing: 'clark', staggerRounds: 0 },
  },
  kerrick: {
    name: 'Hidden checks (Kerrick)',
    summary:
      'House rule. Hit points stop at 0, and the dying make a hidden Con check each round. Whoever wakes is staggered.',
    rules: { edition: '3.5', dying: 'checks', naturalHealing: 'clark', staggerRounds: 10 },
  },
  book35: {
    name: 'Bleeding (by the book, 3.5)',
    summary:
      'Disabled at 0. Below it, a point is lost each round until a roll or a friend stops it, or −10 kills.',
    rules: { edition: '3.5', dying: 'bleeding', naturalHealing: 'book', staggerRounds: 0 },
  },
  bookAdnd: {
    name: 'Death’s door (by the book, AD&D)',
    summary:
      'From 0, a point is lost each round until −10 kills. A cure wakes them, weak for a day.',
    rules: { edition: 'adnd', dying: 'door', naturalHealing: 'book', staggerRounds: 0 },
  },
};
