// Surprise and reaction, rolled in secret as a fight starts.
import { count } from '../../common/words';
import { parseDice, rollDice } from '../../dice/notation';
import type { EncounterRules } from '../../editions/adnd/encounters';
import { ENCOUNTER_RULES } from '../../editions/encounterRules';
import { levelIn } from '../../sheet/classes';
import type { Command, Play } from '../play';
import type { Fight, FoeGroup } from '../schema/fight';
import { addFoes } from './foes';

function rollOpening(play: Play, { surprise, reaction }: EncounterRules): Fight['opening'] {
  const ranger = play.party.some(
    ({ character, health }) =>
      health.vitals.state.kind === 'up' && levelIn(character, /ranger/i) > 0,
  );
  const sides = [
    { name: 'party', is: 'is', on: ranger ? surprise.withRanger : surprise.atOrUnder },
    { name: 'foes', is: 'are', on: surprise.atOrUnder },
  ].map((side) => ({ ...side, face: play.draw(surprise.sides, 'surprise') }));
  const surprised = sides
    .filter(({ face, on }) => face <= on)
    .map(({ name, is, face }) => {
      const cost = surprise.costsSegments ? ` for ${count(face, 'segment')}` : '';
      return `The ${name} ${is} surprised${cost}.`;
    });

  const { total } = rollDice(parseDice(reaction.dice), (die) => play.draw(die, 'reaction'));
  const readings = reaction.readings.map(([when, ladder]) => ({
    when,
    word: ladder.findLast(([from]) => total >= from)?.[1],
  }));
  return {
    outcome: `${surprised.join(' ') || 'No surprise.'} Reaction: ${readings[0]?.word}.`,
    working: [
      `Surprise, on a d${surprise.sides}: ${sides.map(({ name, face, on }) => `the ${name} rolled ${face}, surprised on ${on} or under`).join('; ')}.`,
      `Reaction ${total}, on ${reaction.dice}: ${readings.map(({ when, word }) => `${word} ${when}`).join('; ')}.`,
    ],
  };
}

/** Adds the opening rolls to a command that may bring a fight its first foes. */
export function withOpening(command: Command): Command {
  return (play) => {
    const first = play.table.fight.foes.length === 0;
    const label = command(play);
    const rules = ENCOUNTER_RULES[play.rules.edition];
    const opening = rules && first && play.table.clock.round === 1 && rollOpening(play, rules);
    if (!opening) return label;
    for (const line of [...opening.working, opening.outcome]) play.note(line);
    play.table.fight = { ...play.table.fight, opening };
    return label;
  };
}

export function meetFoes(group: FoeGroup): Command {
  return withOpening(addFoes(group));
}
