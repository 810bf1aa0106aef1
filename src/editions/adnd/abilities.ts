import { signed } from '../../common/words';
import { byCon } from '../../rules/rulebooks';
import { isWarrior } from '../../sheet/classes';
import {
  adjusted,
  derive,
  RESURRECTION_KEY,
  shiftTerm,
  SHOCK_KEY,
  sum,
  type Derived,
  type Term,
  type Working,
} from '../../sheet/derived';
import type { AbilityScore } from '../../sheet/edition';
import { effectTerms } from '../../sheet/effects/bonuses';
import { having } from '../../sheet/effects/effect';
import { rolledUnder, type Rollable } from '../../sheet/rolls';
import type { Sheet } from '../../sheet/schema';
import { byScore, rowAt, scoreOf, type Rows, type Score } from '../../sheet/scores';
import { ABILITY_NAMES, type Ability, type Stats } from '../../sheet/sheet';
import { ALL_ADD } from './edition';
import type { AdndFigures } from './figures';

type StrengthRows = Rows<[from: number, hit: number, damage: number]>;
// prettier-ignore
const STRENGTH: StrengthRows = [
  [1, -5, -4], [2, -3, -2], [3, -3, -1], [4, -2, -1], [6, -1, 0], [8, 0, 0], [16, 0, 1], [17, 1, 1],
  [18, 1, 2], [19, 3, 7], [20, 3, 8], [21, 4, 9], [22, 4, 10], [23, 5, 11], [24, 6, 12], [25, 7, 14],
];
// prettier-ignore
const EXCEPTIONAL: StrengthRows = [[1, 1, 3], [51, 2, 3], [76, 2, 4], [91, 2, 5], [100, 3, 6]];
const RESURRECTION = [30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 92, 94, 96, 98, 100];

/** Whether the percentile counts, and so whether to ask for it. */
export function hasExceptionalStrength({ character, sheet }: Stats): boolean {
  return sheet.abilities.str === 18 && isWarrior(character);
}

/** A score in play, with a warrior's percentile if it is 18. */
export function strengthOf(who: Stats): Score & { percentile: number } {
  const str = scoreOf(who, 'str', ALL_ADD);
  const own = (hasExceptionalStrength(who) && who.sheet.adnd.exceptionalStrength) || 0;
  const capped = having(who.effects, 'strengthStopsAt18').length > 0 && str.score > 18;
  if (!capped || str.usual > 18)
    return {
      ...str,
      score: capped ? str.usual : str.score,
      percentile: str.score === 18 ? own : 0,
    };
  // Each point past 18 is a tenth of the percentile.
  const percentile = isWarrior(who.character) ? Math.min(100, own + 10 * (str.score - 18)) : 0;
  return { ...str, score: 18, percentile };
}

export function strengthText({ score, percentile }: ReturnType<typeof strengthOf>): string {
  return percentile ? `18/${String(percentile % 100).padStart(2, '0')}` : String(score);
}

export function adndAbility(who: Stats, ability: Ability): AbilityScore {
  const given =
    ability === 'str' ? strengthOf(who) : { ...scoreOf(who, ability, ALL_ADD), percentile: 0 };
  const { score, usual, typed, effects } = given;
  const total = sum(
    ['', usual],
    shiftTerm(effects, score - usual),
    ...effectTerms(who.effects, ['abilityChecks'], ALL_ADD),
  );
  const { check } = rolledUnder(
    'under',
    derive(who.sheet, '', `${ABILITY_NAMES[ability]} check`, total),
  );
  return { text: typed ? strengthText(given) : '', modifier: null, damage: 0, effects, check };
}

/** What Strength adds to hit and to damage, and Dexterity to missiles. */
export function adjustments(
  who: Stats,
  figures: AdndFigures,
): Record<'hit' | 'damage' | 'missile', Derived> {
  const [usual, str] = [strengthOf({ ...who, effects: [] }), strengthOf(who)];
  const dex = scoreOf(who, 'dex', ALL_ADD);
  function adjustment(
    key: string,
    label: string,
    [[score, computed], shift]: [Term, Term],
  ): Derived {
    const working = `${score}: ${signed(computed)}`;
    return derive(
      who.sheet,
      `adnd.${key}`,
      label,
      adjusted({ computed, working }, [shift]),
      'signed',
    );
  }
  function byStrength(column: 1 | 2): [Term, Term] {
    const [was = 0, is = 0] = [usual, str].map(
      ({ score, percentile }) =>
        (percentile ? rowAt(EXCEPTIONAL, percentile) : rowAt(STRENGTH, score))[column],
    );
    return [
      [usual.percentile ? `Str ${strengthText(usual)}` : usual.text, was],
      shiftTerm(str.effects, is - was),
    ];
  }
  return {
    hit: adjustment('hit', 'Strength to hit', byStrength(1)),
    damage: adjustment('damage', 'Strength to damage', byStrength(2)),
    missile: adjustment(
      'missile',
      'Dexterity to missiles',
      byScore(dex, dex.text, (score) => rowAt(figures.missile, score)[1]),
    ),
  };
}

/** System shock, then resurrection survival. */
export function survivalChances(who: Stats, figures: AdndFigures): Rollable[] {
  const {
    character: { con, shock },
    sheet,
  } = who;
  const from = (table: number[]): Working => {
    const [[, computed], shift] = byScore(scoreOf(who, 'con', ALL_ADD), '', (score) =>
      byCon(table, score),
    );
    return adjusted({ computed, working: `Con ${con}: ${computed}%` }, [shift]);
  };
  const overrides: Sheet['overrides'] = shock === null ? {} : { [SHOCK_KEY]: shock };
  return [
    derive({ overrides }, SHOCK_KEY, 'System shock', from(figures.systemShock), 'percent'),
    derive(sheet, RESURRECTION_KEY, 'Resurrection survival', from(RESURRECTION), 'percent'),
  ].map((each) => rolledUnder('percent', each));
}
