// The DM's part of an arrival: hit points, condition and rules.
import { dequal } from 'dequal/lite';
import { DOWN_STATES } from '../../rules/stateNames';
import { EMPTY_BANK } from '../../rules/vitals';
import { giveBack } from '../commands/requests';
import { changeRules, changeSources } from '../commands/setup';
import { healthFrom } from '../fromView';
import { healthWith } from '../health';
import type { Play } from '../play';
import type { Clock } from '../setup';
import { healthAfterWaitingBlow } from './public';
import type { Origin, PublicHealth, PublicState } from './public';

/** The sender may have another maximum, another dying rule, or open rolls. */
function fitted(play: Play, id: string, health: PublicHealth, sent: Clock): PublicHealth {
  const { maxHp } = play.body(id);
  const { dying } = play.rules;
  if (health.hp >= maxHp) return { ...health, ...EMPTY_BANK, hp: maxHp };
  if (health.hp > 0) return health;

  const { roller } = play.table.setup;
  const known: string[] = ['dead', ...DOWN_STATES[dying]];
  const told = health.told && known.includes(health.told.state) ? health.told : null;
  const down = {
    ...health,
    told: told && { ...told, asOf: told.asOf ?? (roller === 'open' ? null : sent) },
    downBy: roller === 'elsewhere' ? health.downBy : null,
  };
  if (dying === 'checks') return { ...down, hp: 0, shown: 'unconscious', stabilized: false };
  return health.shown === 'unconscious' ? { ...down, shown: 'down' } : down;
}

/** Where players would see no difference, the truth that this device holds is kept. */
export function takeState(play: Play, id: string, state: PublicState, sent: Clock): void {
  const member = play.member(id);
  const health = fitted(play, id, state.health, sent);
  member.conditions = state.conditions;
  if (dequal(health, healthAfterWaitingBlow(play.view(id), play.rules))) return;
  const waiting = play.table.requests.filter(({ characterId }) => characterId === id);
  for (const request of waiting) giveBack(play, request, 'turned down');
  member.health = healthFrom(health);
  member.secrets = { ...member.secrets, lastRoll: null, heldInjuries: [] };
}

/** @param replaced Those whose state is about to be replaced, and so cannot hold up a new dying rule. */
export function takeRules(play: Play, { setup, clock }: Origin, replaced: string[]): void {
  const { rules, sources } = setup;
  if (rules.dying !== play.rules.dying || rules.edition !== play.rules.edition) {
    for (const id of replaced) play.member(id).health = healthWith(1);
  }
  if (!dequal(rules, play.rules)) changeRules(rules)(play);
  if (!dequal(sources, play.table.setup.sources)) changeSources(() => sources)(play);
  play.table.clock = clock;
}
