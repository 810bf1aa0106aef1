// An AD&D case: what it adds to a character, and the figures that it can expect.
import { expect } from 'vitest';
import { weaponPicks } from '../../editions/adnd/picks';
import { WEAPONS } from '../../editions/adnd/proficiencies';
import { thiefSkill, thiefSkillsOf } from '../../editions/adnd/thiefSkills';
import { sheetRulesOf } from '../../editions/sheetRules';
import { findNamed } from '../../sheet/picking/names';
import type { Stats } from '../../sheet/sheet';
import { equipped, known, picking, type SheetCase } from './sheetCase';

export interface AdndCase extends SheetCase {
  exceptionalStrength?: number;
  specialized?: string[];
  thiefPoints?: Record<string, number>;
}

export async function adndCharacter(given: AdndCase): Promise<Stats> {
  const { exceptionalStrength = null, specialized = [], thiefPoints = {} } = given;
  let who = await equipped(given);
  const thiefSkills = Object.entries(thiefPoints).map(([name, points]) => ({
    ...known(findNamed(thiefSkillsOf(who), name), name),
    points,
  }));
  who = {
    ...who,
    sheet: { ...who.sheet, adnd: { ...who.sheet.adnd, exceptionalStrength, thiefSkills } },
  };
  const picks = weaponPicks(who, await sheetRulesOf(who).catalog());
  for (const name of specialized) {
    known(findNamed(picks.choices, name), name);
    who = picking(who, WEAPONS, picks, `${name} specialist`);
  }
  return who;
}

export async function checkAdnd(given: AdndCase) {
  const who = await adndCharacter(given);
  const rules = sheetRulesOf(who);
  const check = (key: string) => rules.checks(who).find((each) => each.key === key)?.value;
  const attacks = Object.keys(given.expect.attacks ?? {}).map((name) => {
    const { swings, damages, aRound } = known(findNamed(rules.attacks(who), name), name);
    const [damage, large = damage] = damages.map(({ text }) => text.replace('−', '-'));
    return [name, { hit: swings[0]!.check.bonus, damage, large, aRound }];
  });
  const turning = rules
    .turning(who)
    ?.table.map(([undead, needs]) => [undead, Number(needs) || needs]);
  const figures = {
    ac: rules.armorClasses(who)[0]!.value,
    thac0: rules.attacking(who)[0].value,
    saves: Object.fromEntries(
      rules.saves(who).map(({ key, value }) => [key.split('.').at(-1), value]),
    ),
    attacks: Object.fromEntries(attacks),
    thief: Object.fromEntries(
      thiefSkillsOf(who).map((skill) => [skill.name, thiefSkill(who, skill).value]),
    ),
    turn: turning && Object.fromEntries(turning),
    doors: check('adnd.doors'),
    bars: check('adnd.bars'),
    move: rules.movement(who).value,
    load: rules.load(who).name,
    nextLevel: Object.fromEntries(
      rules.nextLevels(who).map(({ name, needs }) => [name.replace(/ \d+$/, ''), needs]),
    ),
  };
  expect(figures).toMatchObject(given.expect);
}
