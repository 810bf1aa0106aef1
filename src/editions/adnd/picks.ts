import { clamp } from '../../common/limits';
import { capitalized, plus } from '../../common/words';
import type { Catalog } from '../../sheet/catalog';
import type { Proficiency, ThiefSkill } from '../../sheet/familySchemas';
import { SHEET_LIMITS } from '../../sheet/limits';
import { namesOnly, type Picks } from '../../sheet/picking/reading';
import { THIEF_SKILL_NAMES } from './proficiencies';

export function proficiencyPicks({ proficiencies }: Catalog): Picks<Proficiency> {
  return {
    choices: proficiencies.map(([name, ability, modifier]) => ({
      name,
      figures: { ability, modifier },
    })),
    describe: ({ ability, modifier }) =>
      `${capitalized(ability)}${modifier ? ` ${plus(modifier)}` : ''}`,
  };
}

export const THIEF_SKILL_PICKS: Picks<ThiefSkill> = {
  choices: namesOnly(THIEF_SKILL_NAMES),
  describe: ({ percent }) => (percent ? `${percent}%` : ''),
  written(entry) {
    const [, name, digits] = /^(.*?\p{L}):? ?(\d{1,3}) ?%?$/u.exec(entry) ?? [];
    return name ? [name, { percent: clamp(Number(digits), SHEET_LIMITS.thiefSkill) }] : [entry, {}];
  },
  merged: (kept, { percent }) => ({ ...kept, percent: percent || kept.percent }),
};
