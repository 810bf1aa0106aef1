// By the book, 3.5: disabled at 0, and bleeding below it.
import type { Infer } from '../../../common/schema';
import { count, figure } from '../../../common/words';
import { HOUR, roundSeconds } from '../../time';
import { wake, type Context, type Vitals } from '../../vitals';
import { DEATH_OPTION, roundsToLive, sinkTo, sparedHp, tooDeep } from '../byTheBook';
import type { DyingRule } from '../rule';
import { SLEEPING, sleepOn, sleepOutlook, UNCONSCIOUS, WAKE_OPTION } from '../unconscious';
import type { BleedingStateSchema } from './schema';

const OPTIONS = {
  ...DEATH_OPTION,
  stabilizePercent: { label: 'Chance to stabilize each round, %', usual: 10, min: 0, max: 100 },
  ...WAKE_OPTION,
};

export type BleedingState = Infer<typeof BleedingStateSchema>;

const DISABLED = { kind: 'disabled' } as const;
const DYING = { kind: 'dying' } as const;

function fall(vitals: Vitals, downBy: number, context: Context): Vitals {
  return sinkTo(vitals, 0 - downBy, downBy === 0 ? DISABLED : DYING, 'Falls to', context);
}

function bleed(vitals: Vitals, context: Context): Vitals {
  const { stabilizePercent } = context.rules;
  const face = context.roll(100, 'Stabilizing roll');
  const working = `Stabilizing roll: ${face} against ${stabilizePercent},`;
  if (face > stabilizePercent)
    return sinkTo(vitals, vitals.hp - 1, DYING, `${working} bleeds to`, context);
  context.note(`${working} stable`);
  return { ...vitals, state: SLEEPING };
}

export const bleeding: DyingRule<BleedingState, typeof OPTIONS> = {
  options: OPTIONS,
  states: ['disabled', 'stable', 'dying'],
  negativeHp: true,
  hidesDepth: true,
  openStates: [DISABLED],
  openFall: (downBy, { deathAt }) => (downBy === 0 && deathAt > 0 ? DISABLED : null),
  face: (state) =>
    state === 'disabled' ? { visibleState: state, stabilized: false } : UNCONSCIOUS,

  meaning(known, _, { firstAid }) {
    if (known === 'disabled') return 'Awake, with one action a round. Up again above 0.';
    if (known === 'stable') return 'Out cold, but no longer bleeding. Wakes at 0, or with time.';
    return `Out cold, and ${known === 'dying' ? '' : 'may be '}dying. Any cure or ${firstAid} stops the bleeding.`;
  },

  outlook({ state, hp }, rules) {
    if (state.kind === 'stable') return sleepOutlook(state, rules);
    return state.kind === 'dying'
      ? `Dies in ${count(roundsToLive(hp, rules), 'round')}, unless stabilized`
      : null;
  },

  fall,
  damage: (vitals, amount, context) => fall(vitals, amount - vitals.hp, context),

  cure(vitals, points, grade, context) {
    const hp = vitals.hp + points;
    if (hp > 0) return wake(vitals, hp, context, grade);
    const state = hp === 0 ? DISABLED : vitals.state.kind === 'dying' ? SLEEPING : vitals.state;
    context.note(`A cure of ${points} raises to ${figure(hp)}: ${state.kind}`);
    return { ...vitals, hp, state };
  },

  firstAid(vitals, { note }) {
    if (vitals.state.kind !== 'dying') return vitals;
    note('First aid: stable');
    return { ...vitals, state: SLEEPING };
  },

  spare(vitals, { rules, note }) {
    note(`Spared: stable at ${figure(sparedHp(rules))}`);
    return { ...vitals, hp: sparedHp(rules), state: SLEEPING };
  },

  fatalDepth: (_, { rules }) => rules.deathAt,
  healsOnce: 'awake',
  healsNaturally: ({ kind }) => kind === 'disabled',
  dueIn: ({ state }, { edition }) =>
    state.kind === 'stable' ? HOUR - state.waited : roundSeconds(edition),

  wait(vitals, seconds, context) {
    if (vitals.state.kind !== 'stable') return bleed(vitals, context);
    return { ...vitals, state: sleepOn(vitals.state, seconds, context) ?? DISABLED };
  },

  inDanger: ({ kind }) => kind === 'dying',
  pastSaving: tooDeep,
};
