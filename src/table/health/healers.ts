// Who can heal, and with what. It reads the view alone, so no offer or refusal betrays a secret.
import { remediesOf, type Remedy } from '../../character/healing/remedies';
import { sourcesOf } from '../../rules/healing/sources';
import { nonlethalEffect } from '../../rules/nonlethal';
import { stoppedBy } from '../../sheet/effects/effect';
import type { Setup } from '../schema/setup';
import { isUp, type CharacterView } from '../view/view';

export function remediesFor(who: CharacterView, { rules, sources }: Setup): Remedy[] {
  return remediesOf(who, sourcesOf(rules.edition, sources));
}

/** "down" or "asleep", or null for someone who can do something with their turn. */
export function whyNoAction(who: CharacterView): string | null {
  const { visibleState, nonlethal, hp, tempHp, effects } = who;
  // The disabled are awake, and have one action a round.
  const awake = isUp(who) || (visibleState === 'disabled' && who.requests.length === 0);
  if (!awake || nonlethalEffect(nonlethal.total, hp, tempHp) === 'knocked out') return 'down';
  return stoppedBy(effects)?.name.toLowerCase() ?? null;
}

/** "Brannoc is down", or null for someone who can cast and use things. */
export function hindrance(who: CharacterView): string | null {
  const why = whyNoAction(who) ?? (who.visibleState === 'weak' ? 'weak' : null);
  return why && `${who.character.name} is ${why}`;
}

export function canAct(who: CharacterView): boolean {
  return hindrance(who) === null;
}

/** Ruling: a friend can take a potion from the pack of someone who is down. */
export function canUse(who: CharacterView, { cost }: Remedy): boolean {
  return cost.kind === 'item' || canAct(who);
}

/** One source of healing on a sheet, with each way of paying for it: a cleric may have a dozen. */
export type Offer = [Remedy, ...Remedy[]];

/** A wand or a scroll is an offer of its own, since it casts at a level of its own. */
export function offerKey({ item, key, source }: Remedy): string {
  return item ? key : source.id;
}

/** What can be given now. */
export function offersOf(who: CharacterView, setup: Setup): Offer[] {
  const offers = new Map<string, Offer>();
  for (const remedy of remediesFor(who, setup)) {
    if (remedy.left === 0 || !canUse(who, remedy)) continue;
    const others = offers.get(offerKey(remedy));
    offers.set(offerKey(remedy), others ? [...others, remedy] : [remedy]);
  }
  return [...offers.values()];
}
