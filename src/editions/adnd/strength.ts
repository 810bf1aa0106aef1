// Strength, which has a warrior's percentile and can be replaced by magic.
import { isWarrior } from '../../sheet/classes';
import { adjusted, shiftTerm, type Working } from '../../sheet/derived';
import { having } from '../../sheet/effects/effect';
import { isAtHand } from '../../sheet/items/items';
import { rowAt, scoreOf } from '../../sheet/scores';
import type { Stats } from '../../sheet/sheet';
import { atRest } from '../../sheet/worked';
import { strengthFrom, type Strength } from './magicItems';
import type { StrengthTable } from './tables';

/** Whether the percentile counts, and so whether to ask for it. */
export function hasExceptionalStrength({ character, sheet }: Stats): boolean {
  return sheet.abilities.str === 18 && isWarrior(character);
}

export function strengthText({ score, percentile }: Strength): string {
  return percentile ? `18/${String(percentile % 100).padStart(2, '0')}` : String(score);
}

function ownStrength(who: Stats): Strength {
  const { score, usual } = scoreOf(who, 'adnd', 'str');
  const own = (hasExceptionalStrength(who) && who.sheet.adnd.exceptionalStrength) || 0;
  const capped = having(who.effects, 'strengthStopsAt18').length > 0 && score > 18;
  if (!capped) return { score, percentile: score === 18 ? own : 0 };
  if (usual > 18) return { score: usual, percentile: 0 };
  // Each point past 18 is a tenth of the percentile.
  const percentile = isWarrior(who.character) ? Math.min(100, own + 10 * (score - 18)) : 0;
  return { score: 18, percentile };
}

/** Ruling: the best counts alone. `from` names the item that gives it. */
export function strengthOf(who: Stats, forAttacks = false): Strength & { from?: string } {
  const worn = who.sheet.gear.filter((item) => item.place === 'worn' && isAtHand(item));
  const given = worn.flatMap((item) => {
    const strength = strengthFrom(item);
    return strength && (forAttacks || !strength.onlyAttacks)
      ? { ...strength, from: item.name }
      : [];
  });
  return given.reduce<Strength>(
    (best, each) =>
      (each.score - best.score || each.percentile - best.percentile) > 0 ? each : best,
    ownStrength(who),
  );
}

interface Lookup {
  forAttacks?: boolean;
  /** The figure, as its working says it. */
  text?: (figure: number) => string;
}

/** The usual figure in a column of a table, counted from 0, and what effects on Strength make of it. */
export function byStrength(
  who: Stats,
  { byScore, byPercentile }: StrengthTable,
  column: number,
  { forAttacks, text = String }: Lookup,
): Working {
  const usual = strengthOf(atRest(who), forAttacks);
  const [computed = 0, now = 0] = [usual, strengthOf(who, forAttacks)].map(
    ({ score, percentile }) =>
      (percentile ? rowAt(byPercentile, percentile) : rowAt(byScore, score))[column + 1],
  );
  const own = scoreOf(who, 'adnd', 'str');
  const from = usual.from ? ` (${usual.from})` : '';
  const name = from || usual.percentile ? `Str ${strengthText(usual)}${from}` : own.text;
  const looked = { computed, working: `${name}: ${text(computed)}` };
  return adjusted(looked, [shiftTerm(own.effects, now - computed)]);
}
