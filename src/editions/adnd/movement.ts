import { stack } from '../../sheet/bonuses/stack';
import { derive, totalOf, type Derived } from '../../sheet/derived';
import { having, type Trait } from '../../sheet/effects/effect';
import type { Stats } from '../../sheet/sheet';
import { atRest, worked, type Terms } from '../../sheet/worked';
import { monkOf } from './classes';
import { adndLoad } from './load';
import { raceOf } from './races';
import { sourcesOf } from './sources';

const KEY = 'adnd.speed';
const USUAL_MOVEMENT = 12;

/** Bonuses come first, then the load, and then any doubling or halving. */
const movementTerms: Terms = (who) => {
  const own =
    who.sheet.adnd.movement ?? monkOf(who)?.movement ?? raceOf(who)?.movement ?? USUAL_MOVEMENT;
  const bonuses = stack(sourcesOf(who), ['speed']);
  const free = Math.max(0, own + totalOf(bonuses));
  const { name, moves } = adndLoad(who);
  const laden = moves ? Math.min(free, Math.max(1, Math.floor((free * moves[0]) / moves[1]))) : 0;
  // What is halved or doubled is the movement that an override gives.
  const typed = who.sheet.overrides[KEY];
  const offset =
    typed === undefined || who === atRest(who) ? 0 : typed - totalOf(movementTerms(atRest(who)));
  const times = (trait: Trait): number => (having(who.effects, trait).length > 0 ? 2 : 1);
  const moved = Math.floor(((laden + offset) * times('doubleSpeed')) / times('halfSpeed'));
  return [
    ['', own],
    ...bonuses,
    [name.toLowerCase(), laden - own - totalOf(bonuses)],
    ['effects', Math.max(0, moved) - laden - offset],
  ];
};

export function adndMovement(who: Stats): Derived {
  return derive(who.sheet, KEY, 'Movement', worked(who, movementTerms));
}
