// The rules in our own words, with one table's numbers.
import { count } from '../common/words';
import { guideOf } from './dying/guides';
import type { Topic } from './dying/rule';
import { dyingRuleOf } from './dying/rules';
import type { Rules } from './options';
import { RULEBOOKS } from './rulebooks';
import { roundSeconds } from './time';

function naturalHealing(rules: Rules): Topic {
  const { recoveryDays, perConAbove, perConBelow } = rules;
  const paid = `Healing is paid after each full day spent wounded, once ${dyingRuleOf(rules).healsOnce}, with no need to rest.`;
  if (rules.naturalHealing === 'book') {
    const rate = RULEBOOKS[rules.edition].healsByLevel ? '1 hit point per level' : '1 hit point';
    return {
      title: 'Natural healing',
      rules: [`This table uses the rulebook’s rate: ${rate} a day.`],
      rulings: [paid],
    };
  }
  return {
    title: 'Natural healing (Clark)',
    rules: [
      `A full recovery takes ${count(recoveryDays, 'day')} at Con 10: ${perConAbove} fewer for each point above, and ${perConBelow} more for each point below.`,
      'Maximum hit points divided by those days, to the nearest quarter, is what a character heals in a day.',
    ],
    rulings: [
      'Halves round up, and a recovery takes at least a day. A rate that rounds to nothing is counted by the week, and is at least ¼.',
      paid,
      'Quarters are banked until they make a whole point. Full health clears the bank, and so does damage that leaves someone down.',
    ],
  };
}

function stagger({ staggerRounds }: Rules): Topic {
  return {
    title: 'Staggered (Kerrick)',
    rules: [
      `Whoever wakes is staggered for ${count(staggerRounds, 'round')}: one action a round, and −2 to all rolls.`,
      'Heal ends a stagger, and someone it wakes is not staggered.',
    ],
    rulings: ['Dropping again ends it, so it never touches a dying roll.'],
  };
}

function always(rules: Rules): Topic {
  return {
    title: 'At all times',
    rules: [
      `A round is ${count(roundSeconds(rules.edition), 'second')}. Healing stops at maximum hit points, and does nothing for the dead.`,
      'The DM may spare someone who died, perhaps with a lasting injury.',
    ],
    rulings: [
      `The spared are ${guideOf(rules).spared(rules)}.`,
      'Temporary hit points take damage first and wake nobody. A new grant replaces the old if it is higher.',
      'A new maximum keeps the damage taken, but never drops or wakes anyone. Con drained to 0 is death.',
      'The dying dice are hidden unless the table rolls in the open, and no death is shown until the DM tells it.',
    ],
  };
}

export function topicsOf(rules: Rules): Topic[] {
  return [
    ...guideOf(rules).topics(rules),
    ...(rules.staggerRounds > 0 ? [stagger(rules)] : []),
    naturalHealing(rules),
    always(rules),
  ];
}
