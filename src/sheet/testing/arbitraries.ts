import fc from 'fast-check';
import { LIMITS, MAX_CLASSES, type Range } from '../../common/limits';
import { keysOf } from '../../common/words';
import { EDITIONS } from '../../editions/editions';
import { sheetRulesOf } from '../../editions/sheetRules';
import { OCCASIONS, TARGET_NAMES } from '../bonuses/bonus';
import { PLACE_NAMES, WEAPON_KINDS } from '../items/items';
import type { Item } from '../items/schema';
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

const flag = fc.constant(true as const);
/** Every key of the first, and any of the second. */
const withSome = <A extends object, B extends object>(
  always: { [K in keyof A]: fc.Arbitrary<A[K]> },
  sometimes: { [K in keyof B]: fc.Arbitrary<B[K]> },
) =>
  fc
    .tuple(record<A>(always), fc.record<B, never>(sometimes, { requiredKeys: [] }))
    .map(([a, b]): A & Partial<B> => ({ ...a, ...b }));

const bonuses = fc.array(
  withSome(
    {
      target: fc.constantFrom(...keysOf(TARGET_NAMES)),
      amount: bonus,
      type: textOr('', 'enhancement', 'dodge'),
      when: fc.oneof(fc.constant(''), textOr(...Object.values(OCCASIONS))),
    },
    { on: fc.constantFrom('Hide', 'Longsword', 'Strength') },
  ),
  { maxLength: 2 },
);
const features = rows(
  record({ id, name: textOr('Power Attack', 'Weapon Finesse', 'Dodge'), notes: text, bonuses }),
);

export const anyItem: fc.Arbitrary<Item> = withSome(
  {
    id,
    name: textOr('Potion of healing', 'Potion of cure light wounds', 'Longsword +1', 'Arrows'),
    place: fc.constantFrom(...keysOf(PLACE_NAMES)),
    quantity: fc.oneof(fc.constant(1), whole(SHEET_LIMITS.quantity)),
    weight: parts(SHEET_LIMITS.weight, 100),
    notes: text,
    bonuses,
  },
  {
    sizedAs: fc.constantFrom('arms' as const, 'gear' as const),
    slot: fc.constantFrom('ring', 'shoulders'),
    weapon: withSome(
      {
        type: textOr('Longsword', 'Unarmed strike'),
        kind: fc.constantFrom(...keysOf(WEAPON_KINDS)),
        damage: textOr('1d8', '2d4+1', '1d8/19-20', '1d8/1d12'),
      },
      { sized: flag, extra: textOr('1d6 fire'), throwable: flag, offHand: flag },
    ),
    armor: record({
      kind: fc.constantFrom(...(['light', 'medium', 'heavy', 'shield'] as const)),
      type: textOr('Chain mail'),
      bonus,
      maxDex: fc.option(rating),
      checkPenalty: rating,
    }),
  },
);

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
  race: textOr('Dwarf', 'Elf', 'Halfling'),
  alignment: text,
  abilities: five(fc.option(whole(LIMITS.ability))),
  abilityDamage: five(whole(LIMITS.abilityDamage)),
  spells: rows(
    fc.record(
      {
        id,
        name: textOr('Cure Light Wounds', 'Heal'),
        level,
        prepared: uses,
        used: uses,
        caster: textOr('Cleric'),
        notes: text,
        figures: record({
          range: textOr('long'),
          duration: textOr('1 round/level'),
          damage: textOr('1d6/level fire'),
        }),
      },
      { requiredKeys: ['id', 'name', 'level', 'prepared', 'used'], noNullPrototype: true },
    ),
  ),
  slots: fc.uniqueArray(record({ level, perDay: uses, used: uses }), {
    selector: (slots) => slots.level,
    maxLength: 3,
  }),
  uses: rows(record({ id, name: textOr('CLW'), perDay: uses, used: uses })),
  handsUsed: fc.oneof(fc.constant(0), whole(SHEET_LIMITS.handsUsed)),
  gear: rows(anyItem),
  coins: record({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins }),
  notes: text,
  combatOptions: fc.dictionary(
    fc.constantFrom('Power Attack', 'Charge', 'Two weapons', 'Throw', 'Smite evil'),
    whole(SHEET_LIMITS.combatOption),
    { noNullPrototype: true },
  ),
  adnd: record({
    exceptionalStrength: fc.option(whole(LIMITS.percent)),
    movement,
    weapons: rows(withSome({ id, name: text, slots: rating }, { specialized: flag })),
    proficiencies: rows(record({ id, name: textOr('Healing'), ability, modifier: bonus })),
    thiefSkills: rows(record({ id, name: text, points: whole(SHEET_LIMITS.thiefSkill) })),
    features,
  }),
  d20: record({
    size: fc.option(fc.constantFrom(...SIZES)),
    speed: movement,
    skills: rows(record({ id, name: text, ability, ranks: parts(SHEET_LIMITS.ranks, 2), bonus })),
    combatStyle: fc.option(fc.constantFrom('archery', 'two-weapon')),
    features,
  }),
  overrides: fc.dictionary(
    fc.constantFrom('adnd.ac', 'adnd.thac0', 'adnd.hands', 'd20.ac', 'd20.dex', 'd20.baseAttack'),
    whole(SHEET_LIMITS.override),
    { noNullPrototype: true },
  ),
});
