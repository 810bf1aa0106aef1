import * as v from 'valibot';
import { MAX_ID_LENGTH, MAX_NAME_LENGTH } from '../../common/limits';
import { list, text, whole, type Infer } from '../../common/schema';
import { keysOf } from '../../common/words';
import { MAX_BONUSES, SHEET_LIMITS } from '../limits';
import { TARGET_NAMES } from './bonus';

/** An amount above 0 helps, in every edition. */
const BonusSchema = v.object({
  target: v.picklist(keysOf(TARGET_NAMES)),
  amount: whole(SHEET_LIMITS.bonus),
  /** "morale". Blank for an untyped bonus. */
  type: text(MAX_NAME_LENGTH),
  /** "against fear". Unless it is one of `OCCASIONS`, the bonus is shown beside the roll, and is not added. */
  when: text(MAX_NAME_LENGTH),
  /** Narrows the target: a skill, an ability, a save, a type of weapon, or the id of one weapon. */
  on: v.exactOptional(text(MAX_ID_LENGTH)),
});

export const BonusesSchema = list(BonusSchema, MAX_BONUSES);

export type Bonus = Infer<typeof BonusSchema>;
