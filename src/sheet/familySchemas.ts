// The parts of a sheet that belong to one family of editions. Only its editions read them.
import * as v from 'valibot';
import { LIMITS, MAX_LINE_LENGTH, MAX_NAME_LENGTH } from '../common/limits';
import { fraction, rowId, rows, text, whole, type Infer } from '../common/schema';
import { BonusesSchema } from './bonuses/schema';
import { MAX_ROWS, SHEET_LIMITS } from './limits';
import { ABILITIES, SIZES } from './sheet';

const named = { id: rowId, name: text(MAX_NAME_LENGTH) };
const bonus = whole(SHEET_LIMITS.bonus);
const ability = v.picklist(ABILITIES);
/** Before armor and load. Null leaves it to the race. */
const speed = v.nullable(whole(SHEET_LIMITS.movement));

/** A feat, or anything else that is neither an item nor an effect and may give bonuses. */
const FeatureSchema = v.object({ ...named, notes: text(MAX_LINE_LENGTH), bonuses: BonusesSchema });
/** Room for 200 feats, and for what an import or an older sheet adds beside them. */
const features = rows(FeatureSchema, MAX_ROWS + 10);

export const AdndSheetSchema = v.object({
  /** 100 is 18/00. */
  exceptionalStrength: v.nullable(whole(LIMITS.percent)),
  movement: speed,
  weapons: rows(
    v.object({
      ...named,
      slots: whole(SHEET_LIMITS.rating),
      specialized: v.exactOptional(v.literal(true)),
    }),
    MAX_ROWS,
  ),
  /** Each is checked against an ability plus its modifier. */
  proficiencies: rows(v.object({ ...named, ability, modifier: bonus }), MAX_ROWS),
  /** The points spent on each, or added to it. A class's own skill has its name for an id. */
  thiefSkills: rows(v.object({ ...named, points: whole(SHEET_LIMITS.thiefSkill) }), MAX_ROWS),
  features,
});

export const D20SheetSchema = v.object({
  /** Null leaves it to the race. */
  size: v.nullable(v.picklist(SIZES)),
  speed,
  /** Only those that something was typed for. A cross-class skill's ranks may end in a half. */
  skills: rows(
    v.object({ ...named, ability, ranks: fraction(SHEET_LIMITS.ranks), bonus }),
    MAX_ROWS,
  ),
  /** A ranger's. */
  combatStyle: v.nullable(v.picklist(['archery', 'two-weapon'])),
  features,
});

type AdndSheet = Infer<typeof AdndSheetSchema>;
export type Feature = Infer<typeof FeatureSchema>;
export type WeaponProficiency = AdndSheet['weapons'][number];
export type Proficiency = AdndSheet['proficiencies'][number];
export type ThiefSkill = AdndSheet['thiefSkills'][number];
export type Skill = Infer<typeof D20SheetSchema>['skills'][number];
