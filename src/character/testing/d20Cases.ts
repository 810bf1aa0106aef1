// A 3.5 case: what it adds to a character, and the figures that it can expect.
import { expect } from 'vitest';
import { diceText, parseDice } from '../../dice/notation';
import { sneakDice } from '../../editions/d20/combatOptions';
import { featPicks } from '../../editions/d20/featPicks';
import { skillPicks } from '../../editions/d20/picks';
import { newSkill, SKILLS, skillsOf, skillTotal } from '../../editions/d20/skills';
import { sheetRulesOf } from '../../editions/sheetRules';
import { FEATURES } from '../../sheet/lists';
import { findNamed, isSameName } from '../../sheet/picking/names';
import type { Sheet } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { levelOf } from '../body';
import { effectFrom, templatesOf } from '../effects';
import { usesOf } from '../uses';
import { equipped, known, picking, type SheetCase } from './sheetCase';

interface D20Case extends SheetCase {
  feats?: string[];
  ranks?: Record<string, number>;
  effects?: string[];
  combatStyle?: Sheet['d20']['combatStyle'];
  options?: { twoWeapons?: string[]; magicWeapon?: string } & Record<string, unknown>;
}

const OPTION_NAMES: Record<string, string> = {
  powerAttack: 'Power Attack',
  combatExpertise: 'Combat Expertise',
  defensive: 'Fight defensively',
  charge: 'Charge',
  flank: 'Flank',
  rapidShot: 'Rapid Shot',
  flurry: 'Flurry',
  twoHands: 'Two hands',
  twoWeapons: 'Two weapons',
};

function weaponNamed({ sheet }: Stats, name: string) {
  return known(
    sheet.gear.find((item) => isSameName(item.name, name)),
    name,
  );
}

function withEffects(who: Stats, { effects = [], options = {} }: D20Case): Stats {
  const level = levelOf(who.character, who.edition);
  const weaponId = options.magicWeapon && weaponNamed(who, options.magicWeapon).id;
  const casting = { edition: who.edition, level, bearer: who, weaponId, draw: () => 1 };
  const running = effects.map((name, index) => ({
    id: `effect${index}`,
    ...effectFrom(known(findNamed(templatesOf(who.edition), name), name), casting),
  }));
  return { ...who, effects: running };
}

function withOptions(who: Stats, { options: { magicWeapon: _, ...options } = {} }: D20Case): Stats {
  const offHand = options.twoWeapons && weaponNamed(who, options.twoWeapons[1]!);
  const gear = who.sheet.gear.map((item) =>
    item === offHand ? { ...item, weapon: { ...item.weapon!, offHand: true as const } } : item,
  );
  const on = Object.entries(options).filter(([, value]) => value);
  const combatOptions = Object.fromEntries(
    on.map(([key, value]) => [
      known(OPTION_NAMES[key], key),
      typeof value === 'number' ? value : 1,
    ]),
  );
  return { ...who, sheet: { ...who.sheet, gear, combatOptions } };
}

export async function d20Character(given: D20Case): Promise<Stats> {
  const { feats = [], ranks = {}, combatStyle = null } = given;
  let who = await equipped(given);
  const catalog = await sheetRulesOf(who).catalog();
  who = { ...who, sheet: { ...who.sheet, d20: { ...who.sheet.d20, combatStyle } } };
  const picks = featPicks(who, catalog);
  for (const feat of feats) who = picking(who, FEATURES.d20, picks, feat);
  for (const [name, amount] of Object.entries(ranks)) {
    known(findNamed(skillPicks(who).choices, name.replace(/ \(.*/, '')), name);
    who = picking(who, SKILLS, skillPicks(who), `${name} ${amount}`);
  }
  return withOptions(withEffects(who, given), given);
}

export async function checkD20(given: D20Case) {
  const who = await d20Character(given);
  const rules = sheetRulesOf(who);
  const [ac, touch, flat] = rules.armorClasses(who).map(({ value }) => value);
  const [fort, ref, will] = rules.saves(who).map(({ value }) => value);
  const { name: load, weight } = rules.load(who);
  const [level, check, damage] = rules.turning(who)?.numbers ?? [];
  const hands = { name: 'Lay on hands', perDay: rules.layOnHands(who).value };
  const uses = [...usesOf(who), hands].filter(({ perDay }) => perDay > 0);
  const sneaking = { ...who, sheet: { ...who.sheet, combatOptions: { 'Sneak attack': 1 } } };
  const each = (key: string, figureOf: (name: string) => unknown) =>
    Object.fromEntries(Object.keys(given.expect[key] ?? {}).map((name) => [name, figureOf(name)]));
  const figures = {
    ...{ ac, touch, flat, saves: { fort, ref, will }, pounds: weight.value },
    init: rules.initiative(who).value,
    speed: rules.movement(who).value,
    grapple: rules.maneuvers(who)[0]!.value,
    load: load.startsWith('Too heavy') ? 'over' : load.split(' ')[0]!.toLowerCase(),
    nextLevel: rules.nextLevels(who)[0]!.needs,
    uses: Object.fromEntries(uses.map(({ name, perDay }) => [name, perDay])),
    sneak: sneakDice(sneaking) > 0 ? `${sneakDice(sneaking)}d6` : undefined,
    turning: level && {
      level: level.value,
      check: check!.value,
      damage: diceText({ ...parseDice('2d6'), bonus: damage!.value }).replace('−', '-'),
    },
    skills: each('skills', (name) => {
      const skill = findNamed(skillsOf(who.sheet), name) ?? newSkill(name, name);
      return skillTotal(who, skill).value;
    }),
    attacks: each('attacks', (name) => {
      const { swings, damages, critical } = known(findNamed(rules.attacks(who), name), name);
      return {
        hit: swings.map((swing) => swing.check.bonus),
        damage: damages[0]?.text.replace('−', '-'),
        threat: critical!.from,
        times: critical!.times,
      };
    }),
  };
  expect(figures).toMatchObject(given.expect);
  if (given.expect.uses) expect(figures.uses).toEqual(given.expect.uses);
}
