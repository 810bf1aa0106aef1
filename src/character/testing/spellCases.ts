// One spell at one caster level, against figures worked out by hand.
import { expect } from 'vitest';
import { sheetRulesOf } from '../../editions/sheetRules';
import { roundSeconds } from '../../rules/time';
import type { Stats } from '../../sheet/sheet';
import { spellsNamed } from '../../sheet/spells/listed';
import { workedSpell } from '../../sheet/spells/workedSpell';
import { known } from './sheetCase';

interface SpellCase {
  edition: Stats['edition'];
  spell: string;
  /** The spell list, which decides the figures in AD&D. */
  class: string;
  level: number;
  expect: Record<string, string | number | boolean>;
}

/** One spelling for each amount, so that 10 rounds of 3.5 equal 1 minute. It leaves out remarks. */
function amountOf(text: unknown, edition: Stats['edition']): unknown {
  if (typeof text !== 'string' && typeof text !== 'number') return text;
  const round = roundSeconds(edition);
  const seconds = {
    segment: round / 10,
    round,
    turn: 10 * round,
    minute: 60,
    hour: 3600,
    day: 86_400,
  };
  return String(text)
    .toLowerCase()
    .replace(/, .*/, '')
    .replace(
      /(\d*)([¼½¾])/g,
      (_, whole, part) => `${Number(whole) + ('¼½¾'.indexOf(part) + 1) / 4}`,
    )
    .replace(/(?<=ch)es\b|s\b|\+0\b/g, '')
    .replace(
      /^([\d.]+) (segment|round|turn|minute|hour|day)$/,
      (_, amount, unit: keyof typeof seconds) => `${amount * seconds[unit]} seconds`,
    )
    .replace(/[\s-]/g, '');
}

export async function checkSpell(given: SpellCase): Promise<void> {
  const { edition, level } = given;
  const rows = spellsNamed((await sheetRulesOf(given).catalog()).spells, given.spell);
  const listed = rows.length > 1 ? rows.find(({ levels }) => given.class in levels) : rows[0];
  const spell = workedSpell(known(listed, given.spell), { edition, level });
  const [first] = [...spell.damage, ...spell.rolls];
  const figures: Record<string, unknown> = {
    range: spell.range?.text,
    area: spell.area?.text,
    duration: spell.duration?.text,
    casting: spell.casting?.text,
    save: spell.save?.text ?? 'none',
    damage: spell.damage[0]?.dice,
    roll: spell.rolls[0]?.dice,
    times: first?.times,
    attack: spell.attack?.kind,
    condition: spell.condition,
    resistance: spell.resistance,
  };
  expect(Object.keys(given.expect)).not.toEqual([]);
  for (const [key, wanted] of Object.entries(given.expect))
    expect(amountOf(figures[key], edition), key).toBe(amountOf(wanted, edition));
}
