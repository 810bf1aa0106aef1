// By the book, AD&D: a point a round at death's door, and a weak day after any cure.
import type { Infer } from '../../../common/schema';
import { count, figure } from '../../../common/words';
import { DAY, roundSeconds } from '../../time';
import { EMPTY_BANK, upState, wake, type Context, type Vitals } from '../../vitals';
import { DEATH_OPTION, roundsToLive, sinkTo, sparedHp, tooDeep } from '../byTheBook';
import type { DyingRule } from '../rule';
import { UNCONSCIOUS } from '../unconscious';
import type { DoorStateSchema } from './schema';

export type DoorState = Infer<typeof DoorStateSchema>;

const DYING = { kind: 'dying' } as const;
export const BOUND = { kind: 'stable' } as const;

function fall(vitals: Vitals, downBy: number, context: Context): Vitals {
  return sinkTo(vitals, 0 - downBy, DYING, 'Falls to', context);
}

export const deathsDoor: DyingRule<DoorState, typeof DEATH_OPTION> = {
  options: DEATH_OPTION,
  states: ['stable', 'dying'],
  negativeHp: true,
  hidesDepth: true,
  openStates: [],
  freeFirstAid: true,
  leavesWeak: true,
  face: () => UNCONSCIOUS,

  meaning: (known) =>
    known === 'stable'
      ? 'Out cold, with the wounds bound. Time heals, and any cure wakes them, weak.'
      : `Out cold, and ${known === 'dying' ? '' : 'may be '}dying. First aid stops it. Any cure wakes them, weak.`,

  outlook: ({ state, hp }, rules) =>
    state.kind === 'dying'
      ? `Dies in ${count(roundsToLive(hp, rules), 'round')}`
      : 'Heals naturally, and wakes above 0',

  fall,
  damage: (vitals, amount, context) => fall(vitals, amount - vitals.hp, context),

  cure(vitals, points, grade, context) {
    const cleared = { ...vitals, ...EMPTY_BANK };
    if (grade === 'heal') return wake(cleared, Math.max(1, vitals.hp + points), context, grade);
    return { ...cleared, hp: 1, state: upState(context.rules.staggerRounds, DAY) };
  },

  firstAid(vitals, { note }) {
    if (vitals.state.kind === 'dying') note('First aid: stable');
    return { ...vitals, state: BOUND };
  },

  spare(vitals, { rules, note }) {
    note(`Spared: stable at ${figure(sparedHp(rules))}`);
    return { ...vitals, hp: sparedHp(rules), state: BOUND };
  },

  fatalDepth: (_, { rules }) => rules.deathAt,
  healsOnce: 'stable',
  healsNaturally: ({ kind }) => kind === 'stable',
  dueIn: ({ hp }, rules) => roundsToLive(hp, rules) * roundSeconds(rules.edition),

  wait(vitals, seconds, context) {
    const hp = vitals.hp - seconds / roundSeconds(context.rules.edition);
    return sinkTo(vitals, hp, DYING, 'Bleeds to', context);
  },

  inDanger: ({ kind }) => kind === 'dying',
  pastSaving: tooDeep,
};
