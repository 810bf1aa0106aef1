// The rules in our own words, with one table's numbers. The rules page, the printed card and
// docs/rules.md are all drawn from here.
import { count } from '../common/words';
import { guideOf } from './dying/guides';
import type { Topic } from './dying/rule';
import type { Rules } from './options';

function naturalHealing(rules: Rules): Topic {
  const { recoveryDays, perConAbove, perConBelow } = rules;
  const paid = 'Healing is paid after each full day spent wounded, with no need to rest.';
  if (rules.naturalHealing === 'book')
    return {
      title: 'Natural healing (by the book)',
      rules: ['A day heals 1 hit point in AD&D, and 1 for each level in 3.5.'],
      rulings: [paid],
    };
  return {
    title: 'Natural healing (Clark)',
    rules: [
      `A full recovery takes ${count(recoveryDays, 'day')} at Con 10: ${perConAbove} fewer for each point above, and ${perConBelow} more for each point below.`,
      'Maximum hit points divided by those days, to the nearest quarter, is what a character heals in a day.',
    ],
    rulings: [
      'Halves round up, and a recovery takes at least a day. A rate that rounds to nothing is counted by the week, and is at least ¼.',
      paid,
      'Quarters are banked until they make a whole point. Full health clears the bank, and so does damage that leaves someone down. A rate that turns from daily to weekly, or back, restarts its clock.',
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

function always({ massiveDamage }: Rules): Topic {
  return {
    title: 'At all times',
    rules: [],
    rulings: [
      'When play moves the maximum, hit points follow, which can drop or kill.',
      `${massiveDamage ? 'The app reminds' : 'Settings can remind'} the DM of the save for massive damage, at 50 or more.`,
      'Damage each round goes on until death is certain, even in the secretly dead; sparing, raising or an announced death ends it.',
      'Ending a fight passes no time, and rolls for nobody.',
    ],
  };
}

const HIT_POINTS: Topic = {
  title: 'Hit points',
  rules: [
    'Healing stops at maximum hit points, and does nothing for the dead.',
    'The DM may spare someone who died, perhaps with a lasting injury.',
  ],
  rulings: [
    'Temporary hit points take damage first, wake nobody, and end with their effect. A new grant replaces a lower one.',
    'A falling maximum ignores them, and a rising one is a light cure. Con leaves at least 1 a Hit Die. Con 0 kills, as does losing every level.',
    'Editing the maximum keeps the damage taken, and drops or wakes nobody. If that would leave no hit points, the app asks for them.',
  ],
};

const TIME_AND_SECRETS: Topic = {
  title: 'Time and secrets',
  rules: ['A round is a minute in AD&D, and 6 seconds in 3.5.'],
  rulings: [
    'Something that lasts N rounds ends just before the place in the turn order where it began. Passing a span at once is the same as passing it in pieces.',
    'The fatigue after a rage ends with the fight, or after 10 minutes; other fatigue after a night’s rest.',
    'The dying dice are hidden unless the table rolls in the open, and no death is shown until the DM tells it. The dying rule and the edition cannot change while anyone is down.',
  ],
};

/** What a player needs on going down. It must leave room for a whole sheet on its page. */
export function cardTopicsOf(rules: Rules): Topic[] {
  return [
    ...guideOf(rules).topics(rules),
    ...(rules.staggerRounds > 0 ? [stagger(rules)] : []),
    always(rules),
  ];
}

export function topicsOf(rules: Rules): Topic[] {
  const spared = `The spared are ${guideOf(rules).spared(rules)}.`;
  // It belongs with the dying rule's treatment, which is its second topic.
  const card = cardTopicsOf(rules).map((topic, at) =>
    at === 1 ? { ...topic, rulings: [...topic.rulings, spared] } : topic,
  );
  return [...card, HIT_POINTS, naturalHealing(rules), TIME_AND_SECRETS];
}
