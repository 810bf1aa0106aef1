// Everything that gives an AD&D character bonuses.
import { bonusOf, type BonusTarget } from '../../sheet/bonuses/bonus';
import { ownSources } from '../../sheet/bonuses/sources';
import { notesOn, stack, type BonusSource, type Scope } from '../../sheet/bonuses/stack';
import type { Working } from '../../sheet/derived';
import type { Stats } from '../../sheet/sheet';
import { cached, worked, type Terms } from '../../sheet/worked';
import { optionSources } from './combatOptions';
import { classFeatures } from './features';
import { adndLoad } from './load';
import { raceBonuses, raceOf } from './races';

export const sourcesOf = cached((who): BonusSource[] => {
  const { name, hit = 0, ac = 0 } = adndLoad(who);
  return [
    { name: raceOf(who)?.name ?? '', bonuses: raceBonuses(who) },
    ...classFeatures(who),
    { name: name.toLowerCase(), bonuses: [bonusOf(['attack', hit]), bonusOf(['ac', ac])] },
    ...ownSources(who, 'adnd'),
    ...optionSources(who),
  ];
});

/** A sum of a number's own terms, and of every bonus to these targets. */
export function withBonuses(who: Stats, targets: BonusTarget[], scope: Scope, own: Terms): Working {
  return worked(
    who,
    (each) => [...own(each), ...stack(sourcesOf(each), targets, scope)],
    notesOn(sourcesOf(who), targets, scope),
  );
}
