// The d20 rolls that need no weapon and are no skill.
import { capitalized } from '../../common/words';
import { OCCASIONS } from '../../sheet/bonuses/bonus';
import { derive } from '../../sheet/derived';
import type { AbilityScore } from '../../sheet/edition';
import { rolledForInitiative, rolledOnD20, type Rollable } from '../../sheet/rolls';
import { ABILITY_NAMES, type Ability, type Stats } from '../../sheet/sheet';
import { abilityModifier, abilityScore, damageTo, modifierOf, modifierTerm } from './abilities';
import { baseAttackOf, baseSaveTerms } from './baseAttack';
import { classLevel, type Save } from './classes';
import { d20 } from './edition';
import { hasFeat } from './features';
import { sizeModifier, sizeSteps } from './size';
import { withBonuses } from './sources';

const SAVES: [Save, Ability][] = [
  ['fortitude', 'con'],
  ['reflex', 'dex'],
  ['will', 'wis'],
];

export function d20Saves(who: Stats): Rollable[] {
  return SAVES.map(([key, ability]) => {
    const total = withBonuses(who, ['saves', key], {}, (each) => [
      ...baseSaveTerms(each.character, key),
      modifierTerm(each, ability),
    ]);
    const save = derive(who.sheet, `d20.save.${key}`, capitalized(key), total, 'signed');
    return rolledOnD20(save, `${save.label} save`, true);
  });
}

export function d20Initiative(who: Stats): Rollable {
  const scope = { on: [ABILITY_NAMES.dex] };
  const total = withBonuses(who, ['initiative', 'abilityChecks'], scope, (each) => [
    ['Dex bonus', modifierOf(each, 'dex')],
  ]);
  // What only sometimes helps an ability check, such as a dwarf's footing, is not for initiative.
  const { notes } = withBonuses(who, ['initiative'], scope, () => [['', 0]]);
  const number = derive(who.sheet, 'd20.initiative', 'Initiative', { ...total, notes }, 'signed');
  return rolledForInitiative(number, d20.initiative.sides);
}

/** Ruling: bonuses to attacks do not count for it. */
export function grapple(who: Stats): Rollable {
  const total = withBonuses(who, ['grapple'], {}, (each) => [
    ['base attack', baseAttackOf(each)],
    modifierTerm(each, 'str'),
    ['size', 4 * sizeSteps(each)],
  ]);
  return rolledOnD20(derive(who.sheet, 'd20.grapple', 'Grapple', total, 'signed'));
}

export function d20TouchAttack(who: Stats, ranged: boolean): Rollable {
  const finesses =
    hasFeat(who, 'Weapon Finesse') && modifierOf(who, 'dex') > modifierOf(who, 'str');
  const scope = { when: [ranged ? OCCASIONS.ranged : OCCASIONS.melee] };
  const total = withBonuses(who, ['attack'], scope, (each) => [
    ['base attack', baseAttackOf(each)],
    modifierTerm(each, ranged || finesses ? 'dex' : 'str'),
    ['size', sizeModifier(each)],
  ]);
  const label = ranged ? 'Ranged touch attack' : 'Touch attack';
  return rolledOnD20(derive(who.sheet, `d20.${label}`, label, total, 'signed'), label, true);
}

export function d20Ability(who: Stats, ability: Ability): AbilityScore {
  const { score, typed, effects } = abilityScore(who, ability);
  const name = ABILITY_NAMES[ability];
  const total = withBonuses(who, ['abilityChecks'], { on: [name] }, (each) => [
    ['', modifierOf(each, ability)],
  ]);
  const { check } = rolledOnD20(derive(who.sheet, '', `${name} check`, total));
  if (!typed) return { text: '', modifier: null, damage: 0, effects: [], check };
  const modifier = abilityModifier(who, ability);
  return { text: String(score), modifier, damage: damageTo(who, ability), effects, check };
}

const LEVEL_CHECKS: [name: string, Ability, classes: string[]][] = [
  ['Bardic knowledge', 'int', ['Bard']],
  ['Wild empathy', 'cha', ['Druid', 'Ranger']],
];

export function levelChecks(who: Stats): Rollable[] {
  return LEVEL_CHECKS.flatMap(([name, ability, classes]) => {
    const level = classes.reduce((sum, each) => sum + classLevel(who.character, each), 0);
    if (level === 0) return [];
    const scope = { on: [name, ABILITY_NAMES[ability]] };
    const total = withBonuses(who, ['abilityChecks'], scope, (each) => [
      ['level', level],
      modifierTerm(each, ability),
    ]);
    return rolledOnD20(derive(who.sheet, `d20.check.${name}`, name, total, 'signed'));
  });
}
