import fc from 'fast-check';
import { LIMITS, MAX_CLASSES, type Range } from '../../common/limits';
import { keysOf } from '../../common/words';
import { EDITIONS } from '../../editions/editions';
import { sheetRulesOf } from '../../editions/sheetRules';
import { SHEET_LIMITS } from '../limits';
import type { Character, Sheet } from '../schema';
import { ABILITIES, SIZES } from '../sheet';

const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
  fc.record<T>(model, { noNullPrototype: true });
const whole = (range: Range) => fc.integer(range);
const parts = ({ min, max }: Range, each: number) =>
  fc.integer({ min: min * each, max: max * each }).map((count) => count / each);
const rows = <T extends { id: string }>(row: fc.Arbitrary<T>) =>
  fc.uniqueArray(row, { selector: ({ id }) => id, maxLength: 4 });

const text = fc.oneof(
  fc.string({ maxLength: 20 }),
  fc.string({ unit: 'binary', maxLength: 20 }),
  fc.constantFrom('=1+1', '<b>Bold</b>', '"Red", the\nBold', '__proto__', 'Þóra 🐉'),
);
const textOr = (...usual: string[]) => fc.oneof(text, fc.constantFrom(...usual));
const id = fc.uuid();
const bonus = whole(SHEET_LIMITS.bonus);
const rating = whole(SHEET_LIMITS.rating);
const uses = fc.oneof(fc.nat(3), whole(SHEET_LIMITS.uses));
const level = whole(SHEET_LIMITS.spellLevel);
const movement = fc.option(whole(SHEET_LIMITS.movement));
const ability = fc.constantFrom(...ABILITIES);
const coins = whole(SHEET_LIMITS.coins);
const five = <T>(each: fc.Arbitrary<T>) =>
  record({ str: each, dex: each, int: each, wis: each, cha: each });

export const anyCharacter: fc.Arbitrary<Character> = record({
  id,
  originId: id,
  place: fc.nat(49),
  name: text.map((name) => name.trim() || 'Nameless'),
  maxHp: whole(LIMITS.maxHp),
  con: whole(LIMITS.ability),
  conDamage: fc.oneof(fc.constant(0), whole(LIMITS.abilityDamage)),
  classes: fc.array(
    record({
      name: textOr(...keysOf(EDITIONS).flatMap((edition) => sheetRulesOf({ edition }).classNames)),
      level: whole(LIMITS.level),
      experience: whole(LIMITS.experience),
    }),
    { maxLength: MAX_CLASSES },
  ),
  shock: fc.option(whole(LIMITS.percent)),
  warrior: fc.option(fc.boolean()),
  injuries: fc.array(text, { maxLength: 3 }),
});

export const anySheet: fc.Arbitrary<Sheet> = record({
  player: text,
  race: text,
  alignment: text,
  abilities: five(fc.option(whole(LIMITS.ability))),
  attacks: rows(
    record({
      id,
      name: text,
      kind: fc.constantFrom('melee', 'twoHanded', 'finesse', 'thrown', 'missile'),
      damage: textOr('1d8', '2d4+1'),
      hitBonus: bonus,
      damageBonus: bonus,
      notes: text,
    }),
  ),
  spells: rows(
    record({ id, name: textOr('Cure Light Wounds', 'Heal'), level, prepared: uses, used: uses }),
  ),
  slots: fc.uniqueArray(record({ level, perDay: uses, used: uses }), {
    selector: (slots) => slots.level,
    maxLength: 3,
  }),
  uses: rows(record({ id, name: textOr('CLW'), perDay: uses, used: uses })),
  handsUsed: fc.oneof(fc.constant(0), whole(SHEET_LIMITS.handsUsed)),
  gear: rows(
    record({
      id,
      name: textOr('Potion of healing', 'Potion of cure light wounds'),
      quantity: whole(SHEET_LIMITS.quantity),
      weight: parts(SHEET_LIMITS.weight, 100),
    }),
  ),
  coins: record({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins }),
  notes: text,
  adnd: record({
    exceptionalStrength: fc.option(whole(LIMITS.percent)),
    armor: whole(SHEET_LIMITS.adndArmor),
    shield: rating,
    acBonus: bonus,
    saveBonus: bonus,
    movement,
    weapons: rows(record({ id, name: text, slots: rating })),
    proficiencies: rows(record({ id, name: textOr('Healing'), ability, modifier: bonus })),
    thiefSkills: rows(record({ id, name: text, percent: whole(SHEET_LIMITS.thiefSkill) })),
  }),
  d20: record({
    size: fc.constantFrom(...SIZES),
    abilityDamage: five(whole(LIMITS.abilityDamage)),
    armor: rating,
    shield: rating,
    natural: bonus,
    deflection: bonus,
    dodge: bonus,
    acBonus: bonus,
    maxDex: fc.option(rating),
    checkPenalty: rating,
    initiativeBonus: bonus,
    saveBonuses: record({ fortitude: bonus, reflex: bonus, will: bonus }),
    speed: movement,
    skills: rows(record({ id, name: text, ability, ranks: parts(SHEET_LIMITS.ranks, 2), bonus })),
    feats: rows(record({ id, name: text, notes: text })),
  }),
  overrides: fc.dictionary(
    fc.constantFrom('adnd.ac', 'adnd.thac0', 'adnd.hands', 'd20.ac', 'd20.dex', 'd20.baseAttack'),
    whole(SHEET_LIMITS.override),
    { noNullPrototype: true },
  ),
});
