// What classes and feats give for each day. Ruling: these follow items, and not effects.
import { stack } from '../../sheet/bonuses/stack';
import { derive, totalOf, type Derived } from '../../sheet/derived';
import type { ClassUse } from '../../sheet/edition';
import type { Stats } from '../../sheet/sheet';
import { atRest } from '../../sheet/worked';
import { modifierOf } from './abilities';
import { characterLevel, classLevel } from './classes';
import { classFeatures, hasFeat } from './features';
import { sourcesOf } from './sources';
import { turningLevels } from './turning';

function turnings(who: Stats): number {
  if (turningLevels(who) === 0) return 0;
  return 3 + modifierOf(who, 'cha') + totalOf(stack(sourcesOf(who), ['turnings']));
}

function stunningFists(who: Stats): number {
  if (!hasFeat(who, 'Stunning Fist')) return 0;
  const monk = classLevel(who.character, 'Monk');
  return monk + Math.floor((characterLevel(who.character) - monk) / 4);
}

export function classUses(now: Stats): ClassUse[] {
  const who = atRest(now);
  const features = classFeatures(who).flatMap(({ name, amount, daily }) =>
    daily ? { name, perDay: amount, ...(daily !== 'times' && { unit: daily }) } : [],
  );
  return [
    ...features,
    { name: 'Turn undead', perDay: turnings(who) },
    { name: 'Stunning Fist', perDay: stunningFists(who) },
  ].filter(({ perDay }) => perDay > 0);
}

export function layOnHands(who: Stats): Derived {
  const level = classLevel(who.character, 'Paladin');
  const each = level < 2 ? 0 : Math.max(0, modifierOf(atRest(who), 'cha'));
  const computed = level * each;
  const working =
    level < 2 ? 'From paladin level 2' : `Paladin ${level} × Cha bonus ${each} = ${computed}`;
  return derive(who.sheet, 'd20.hands', 'Lay on hands', { computed, working });
}
