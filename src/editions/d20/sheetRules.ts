import { onDemand } from '../../common/onDemand';
import { plus, signed } from '../../common/words';
import { isDomainSpell } from '../../sheet/casters';
import { levelOf } from '../../sheet/character';
import { levelIn, WIZARD } from '../../sheet/classes';
import { adjusted, derive, termsOf, type Term } from '../../sheet/derived';
import { having } from '../../sheet/effects/effect';
import { rolledOnD20 } from '../../sheet/rolls';
import { ABILITY_NAMES } from '../../sheet/scores';
import { ABILITIES } from '../../sheet/sheet';
import type { FirstAid, SheetRules } from '../edition';
import { abilityModifier, abilityScore, damageTo, totalWith } from './abilities';
import { d20ArmorClasses } from './armorClass';
import { d20Loads, d20Speed, d20Wearing } from './carrying';
import { castingClasses, d20Casters } from './casting';
import { CLASS_TABLES, progressionOf } from './classes';
import { isClericSpell } from './clericSpells';
import { baseAttack, d20AttackTerms, d20Saves, grapple, iteratives, paladinTerms } from './combat';
import { classUses, D20_EFFECTS, rageOf } from './effects';
import { COINS_PER_POUND } from './load';
import { newSkill, skillTotal } from './skills';

const HEAL_DC = 15;

const FIRST_AID: FirstAid = {
  skillLabel: 'Heal modifier',
  skillRange: { min: -20, max: 99 },
  rule: `a Heal check against DC ${HEAL_DC}`,
  skillOf(who) {
    const heal = who.sheet.d20.skills.find(({ id }) => id === 'Heal');
    return skillTotal(who, heal ?? newSkill('Heal', 'Heal')).value;
  },
  isTrained: ({ d20 }) => d20.skills.some(({ id, ranks }) => id === 'Heal' && ranks > 0),
  needs: (skill) => `Heal ${signed(skill)} against DC ${HEAL_DC}`,
  check: (skill, face) => ({
    success: face + skill >= HEAL_DC,
    working: `${face} ${plus(skill)} = ${face + skill} against DC ${HEAL_DC}`,
  }),
};

export const d20SheetRules: SheetRules = {
  // prettier-ignore
  classNames: ['Barbarian', 'Bard', 'Cleric', 'Druid', 'Fighter', 'Monk', 'Paladin', 'Ranger', 'Rogue', 'Sorcerer', 'Wizard'],
  classTables: CLASS_TABLES,
  hasTables: (name) => progressionOf({ name }) !== null,
  hasDualClass: false,

  ability(who, ability) {
    const { score, typed, effects } = abilityScore(who, ability);
    const bonus = abilityModifier(who, ability);
    const total = totalWith(who, ['abilityChecks'], ...termsOf('', bonus));
    const { check } = rolledOnD20(derive(who.sheet, '', `${ABILITY_NAMES[ability]} check`, total));
    return typed
      ? { text: String(score), modifier: bonus, damage: damageTo(who, ability), effects, check }
      : { text: '', modifier: null, damage: 0, effects: [], check };
  },

  abilityNumbers: (who) => ABILITIES.map((ability) => abilityModifier(who, ability)),
  armorClasses: d20ArmorClasses,
  attacking: (who) => [baseAttack(who), grapple(who)],
  attackTerms: d20AttackTerms,
  swings(who, first) {
    const extra = having(who.effects, 'extraAttack').length > 0 ? [first] : [];
    return [...extra, ...iteratives(who, baseAttack(who).value, first)].map((bonus) => ({
      kind: 'd20',
      bonus,
      naturals: true,
    }));
  },
  attacksARound: () => null,
  damageExample: '1d8',
  maneuvers: (who) => [grapple(who)],
  saves: d20Saves,
  senses: (who) =>
    ['Spot', 'Listen'].map((name) => {
      const skill = who.sheet.d20.skills.find(({ id }) => id === name) ?? newSkill(name, name);
      return rolledOnD20({ ...skillTotal(who, skill), key: `d20.${name}`, label: name });
    }),
  splitsExperience: false,
  foes: {
    swing: (bonus) => ({ kind: 'd20', bonus, naturals: true }),
    criticals: true,
    saves: { fortitude: 'Fort', reflex: 'Ref', will: 'Will' },
    save: (figure, bonus) => ({ kind: 'd20', bonus: figure + bonus, naturals: true }),
    figures: ['touch', 'flatFooted', 'damageReduction'],
  },
  survival: () => [],
  movement: (who) => d20Speed(who),
  hitDie: (_, gained) => ({
    hitDie: progressionOf(gained)?.hitDie ?? null,
    dice: 1,
    fixed: null,
    shares: 1,
  }),

  lateCaster: ({ level }) => [level < 4 ? 0 : Math.floor(level / 2), ', halved from level 4'],

  castingClasses,
  casters: d20Casters,
  loads: d20Loads,
  catalog: onDemand(async () => (await import('./catalog')).CATALOG),
  size: ({ sheet }) => sheet.d20.size,
  hasMasterwork: true,
  worn: ({ d20: { armorName = '', shieldName = '', shield } }) => ({
    armor: armorName,
    shield: shieldName,
    shieldBonus: shield,
  }),
  wearing: d20Wearing,

  layOnHands(who) {
    const level = levelIn(who.character, /paladin/i);
    const [[, each] = ['', 0], ...effects] = paladinTerms(who);
    const computed = level * each;
    const working =
      level < 2 ? 'From paladin level 2' : `Paladin ${level} × Cha bonus ${each} = ${computed}`;
    const more = effects.map(([name, amount]): Term => [name, level * amount, true]);
    return derive(who.sheet, 'd20.hands', 'Lay on hands', adjusted({ computed, working }, more));
  },
  handsArePool: true,

  swapsForCure({ character, sheet }, spell) {
    const level = levelIn(character, /cleric/i);
    const evil = /evil|^\s*[lnc]e\s*$/i.test(sheet.alignment);
    if (level === 0 || evil || spell.level > (level + 1) / 2 || isDomainSpell(spell)) return false;
    // A spell names no class, so beside another caster's it must be one that a cleric has.
    const preparesOthers =
      levelIn(character, WIZARD) + levelIn(character, /druid|paladin|ranger|adept/i) > 0;
    return !preparesOthers || isClericSpell(spell);
  },

  firstAid: FIRST_AID,
  effects: D20_EFFECTS,
  featureEffect: rageOf,
  classUses,
  lacks: [],
  coinWorth: { pp: 10, gp: 1, ep: 1 / 2, sp: 1 / 10, cp: 1 / 100 },
  coinsPerPound: COINS_PER_POUND,
  raising: {
    // Someone with no level to spare pays in Con.
    price: (character) =>
      character.classes.length === 0 ? null : levelOf(character, '3.5') > 1 ? 'level' : 2,
    byLevel: true,
  },
};
