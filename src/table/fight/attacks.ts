// A foe's attacks, against a character's Armor Class as it stands.
import { clamp, LIMITS } from '../../common/limits';
import { capitalized, figure, signed } from '../../common/words';
import { sheetRulesOf } from '../../editions/sheetRules';
import { splitDamage } from '../../sheet/attackRolls';
import { totalOf } from '../../sheet/derived';
import { rollAgainst, rollCheck } from '../../sheet/rolls';
import type { Stats } from '../../sheet/sheet';
import type { Foe, FoeAttack } from '../schema/fight';
import { foeTerms } from './foes';

export interface Swing {
  /** "Claw: d20 (14) + 9 = 23 against AC 20". */
  working: string;
  hits: boolean;
  /** 0 for a miss, and for a hit whose damage is not dice. */
  damage: number;
  damageWorking: string;
}

/** "2 claws +9". One with no name goes by its damage: "2 attacks (1-3)". */
export function attackTitle({ name, count, bonus, damage }: FoeAttack): string {
  const unnamed = /^(attacks?)?$/i.test(name);
  const title = [
    count > 1 && count,
    unnamed ? `attack${count > 1 ? 's' : ''}` : name,
    bonus !== 0 && signed(bonus),
    unnamed && damage && `(${damage})`,
  ];
  return capitalized(title.filter(Boolean).join(' '));
}

/** @returns Null if the foe lacks a figure that the edition attacks with. */
export function rollAttack(
  foe: Foe,
  attack: FoeAttack,
  target: Stats,
  roll: (sides: number, purpose: string) => number,
): Swing[] | null {
  const rules = sheetRulesOf(target);
  const effects = foeTerms(foe, target.edition, 'attack');
  const swing = rules.foes.swing(attack.bonus + totalOf(effects), foe.thac0);
  if (!swing) return null;
  const label = capitalized(attack.name || 'attack');
  const [usual, ...others] = rules.armorClasses(target);
  const touch = /\b(touch|rays?)\b/i.test(label) && others.find(({ key }) => key.endsWith('touch'));
  const armor = (touch || usual)?.value ?? 10;
  const against = `against ${touch ? 'touch ' : ''}AC ${figure(armor)}`;
  const [dice, rest] = splitDamage(attack.damage);
  const extra = foeTerms(foe, target.edition, 'damage');

  return Array.from({ length: attack.count }, (): Swing => {
    const face = roll(20, label);
    const first = rollAgainst({ ...swing, label, effects }, face, armor);
    let working = `${label}: ${first.working} ${against}`;
    if (!first.success) return { working, hits: false, damage: 0, damageWorking: '' };
    if (!dice) return { working, hits: true, damage: 0, damageWorking: rest };

    let times = 1;
    if (face === 20 && rules.foes.criticals) {
      const second = rollAgainst({ ...swing, label, effects }, roll(20, 'Critical roll'), armor);
      working += `; ${second.working}, ${second.success ? 'a' : 'no'} critical hit`;
      if (second.success) times = 2;
    }
    const rolls = Array.from({ length: times }, () =>
      rollCheck({ kind: 'damage', label, dice, bonus: totalOf(extra), effects: extra }, (sides) =>
        roll(sides, `${label} damage`),
      ),
    );
    const total = rolls.reduce((sum, each) => sum + each.total, 0);
    const damageWorking = `${rolls.map((each) => each.working).join(' and ')} ${rest}`.trim();
    return { working, hits: true, damage: clamp(total, LIMITS.amount), damageWorking };
  });
}
