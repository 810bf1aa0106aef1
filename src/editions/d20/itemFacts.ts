import { signed } from '../../common/words';
import { criticalText, readDamage } from '../../dice/rolls';
import { damageProblem } from '../../sheet/attacks';
import { splitEnhancement } from '../../sheet/items/enhancement';
import type { Item, Weapon } from '../../sheet/items/schema';
import type { Stats } from '../../sheet/sheet';
import { armorFigures } from './armor';
import { naturalSteps, resized } from './size';

function weaponFacts(who: Stats, name: string, { damage, sized, extra }: Weapon): string[] {
  if (damageProblem(damage)) return damage.trim() ? [damage] : [];
  const { rolls, critical } = readDamage(resized(damage, sized ? naturalSteps(who) : 0));
  const { plus } = splitEnhancement(name);
  const dice = `${rolls[0]?.text}${plus ? signed(plus) : ''}`;
  return [dice, extra && `plus ${extra}`, critical && criticalText(critical)].filter(
    (fact): fact is string => Boolean(fact),
  );
}

export function d20ItemFacts(who: Stats, item: Item): string[] {
  const { name, weapon, armor } = item;
  if (!armor) return weapon ? weaponFacts(who, name, weapon) : [];
  const { kind, bonus, maxDex, checkPenalty } = armorFigures({ ...item, armor });
  return [
    `${signed(bonus)} ${kind === 'shield' ? 'shield' : 'armor'}`,
    ...(maxDex === null ? [] : [`Dex up to ${signed(maxDex)}`]),
    ...(checkPenalty > 0 ? [`${signed(-checkPenalty)} checks`] : []),
  ];
}
