import { effectSource } from '../../sheet/bonuses/sources';
import { stack, type BonusSource } from '../../sheet/bonuses/stack';
import { derive, totalOf, type Derived } from '../../sheet/derived';
import { having, type Trait } from '../../sheet/effects/effect';
import type { Stats } from '../../sheet/sheet';
import { atRest, cached, valueOf, worked, type Terms } from '../../sheet/worked';
import { encumbrance } from './armor';
import { loadOn, loadText, TOO_MUCH } from './load';
import { raceOf } from './races';
import { sourcesOf } from './sources';

const KEY = 'd20.speed';
const USUAL_SPEED = 30;
const SQUARE = 5;

/** Haste adds no more than the speed that they have without any enhancement. */
function capped(who: Stats, own: number): BonusSource[] {
  const sources = sourcesOf(who);
  const most = own + totalOf(stack(sources, ['speed'], { except: ['enhancement'] }));
  const hastes = having(who.effects, 'atMostDoubleSpeed').map((each) => effectSource(each).key);
  return sources.map((source) => {
    if (!hastes.includes(source.key)) return source;
    const bonuses = source.bonuses.map((each) => ({
      ...each,
      amount: Math.min(each.amount, most),
    }));
    return { ...source, bonuses };
  });
}

/** Ruling: bonuses come first, then armor and load, and then any halving. */
const speedTerms: Terms = (who) => {
  const race = raceOf(who);
  const typed = who.sheet.overrides[KEY];
  const isOverridden = typed !== undefined && who !== atRest(who);
  const own = who.sheet.d20.speed ?? race?.speed ?? USUAL_SPEED;
  const bonuses = stack(capped(who, own), ['speed']);
  const free = Math.max(0, own + totalOf(bonuses));
  const { weight, slowedBy } = encumbrance(who);
  const slowed =
    weight === 'light' || race?.keepsSpeed ? free : SQUARE * Math.ceil((2 * free) / 15);
  const isOverloaded = loadOn(who) === TOO_MUCH;
  const laden = isOverloaded ? Math.min(SQUARE, slowed) : slowed;
  // What is halved or doubled is the speed that an override gives.
  const offset = isOverridden ? typed - totalOf(speedTerms(atRest(who))) : 0;
  const has = (trait: Trait): boolean => having(who.effects, trait).length > 0;
  const doubled = (laden + offset) * (has('doubleSpeed') ? 2 : 1);
  const speed = has('halfSpeed') ? SQUARE * Math.floor(doubled / 10) : doubled;
  return [
    ['', own],
    ...bonuses,
    [isOverloaded ? loadText(TOO_MUCH) : slowedBy, laden - own - totalOf(bonuses)],
    ['effects', Math.max(0, speed) - laden - offset],
  ];
};

export const speedOf = cached((who) => valueOf(who, KEY, (each) => totalOf(speedTerms(each))));

export function d20Speed(who: Stats): Derived {
  const speed = derive(who.sheet, KEY, 'Speed', worked(who, speedTerms));
  return { ...speed, text: `${speed.text} ft` };
}
