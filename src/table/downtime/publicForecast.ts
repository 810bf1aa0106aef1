// A player's forecast. It takes the view alone, so it allows for every truth that looks the same.
import { bodyOf } from '../../character/body';
import { EDITIONS } from '../../editions/editions';
import { guideOf } from '../../rules/dying/guides';
import {
  courseOf,
  type BodyChanges,
  type Course,
  type Forecast,
  type Luck,
} from '../../rules/healing/forecast';
import type { Rules } from '../../rules/options';
import { DAY } from '../../rules/time';
import { healthFrom } from '../view/fromView';
import { isAnnouncedDead, isDropping, type CharacterView } from '../view/view';

export interface PublicForecast {
  forecast: Forecast;
  /** What it is counted from, where that is not now. */
  from: string | null;
}

/** Con damage is public, and a point of it goes each day. */
export function conReturning({
  character,
  sheet,
  edition,
  effects,
  abilityClock = 0,
}: CharacterView): BodyChanges {
  const days = EDITIONS[edition].hasAbilityDamage ? character.conDamage : 0;
  return Array.from({ length: days }, (_, day) => ({
    at: (day + 1) * DAY - abilityClock,
    body: bodyOf(
      { sheet, effects, character: { ...character, conDamage: days - day - 1 } },
      edition,
    ),
  }));
}

export function publicForecast(who: CharacterView, rules: Rules): PublicForecast | null {
  const changes = conReturning(who);
  if (isAnnouncedDead(who) || isDropping(who) || (who.hp >= who.body.maxHp && changes.length === 0))
    return null;
  const given = { body: who.body, rules };
  const { vitals } = healthFrom(who, rules);
  const guess =
    vitals.state.kind === 'reported'
      ? guideOf(rules).guess(vitals.state, vitals, given)
      : { best: vitals, worst: vitals, from: null };
  if (!guess) return null;
  const course = (luck: Luck): Course => courseOf(guess[luck], given, luck, null, changes);
  return { forecast: { best: course('best'), worst: course('worst') }, from: guess.from };
}
