import type { DyingRuleName } from './dying/rules';
import type { EditionName } from './rulebooks';

export type Preset = 'combined' | 'clark' | 'kerrick' | 'book35' | 'bookAdnd';

interface PresetDetails {
  /** On the button that chooses it. */
  name: string;
  title: string;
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
    name: 'Combined',
    title: 'Combined rules',
    summary:
      'House rule. At 0 hit points, hidden rolls decide a fair, serious or critical wound. Whoever wakes is staggered.',
    rules: { edition: 'adnd', dying: 'shock', naturalHealing: 'clark', staggerRounds: 10 },
  },
  clark: {
    name: 'Clark',
    title: 'Clark’s rules',
    summary: 'House rule. The same three wounds, with no stagger on waking.',
    rules: { edition: 'adnd', dying: 'shock', naturalHealing: 'clark', staggerRounds: 0 },
  },
  kerrick: {
    name: 'Kerrick',
    title: 'Kerrick’s rules',
    summary:
      'House rule. Hit points stop at 0, and the dying make a hidden Con check each round. Whoever wakes is staggered.',
    rules: { edition: '3.5', dying: 'checks', naturalHealing: 'clark', staggerRounds: 10 },
  },
  book35: {
    name: 'By the book, 3.5',
    title: '3.5 book rules',
    summary:
      'Disabled at 0. Below it, a point is lost each round until a roll or a friend stops it, or −10 kills.',
    rules: { edition: '3.5', dying: 'bleeding', naturalHealing: 'book', staggerRounds: 0 },
  },
  bookAdnd: {
    name: 'By the book, AD&D',
    title: 'AD&D book rules',
    summary:
      'Death’s door: from 0, a point is lost each round until −10 kills. A cure wakes them, weak for a day.',
    rules: { edition: 'adnd', dying: 'door', naturalHealing: 'book', staggerRounds: 0 },
  },
};
