// Names and numbers from the 3.5 System Reference Document. Divine Favor follows its errata.
import { modifier } from '../../rules/body';
import { HOUR, MINUTE } from '../../rules/time';
import { levelIn } from '../../sheet/classes';
import type { Duration } from '../../sheet/effects/schema';
import { lasting, rounds, type EffectTemplate } from '../../sheet/effects/templates';
import type { Stats } from '../../sheet/sheet';
import { abilityScore } from './abilities';

const perLevel = (seconds: number) => (level: number) => lasting(level * seconds);
const roundsPerLevel = (level: number): Duration => rounds(level, '3.5');

const RAGE = 'Barbarian rage';

/** A rage begun during another takes its place, so the first one's Con must not lengthen it. */
function calmCon(who: Stats): number {
  const effects = who.effects.filter(({ source }) => source !== RAGE);
  return abilityScore({ ...who, effects }, 'con').score;
}

function rage(name: string, bonus: number, tireless = false): EffectTemplate {
  return {
    name,
    kind: 'class',
    source: RAGE,
    personal: true,
    bonuses: [
      ['str', bonus],
      ['con', bonus],
      ['will', bonus / 2, 'morale'],
      ['ac', -2],
    ],
    lasts: (_, who) => rounds(Math.max(1, 3 + modifier((who ? calmCon(who) : 10) + bonus)), '3.5'),
    ...(!tireless && { leaves: 'Fatigued' }),
  };
}

/** The effect that a daily use starts, where that is not the one of its own name. */
export function featureEffect({ character }: Stats, use: string): EffectTemplate | null {
  if (/^bardic music$/i.test(use))
    return D20_EFFECTS.find(({ name }) => name === 'Inspire courage') ?? null;
  if (!/\brage\b/i.test(use)) return null;
  const level = levelIn(character, /barbarian/i);
  const [name, bonus] =
    level >= 20 ? ['Mighty rage', 8] : level >= 11 ? ['Greater rage', 6] : ['Barbarian rage', 4];
  return rage(name, bonus, level >= 17);
}

// prettier-ignore
export const D20_EFFECTS: EffectTemplate[] = [
  { name: "Blinded", kind: 'condition', bonuses: [['ac', -2], ['skills', -4, '', 'on Search, and most Str and Dex skills']], traits: ['losesDex', 'halfSpeed'] },
  { name: "Cowering", kind: 'condition', bonuses: [['ac', -2]], traits: ['losesDex', 'cannotAct'] },
  { name: "Dazzled", kind: 'condition', bonuses: [['attack', -1], ['skills', -1, '', 'on Search and Spot']] },
  { name: "Deafened", kind: 'condition', bonuses: [['initiative', -4]] },
  { name: "Negative level", kind: 'condition', bonuses: [['attack', -1], ['saves', -1], ['skills', -1], ['abilityChecks', -1], ['hp', -5], ['casterLevel', -1]], traits: ['drainsLevel'] },
  { name: "Entangled", kind: 'condition', bonuses: [['attack', -2], ['dex', -4]], traits: ['halfSpeed'] },
  { name: "Exhausted", kind: 'condition', source: 'Fatigue', bonuses: [['str', -6], ['dex', -6]], traits: ['halfSpeed'] },
  { name: "Fatigued", kind: 'condition', source: 'Fatigue', bonuses: [['str', -2], ['dex', -2]] },
  { name: "Flat-footed", kind: 'condition', traits: ['losesDex', 'flatFooted'] },
  { name: "Frightened", kind: 'condition', source: 'Fear', bonuses: [['attack', -2], ['saves', -2], ['skills', -2], ['abilityChecks', -2]] },
  { name: "Grappling", kind: 'condition', traits: ['losesDex'] },
  { name: "Helpless", kind: 'condition', bonuses: [['ac', -4, '', 'in melee']], traits: ['helpless'] },
  { name: "Invisible", kind: 'condition', bonuses: [['attack', 2]] },
  { name: "Panicked", kind: 'condition', source: 'Fear', bonuses: [['saves', -2], ['skills', -2], ['abilityChecks', -2]] },
  { name: "Paralyzed", kind: 'condition', bonuses: [['ac', -4, '', 'in melee']], traits: ['helpless'] },
  { name: "Prone", kind: 'condition', bonuses: [['attack', -4, '', 'in melee'], ['ac', -4, '', 'in melee'], ['ac', 4, '', 'against ranged attacks']] },
  { name: "Shaken", kind: 'condition', source: 'Fear', bonuses: [['attack', -2], ['saves', -2], ['skills', -2], ['abilityChecks', -2]] },
  { name: "Sickened", kind: 'condition', bonuses: [['attack', -2], ['saves', -2], ['skills', -2], ['abilityChecks', -2], ['damage', -2]] },
  { name: "Stunned", kind: 'condition', bonuses: [['ac', -2]], traits: ['losesDex', 'cannotAct'] },
  ...['Asleep', 'Held', 'Petrified', 'Unconscious'].map((name): EffectTemplate => ({ name, kind: 'condition', bonuses: [['ac', -4, '', 'in melee']], traits: ['helpless'] })),
  ...['Dazed', 'Fascinated'].map((name): EffectTemplate => ({ name, kind: 'condition', traits: ['cannotAct'] })),
  ...['Charmed', 'Confused', 'Nauseated'].map((name): EffectTemplate => ({ name, kind: 'condition' })),
  { name: "Aid", kind: 'spell', bonuses: [['attack', 1, 'morale'], ['saves', 1, 'morale', 'against fear']], tempHp: (level) => `1d8+${Math.min(level, 10)}`, lasts: perLevel(MINUTE) },
  { name: "Bane", kind: 'spell', bonuses: [['attack', -1], ['saves', -1, '', 'against fear']], lasts: perLevel(MINUTE) },
  { name: "Bless", kind: 'spell', bonuses: [['attack', 1, 'morale'], ['saves', 1, 'morale', 'against fear']], lasts: perLevel(MINUTE) },
  { name: "Barkskin", kind: 'spell', bonuses: [['naturalArmor', 2, 'enhancement']], byLevel: [[6, 3], [9, 4], [12, 5]], lasts: perLevel(10 * MINUTE) },
  { name: "Bull’s Strength", kind: 'spell', bonuses: [['str', 4, 'enhancement']], lasts: perLevel(MINUTE) },
  { name: "Cat’s Grace", kind: 'spell', bonuses: [['dex', 4, 'enhancement']], lasts: perLevel(MINUTE) },
  { name: "Bear’s Endurance", kind: 'spell', bonuses: [['con', 4, 'enhancement']], lasts: perLevel(MINUTE) },
  { name: "Fox’s Cunning", kind: 'spell', bonuses: [['int', 4, 'enhancement']], lasts: perLevel(MINUTE) },
  { name: "Owl’s Wisdom", kind: 'spell', bonuses: [['wis', 4, 'enhancement']], lasts: perLevel(MINUTE) },
  { name: "Eagle’s Splendor", kind: 'spell', bonuses: [['cha', 4, 'enhancement']], lasts: perLevel(MINUTE) },
  { name: "Divine Favor", kind: 'spell', bonuses: [['attack', 1, 'luck'], ['damage', 1, 'luck']], byLevel: [[6, 2], [9, 3]], lasts: () => lasting(MINUTE), personal: true },
  { name: "Divine Power", kind: 'spell', bonuses: [['str', 6, 'enhancement']], traits: ['fullBaseAttack'], tempHp: (level) => `${level}`, lasts: roundsPerLevel, personal: true },
  { name: "Enlarge Person", kind: 'spell', bonuses: [['str', 2, 'size'], ['dex', -2, 'size'], ['attack', -1, 'size'], ['ac', -1, 'size']], traits: ['larger'], lasts: perLevel(MINUTE) },
  { name: "Reduce Person", kind: 'spell', bonuses: [['dex', 2, 'size'], ['str', -2, 'size'], ['attack', 1, 'size'], ['ac', 1, 'size']], traits: ['smaller'], lasts: perLevel(MINUTE) },
  { name: "Expeditious Retreat", kind: 'spell', bonuses: [['speed', 30, 'enhancement']], lasts: perLevel(MINUTE), personal: true },
  { name: "Longstrider", kind: 'spell', bonuses: [['speed', 10, 'enhancement']], lasts: perLevel(HOUR), personal: true },
  { name: "False Life", kind: 'spell', tempHp: (level) => `1d10+${Math.min(level, 10)}`, lasts: perLevel(HOUR), personal: true },
  { name: "Good Hope", kind: 'spell', bonuses: [['attack', 2, 'morale'], ['saves', 2, 'morale'], ['skills', 2, 'morale'], ['abilityChecks', 2, 'morale'], ['damage', 2, 'morale']], lasts: perLevel(MINUTE) },
  { name: "Haste", kind: 'spell', bonuses: [['attack', 1], ['ac', 1, 'dodge'], ['reflex', 1, 'dodge'], ['speed', 30, 'enhancement']], traits: ['extraAttack', 'atMostDoubleSpeed'], lasts: roundsPerLevel },
  { name: "Slow", kind: 'spell', bonuses: [['attack', -1], ['ac', -1], ['reflex', -1]], traits: ['halfSpeed', 'oneAttack'], lasts: roundsPerLevel },
  { name: "Heroism", kind: 'spell', bonuses: [['attack', 2, 'morale'], ['saves', 2, 'morale'], ['skills', 2, 'morale']], lasts: perLevel(10 * MINUTE) },
  { name: "Greater Heroism", kind: 'spell', source: 'Heroism', bonuses: [['attack', 4, 'morale'], ['saves', 4, 'morale'], ['skills', 4, 'morale']], tempHp: (level) => `${Math.min(level, 20)}`, lasts: perLevel(MINUTE) },
  { name: "Mage Armor", kind: 'spell', bonuses: [['ac', 4, 'armor']], lasts: perLevel(HOUR) },
  { name: "Magic Weapon", kind: 'spell', bonuses: [['attack', 1, 'enhancement'], ['damage', 1, 'enhancement']], onWeapon: true, lasts: perLevel(MINUTE) },
  { name: "Prayer", kind: 'spell', bonuses: [['attack', 1, 'luck'], ['damage', 1, 'luck'], ['saves', 1, 'luck'], ['skills', 1, 'luck']], lasts: roundsPerLevel },
  { name: "Prayer (foe)", kind: 'spell', bonuses: [['attack', -1], ['damage', -1], ['saves', -1], ['skills', -1]], lasts: roundsPerLevel },
  { name: "Protection from Evil", kind: 'spell', bonuses: [['ac', 2, 'deflection', 'against evil'], ['saves', 2, 'resistance', 'against evil']], lasts: perLevel(MINUTE) },
  { name: "Rage", kind: 'spell', bonuses: [['str', 2, 'morale'], ['con', 2, 'morale'], ['will', 1, 'morale'], ['ac', -2]], lasts: roundsPerLevel },
  { name: "Resistance", kind: 'spell', bonuses: [['saves', 1, 'resistance']], lasts: () => lasting(MINUTE) },
  { name: "Shield", kind: 'spell', bonuses: [['ac', 4, 'shield']], lasts: perLevel(MINUTE), personal: true },
  { name: "Shield of Faith", kind: 'spell', bonuses: [['ac', 2, 'deflection']], byLevel: [[6, 3], [12, 4], [18, 5]], lasts: perLevel(MINUTE) },
  { name: "Inspire courage", kind: 'class', bonuses: [['attack', 1, 'morale'], ['damage', 1, 'morale'], ['saves', 1, 'morale', 'against charm and fear']], byLevel: [[8, 2], [14, 3], [20, 4]] },
  rage('Barbarian rage', 4), rage('Greater rage', 6), rage('Mighty rage', 8, true),
];
