// For the DM alone: what accepting every request and passing the round has in store.
import { isInDanger } from '../../rules/dying/states';
import { roundSeconds } from '../../rules/time';
import { acceptAllRequests } from '../commands/requests';
import { trueOutlook } from '../downtime/outlook';
import type { Member, Table } from '../schema/table';
import { partyOf } from '../table';
import { endingsOf, extremeDice } from '../view/endings';
import { characterView } from '../view/view';
import { tryOut } from './outlook';

/** @param possible How the requests could leave them. */
function dangerOf(now: Member, possible: Member[], table: Table): string[] {
  const { rules } = table.setup;
  const { name } = now.character;
  const all = possible.map(({ health }) => health.vitals);
  const endangered = all.filter(({ state }) => isInDanger(state, rules));
  const wasDead = now.health.vitals.state.kind === 'dead';
  const doomed = all.filter(({ state }) => state.kind === 'dead' && !wasDead);
  const kinds = [...new Set([...endangered, ...doomed].map(({ state }) => state.kind))];
  if (kinds.length === 0) return [];

  const certain = endangered.length + doomed.length === all.length;
  const same = all.every(({ state }) => state.kind === now.health.vitals.state.kind);
  const verb = same ? 'is' : certain ? 'will be' : 'may be';
  const [line, ...others] = new Set(possible.map((each) => trueOutlook(table, each)));
  const outlook = endangered.length > 0 && line && others.length === 0 ? ` ${line}.` : '';
  return [`${name} ${verb} ${kinds.join(' or ')}.${outlook}`];
}

function effectsOn(member: Member, table: Table): string[] {
  const { rules } = table.setup;
  const { character, effects, health } = member;
  const { name } = character;
  const endings = endingsOf(characterView(member, table), rules, health.vitals);
  return effects.flatMap(({ id, duration, perRound, name: effect }) => {
    const fate = endings.find((each) => each.effect.id === id)?.fate;
    const lines = [
      perRound < 0 &&
        health.vitals.state.kind !== 'dead' &&
        `${effect} takes ${-perRound} a round from ${name}.`,
      duration &&
        duration.secondsLeft <= roundSeconds(rules.edition) &&
        `${effect} runs out on ${name}${fate ? `, who then ${fate}` : ''}.`,
    ];
    return lines.flatMap((line) => line || []);
  });
}

export function roundAhead(table: Table): string[] {
  const trials = extremeDice().map((draw) => tryOut(table, acceptAllRequests, draw) ?? table);
  return partyOf(table).flatMap((member) => {
    const possible = trials.map(({ members }) => members[member.character.id] ?? member);
    const lines = new Set(possible.flatMap((each, at) => effectsOn(each, trials[at] ?? table)));
    return [...dangerOf(member, possible, table), ...lines];
  });
}
