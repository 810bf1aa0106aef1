import { notesOn, stack } from '../../sheet/bonuses/stack';
import { derive, totalOf, usualValue, type Derived, type Term } from '../../sheet/derived';
import { having } from '../../sheet/effects/effect';
import type { Stats } from '../../sheet/sheet';
import { worked, type Terms } from '../../sheet/worked';
import { modifierOf } from './abilities';
import { encumbrance } from './armor';
import { hasFeat } from './features';
import { sizeModifier } from './size';
import { sourcesOf } from './sources';

type Kind = 'usual' | 'touch' | 'flatFooted';

/** Ruling: uncanny dodge helps against being flat-footed, and against nothing else. */
function losesDex(who: Stats, kind: Kind): boolean {
  const caught = having(who.effects, 'losesDex', 'helpless');
  if (caught.some(({ traits }) => !traits.includes('flatFooted'))) return true;
  return (kind === 'flatFooted' || caught.length > 0) && !hasFeat(who, 'Uncanny dodge');
}

function termsFor(kind: Kind): Terms {
  return (who) => {
    const dex = modifierOf(who, 'dex');
    const [limit, most] = encumbrance(who).maxDex;
    const unready = losesDex(who, kind);
    const except = [
      ...(kind === 'touch' ? ['armor', 'shield'] : []),
      ...(unready ? ['dodge'] : []),
    ];
    return [
      ['', 10],
      // Being caught unready takes away a Dexterity bonus, and never a penalty.
      [most < dex ? `Dex (limited by ${limit})` : 'Dex', Math.min(dex, most, unready ? 0 : dex)],
      ['size', sizeModifier(who)],
      ...stack(sourcesOf(who), kind === 'touch' ? ['ac'] : ['ac', 'naturalArmor'], { except }),
    ];
  };
}

/** The usual Armor Class, then touch and flat-footed, which follow an override of it. */
export function d20ArmorClasses(who: Stats): Derived[] {
  const notes = notesOn(sourcesOf(who), ['ac']);
  const usual = derive(who.sheet, 'd20.ac', 'Armor Class', worked(who, termsFor('usual'), notes));
  const overriding: Term = [
    'override',
    usualValue(usual) - usual.computed + totalOf(usual.effects),
  ];
  const lesser = (kind: Kind, label: string): Derived =>
    derive(
      who.sheet,
      `d20.${kind}`,
      label,
      worked(who, (each) => [...termsFor(kind)(each), overriding]),
    );
  const touch = lesser('touch', 'Touch');
  // A bare total does not say how much of it is armor.
  const unknown = !touch.overridden && overriding[1] > 0 && usualValue(touch) === usualValue(usual);
  return [
    usual,
    unknown ? { ...touch, text: '?', working: 'Put on the armor, or type it here' } : touch,
    lesser('flatFooted', 'Flat-footed'),
  ];
}
