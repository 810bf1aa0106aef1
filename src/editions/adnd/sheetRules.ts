import { LIMITS } from '../../common/limits';
import { figure } from '../../common/words';
import { classesOf, levelIn } from '../../sheet/classes';
import { derive } from '../../sheet/derived';
import type { FirstAid, SheetRules } from '../../sheet/edition';
import type { Character, ClassLevel } from '../../sheet/schema';
import { speedOf } from '../d20/speed';
import { adjustments, adndAbility, survivalChances } from './abilities';
import { adndAttackTerms, adndSaves, attacksARound, monsterSaves, thac0 } from './combat';
import { adndArmorClass, ALL_ADD } from './edition';
import { adndEffects } from './effects';
import { classesIn, unarmedRow, type AdndFigures, type HitDice } from './figures';
import { isHealingProficiency, proficiencyTarget } from './proficiencies';
import { adndCasters, adndLoads, adndSlowing, adndWearing, type AdndTables } from './tables';

/** What the Healing proficiency takes from Wisdom. */
const HEALING_MODIFIER = 2;

const FIRST_AID: FirstAid = {
  skillLabel: 'Healer’s Wisdom',
  skillRange: LIMITS.ability,
  rule: 'a Healing proficiency check, with a d20 at or under Wisdom − 2',
  skillOf(who) {
    const healing = who.sheet.adnd.proficiencies.find(({ name }) => isHealingProficiency(name));
    // The proficiency's own figure holds that modifier already.
    return healing ? proficiencyTarget(who, healing).value + HEALING_MODIFIER : null;
  },
  isTrained: ({ adnd }) => adnd.proficiencies.some(({ name }) => isHealingProficiency(name)),
  needs: (skill) => `d20 at or under ${figure(skill - HEALING_MODIFIER)}`,
  check(skill, face) {
    const target = skill - HEALING_MODIFIER;
    return { success: face <= target && face < 20, working: `${face} against ${target}` };
  },
};

export function adndSheetRules(figures: AdndFigures, tables: AdndTables): SheetRules {
  const { classNames, coinWorth, coinsPerPound, lateCaster } = figures;
  const diceOf = (character: Character, each: ClassLevel): HitDice | undefined =>
    classesIn(each, character, figures)[0]?.hitDice;
  return {
    classNames,
    classTables: classNames,
    hasTables: (name) => classesIn({ name }, { warrior: null }, figures).length > 0,
    hasDualClass: true,
    coinWorth,
    coinsPerPound,
    lateCaster,
    ability: adndAbility,
    abilityNumbers: (who) => Object.values(adjustments(who, figures)),
    armorClasses: (who) => [adndArmorClass(who, figures)],
    attacking: (who) => [thac0(who, figures), ...Object.values(adjustments(who, figures))],
    attackTerms: (who, attack) => adndAttackTerms(who, attack, figures),
    swings: (who, bonus) => [
      {
        kind: 'thac0',
        bonus,
        thac0: thac0(who, figures).value,
        ...(figures.repeats20 && { repeats20: true }),
      },
    ],
    attacksARound: (who) => attacksARound(who, figures),
    damageExample: '1d8 or 1d8/1d12',
    maneuvers: () => [],
    saves: (who) => adndSaves(who, figures),
    senses: () => [],
    splitsExperience: true,
    foes: {
      swing: (bonus, own) =>
        own === undefined
          ? null
          : { kind: 'thac0', bonus, thac0: own, repeats20: figures.repeats20 },
      criticals: false,
      saves: {
        death: 'Poison',
        wand: 'Wand',
        petrification: 'Petrify',
        breath: 'Breath',
        spell: 'Spell',
      },
      save: (target, bonus) => ({ kind: 'over', target, bonus }),
      byHitDice: (...hitDice) => ({
        thac0: figures.monsterThac0(...hitDice),
        saves: monsterSaves(...hitDice),
      }),
      figures: ['thac0', 'morale'],
    },
    survival: (who) => survivalChances(who, figures),
    movement: (who) =>
      speedOf(who, who.sheet.adnd.movement ?? unarmedRow(who.character, figures)?.[2] ?? null, {
        key: 'adnd.speed',
        unit: '',
        stacking: ALL_ADD,
        slowedBy: (each, speed) => adndSlowing(each, speed, tables, coinsPerPound),
      }),

    hitDie(character, gained) {
      const dice = diceOf(character, gained);
      const shares = classesOf(character).filter(({ former }) => !former).length;
      if (dice && gained.level > dice.last)
        return { hitDie: null, dice: 1, fixed: dice.after, shares };
      const count = (gained.level === 1 && dice?.first) || 1;
      return { hitDie: dice?.sides ?? null, dice: count, fixed: null, shares };
    },

    castingClasses: ({ classes }) => classes,
    casters: (who) => adndCasters(who, tables),
    loads: (who) => adndLoads(who, tables),
    catalog: tables.catalog,
    size: () => 'medium',
    hasMasterwork: false,
    worn: ({ adnd: { armorName = '', shieldName = '', shield } }) => ({
      armor: armorName,
      shield: shieldName,
      shieldBonus: shield,
    }),
    wearing: adndWearing,

    layOnHands({ character, sheet }) {
      const level = levelIn(character, /paladin/i);
      const working = `Paladin ${level} × 2 = ${2 * level}`;
      return derive(sheet, 'adnd.hands', 'Lay on hands', { computed: 2 * level, working });
    },
    handsArePool: false,
    swapsForCure: () => false,
    firstAid: FIRST_AID,
    effects: adndEffects(figures),
    featureEffect: () => null,
    classUses: () => [],
    lacks: ['naturalArmor', 'fortitude', 'reflex', 'will'],
    raising: { price: () => 1, byLevel: false },
  };
}
