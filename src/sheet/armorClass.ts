import type { Edition } from '../rules/options';
import type { Character } from './character';
import { derive, sum, type Derived, type Term } from './derived';
import { abilityModifier, rowAt, scoreOf } from './scores';
import { SIZES, type Sheet } from './sheet';

type Row = [dexterity: number, adjustment: number];
// prettier-ignore
const ADND_DEFENSE: [Row, ...Row[]] = [
  [1, 5], [3, 4], [4, 3], [5, 2], [6, 1], [7, 0], [15, -1], [16, -2], [17, -3], [18, -4], [21, -5], [24, -6],
];

/** 3.5: steps below medium, which is also what size adds to Armor Class and to attacks. */
export function smallness({ d20 }: Sheet): number {
  return SIZES.indexOf('medium') - SIZES.indexOf(d20.size);
}

function dexterityToArmor(character: Character, sheet: Sheet): Term {
  const { value } = abilityModifier(character, sheet, 'dex');
  const most = sheet.d20.maxDex ?? value;
  return most < value ? ['Dex (limited by armor)', most] : ['Dex', value];
}

export function armorClass(character: Character, sheet: Sheet, edition: Edition): Derived {
  if (edition === 'adnd') {
    const { armor, shield, acBonus } = sheet.adnd;
    const [, dex] = rowAt(ADND_DEFENSE, scoreOf(character, sheet, edition, 'dex').score);
    const total = sum(['armor', armor], ['shield', -shield], ['Dex', dex], ['other', -acBonus]);
    return derive(sheet, 'adnd.ac', 'Armor Class', total);
  }
  const { armor, shield, natural, deflection, dodge, acBonus } = sheet.d20;
  const total = sum(
    ['', 10],
    ['armor', armor],
    ['shield', shield],
    dexterityToArmor(character, sheet),
    ['size', smallness(sheet)],
    ['natural', natural],
    ['deflection', deflection],
    ['dodge', dodge],
    ['other', acBonus],
  );
  return derive(sheet, 'd20.ac', 'Armor Class', total);
}

/** The usual Armor Class, then in 3.5 touch and flat-footed, which follow an override of it. */
export function armorClasses(character: Character, sheet: Sheet, edition: Edition): Derived[] {
  const usual = armorClass(character, sheet, edition);
  if (edition === 'adnd') return [usual];
  const { armor, shield, natural, dodge } = sheet.d20;
  const whole: Term = ['AC', usual.value];
  const touch = sum(whole, ['armor', -armor], ['shield', -shield], ['natural', -natural]);
  // Being caught unready takes away a Dexterity bonus, and never a penalty.
  const dex = Math.max(0, dexterityToArmor(character, sheet)[1]);
  const unready = sum(whole, ['Dex', -dex], ['dodge', -dodge]);
  return [
    usual,
    derive(sheet, 'd20.touch', 'Touch', touch),
    derive(sheet, 'd20.flatFooted', 'Flat-footed', unready),
  ];
}
