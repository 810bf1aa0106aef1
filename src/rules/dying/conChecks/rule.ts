// Kerrick's rule: hidden Constitution checks, and no hit points below 0.
import type { Infer } from '../../../common/schema';
import { count, figure, plus } from '../../../common/words';
import { modifier } from '../../body';
import { HOUR, roundSeconds } from '../../time';
import { DEAD, wake, type Context, type State, type Vitals } from '../../vitals';
import type { DyingRule } from '../rule';
import { SLEEPING, sleepOn, sleepOutlook, UNCONSCIOUS, WAKE_OPTION } from '../unconscious';
import type { ChecksStateSchema } from './schema';

export const OPTIONS = {
  deathMargin: { label: 'Points past Con before a blow kills', usual: 0, min: 0, max: 50 },
  checkDc: { label: 'DC of the Con check', usual: 10, min: 1, max: 30 },
  stabilizeMargin: { label: 'Margin over the DC that stabilizes', usual: 5, min: 0, max: 20 },
  failuresToDie: { label: 'Failures that kill', usual: 3, min: 1, max: 10 },
  ...WAKE_OPTION,
};

export type ChecksState = Infer<typeof ChecksStateSchema>;

function fall(vitals: Vitals, downBy: number, { body, rules, note }: Context): Vitals {
  const limit = body.con + rules.deathMargin;
  const become = (state: State, why: string): Vitals => {
    note(`Down by ${downBy}${why}: ${state.kind}`);
    return { ...vitals, hp: 0, state };
  };
  if (downBy === 0) return become(SLEEPING, '');
  if (downBy > limit) return become(DEAD, `, past the limit of ${limit}`);
  return become({ kind: 'dying', failures: 0 }, `, within the limit of ${limit}`);
}

/** `struck` is the harsher check that follows a heavy blow. */
function conCheck(failures: number, struck: boolean, { body, rules, roll, note }: Context): State {
  const face = roll(20, 'Con check');
  if (face === 1) {
    note('Con check: natural 1, dead');
    return DEAD;
  }
  const total = face + modifier(body.con);
  const result = (state: State, text: string): State => {
    note(`Con check: ${face} ${plus(modifier(body.con))} = ${figure(total)}, ${text}`);
    return state;
  };
  const missed = total < rules.checkDc;
  if (missed && struck) return result(DEAD, 'failed after a heavy blow, dead');
  if (missed || struck) {
    const text = missed ? 'failed' : 'passed, but the blow counts as a failure';
    if (failures + 1 >= rules.failuresToDie) return result(DEAD, `${text}, dead`);
    return result({ kind: 'dying', failures: failures + 1 }, text);
  }
  if (total >= rules.checkDc + rules.stabilizeMargin) return result(SLEEPING, 'stable');
  return result({ kind: 'dying', failures }, 'no change');
}

export const conChecks: DyingRule<ChecksState, typeof OPTIONS> = {
  options: OPTIONS,
  states: ['stable', 'dying'],
  negativeHp: false,
  hidesDepth: true,
  openStates: [],
  face: () => UNCONSCIOUS,

  meaning: (known, _, { firstAid }) =>
    known === 'stable'
      ? 'Out cold, but no longer dying. Any cure wakes them, and so may time.'
      : `Out cold, and ${known === 'dying' ? '' : 'may be '}dying. Needs any cure, or ${firstAid}.`,

  outlook: ({ state }, rules) =>
    state.kind === 'stable'
      ? sleepOutlook(state, rules)
      : `${state.failures} of ${count(rules.failuresToDie, 'failure')}`,

  fall,

  damage(vitals, amount, context) {
    const { state } = vitals;
    if (state.kind === 'stable') return fall(vitals, amount, context);
    if (amount > context.body.con)
      return { ...vitals, state: conCheck(state.failures, true, context) };
    context.note(`${amount} damage is not over Con ${context.body.con}: no effect`);
    return vitals;
  },

  cure(vitals, points, grade, context) {
    if (vitals.state.kind === 'stable') return wake(vitals, points, context, grade);
    const half = Math.floor(points / 2);
    context.note(`A cure of ${points} is halved to ${half}: ${half > 0 ? 'awake' : 'stable'}`);
    return half > 0 ? wake(vitals, half, context, grade) : { ...vitals, state: SLEEPING };
  },

  firstAid(vitals, { note }) {
    if (vitals.state.kind !== 'dying') return vitals;
    note('First aid: stable');
    return { ...vitals, state: SLEEPING };
  },

  spare(vitals, { note }) {
    note('Spared: stable');
    return { ...vitals, state: SLEEPING };
  },

  // Hit points never go below 0.
  fatalDepth: () => Infinity,
  healsOnce: 'awake',
  healsNaturally: () => false,

  dueIn: ({ state }, { edition }) =>
    state.kind === 'stable' ? HOUR - state.waited : roundSeconds(edition),

  wait(vitals, seconds, context) {
    const { state } = vitals;
    if (state.kind === 'dying')
      return { ...vitals, state: conCheck(state.failures, false, context) };
    const asleep = sleepOn(state, seconds, context);
    return asleep ? { ...vitals, state: asleep } : wake(vitals, 1, context);
  },

  inDanger: ({ kind }) => kind === 'dying',

  worsening: (before, after) =>
    before.kind === 'dying' && after.kind === 'dying' && after.failures > before.failures
      ? 'fails a Con check'
      : null,

  pastSaving: ({ state }, { failuresToDie }) =>
    state.kind === 'dying' && state.failures >= failuresToDie
      ? `has ${count(state.failures, 'failure')}`
      : null,
};
