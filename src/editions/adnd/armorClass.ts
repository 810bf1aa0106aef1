import { figure } from '../../common/words';
import type { BonusTarget } from '../../sheet/bonuses/bonus';
import { notesOn, stack } from '../../sheet/bonuses/stack';
import { derive, reversed, totalOf, type Derived, type Term } from '../../sheet/derived';
import { having } from '../../sheet/effects/effect';
import { splitEnhancement } from '../../sheet/items/enhancement';
import { wornArmor, type ArmorItem } from '../../sheet/items/items';
import type { Stats } from '../../sheet/sheet';
import { worked, type Terms } from '../../sheet/worked';
import { defenseOf } from './abilities';
import { monkOf } from './classes';
import { stoppedTypes, UNARMORED } from './magicItems';
import { sourcesOf } from './sources';

const BEST = -10;
const TARGETS: BonusTarget[] = ['ac', 'naturalArmor'];

/** How much better than none, with its plus. */
export function protectionOf({ name, armor }: ArmorItem): number {
  return armor.bonus + splitEnhancement(name).plus;
}

const armorTerms: Terms = (who) => {
  const { suit, shield } = wornArmor(who.sheet);
  const dex = monkOf(who) ? 0 : defenseOf(who);
  const isCaught = having(who.effects, 'losesDex', 'helpless').length > 0;
  const terms: [Term, ...Term[]] = [
    suit ? ['armor', UNARMORED - protectionOf(suit)] : ['no armor', UNARMORED],
    ['shield', shield ? -protectionOf(shield) : 0],
    ['Dex', isCaught ? Math.max(0, dex) : dex],
    ...reversed(stack(sourcesOf(who), TARGETS, { except: stoppedTypes(who, 'ac') })),
  ];
  return [...terms, [`never better than ${figure(BEST)}:`, Math.max(0, BEST - totalOf(terms))]];
};

export function adndArmorClass(who: Stats): Derived {
  const notes = notesOn(sourcesOf(who), TARGETS, { except: stoppedTypes(who, 'ac') });
  return derive(who.sheet, 'adnd.ac', 'Armor Class', worked(who, armorTerms, notes));
}
