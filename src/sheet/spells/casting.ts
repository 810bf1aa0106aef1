// One casting of a spell, with its dice rolled and no target chosen yet. It is plain data.
import { clamp, LIMITS } from '../../common/limits';
import { parseDice, rollDice, rolledText, type Draw } from '../../dice/notation';
import { rollCheck, type CheckResult } from '../rolls';
import type { SpellDice, WorkedSpell } from './workedSpell';

export interface DiceTotal {
  total: number;
  working: string;
  /** What a critical hit adds. */
  extra: number;
}

export interface RolledDice extends SpellDice {
  /** Hit points, and not a count, a span or an ability score. */
  isDamage: boolean;
  /** One for each missile or ray. */
  totals: DiceTotal[];
}

export interface Touch {
  face: number;
  /** The second d20 of a threat. */
  confirmation: number | null;
}

export interface Casting {
  spell: WorkedSpell;
  /** One for each ray. */
  touches: Touch[];
  dice: RolledDice[];
}

const ABILITY =
  /^(strength|dexterity|constitution|intelligence|wisdom|charisma|(str|dex|con|int|wis|cha)\b)/i;
/** The notes of dice that wait for something to happen after the casting. */
const LATER =
  /^(if burned|with a tree|passing|within|extra|to attack|rounds? \d|(second|third|later) round|running|toppled|cave-in|collapse|falling|direct hit|blast glyph)|crossing|moved|disobeyed|grappled|held|differ|weapon|structure/;
const MOST_MISSILES = 20;

function missilesOf({ times, note }: SpellDice): number {
  return note === 'one a round' ? 1 : clamp(times, { min: 1, max: MOST_MISSILES });
}

/** @param criticals A natural 20 to touch threatens a critical hit. */
export function rollCasting(spell: WorkedSpell, criticals: boolean, draw: Draw): Casting {
  const [first] = spell.damage;
  const rays = spell.attack?.roll && !spell.save?.harmless ? (first ? missilesOf(first) : 1) : 0;
  const touches = Array.from({ length: rays }, (): Touch => {
    const face = draw(20);
    return { face, confirmation: criticals && first && face === 20 ? draw(20) : null };
  });

  function roll(dice: SpellDice, isDamage: boolean): RolledDice {
    const range = { min: Number(isDamage), max: dice.cap ?? LIMITS.amount.max };
    const once = (): Omit<DiceTotal, 'extra'> => {
      if (!dice.dice.includes('d')) return { total: clamp(Number(dice.dice), range), working: '' };
      const rolled = rollDice(parseDice(dice.dice), draw);
      return { total: clamp(rolled.total, range), working: rolledText(rolled) };
    };
    const totals = Array.from({ length: missilesOf(dice) }, (_, at) => ({
      ...once(),
      extra: isDamage && touches[at]?.confirmation ? once().total : 0,
    }));
    return { ...dice, isDamage, totals };
  }

  const damage = spell.damage.map((dice) => roll(dice, !ABILITY.test(dice.type)));
  return { spell, touches, dice: [...damage, ...spell.rolls.map((dice) => roll(dice, false))] };
}

export function isForLater({ note }: SpellDice): boolean {
  return LATER.test(note);
}

/** What is rolled as the spell is cast. An amount that is always the same is no roll. */
export function rolledNow({ dice }: Casting): RolledDice[] {
  return dice.filter((each) => !isForLater(each) && each.dice.includes('d'));
}

export function hasRolls(casting: Casting): boolean {
  return casting.touches.length + rolledNow(casting).length > 0;
}

/** "1d4+1 force", or "2d4 creatures (1+1 to 2 HD)". */
export function diceLabel({ dice, type, note }: SpellDice): string {
  return [dice, type, note && `(${note})`].filter(Boolean).join(' ');
}

/** With no Armor Class to compare them with. */
export function touchResults({ spell, touches }: Casting): [CheckResult, CheckResult | null][] {
  const check = spell.attack?.roll?.check;
  if (!check) return [];
  return touches.map(({ face, confirmation }) => [
    rollCheck(check, () => face),
    confirmation ? rollCheck(check, () => confirmation) : null,
  ]);
}

export function totalText({ total, working, extra }: DiceTotal): string {
  const rolled = working.endsWith(`= ${total}`) ? working : String(total);
  return extra > 0 ? `${rolled} (${total + extra} if critical)` : rolled;
}

/** For the log. */
export function castingLine(casting: Casting, dice = rolledNow(casting)): string {
  return [
    ...touchResults(casting).map(([touch, second]) =>
      second ? `${touch.line}, and ${second.working} to confirm` : touch.line,
    ),
    ...dice.map((each) => `${diceLabel(each)}: ${each.totals.map(totalText).join('; ')}`),
  ].join('. ');
}
