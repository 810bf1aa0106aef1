import * as v from 'valibot';
import { LIMITS, MAX_LINE_LENGTH, MAX_SHORT_LIST } from '../../common/limits';
import { id, NameSchema, rowId, rows, text, whole, type Infer } from '../../common/schema';
import { ALL_POINTS } from '../../rules/healing/grades';
import { GradeSchema } from '../../rules/healing/schema';
import { EffectSchema } from '../../sheet/effects/schema';
import { CostSchema } from '../../sheet/schema';

const amount = whole(LIMITS.amount);

export const HealSchema = v.object({
  kind: v.literal('heal'),
  amount: v.union([amount, v.literal(ALL_POINTS)]),
  grade: GradeSchema,
  source: text(2 * MAX_LINE_LENGTH),
});
export const FirstAidSchema = v.object({ kind: v.literal('firstAid'), success: v.boolean() });

/** What anyone at the table can do to a character. */
export const ActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('damage'), amount }),
  HealSchema,
  v.object({ kind: v.literal('tempHp'), amount }),
  FirstAidSchema,
  // These three can move the maximum.
  v.object({ kind: v.literal('addEffect'), effect: EffectSchema }),
  v.object({ kind: v.literal('endEffect'), id: rowId, name: NameSchema }),
  v.object({
    kind: v.literal('conDamage'),
    by: whole({ min: -LIMITS.abilityDamage.max, max: LIMITS.abilityDamage.max }),
  }),
]);

/** A player's action that waits for the DM. */
const RequestSchema = v.object({
  id,
  characterId: id,
  action: ActionSchema,
  /** The blow that takes someone down. */
  drops: v.boolean(),
  /** What a healer paid, to be given back if the request is dropped. */
  payment: v.nullable(v.object({ healerId: id, cost: CostSchema })),
});

export const RequestsSchema = rows(RequestSchema, MAX_SHORT_LIST);

export type Action = Infer<typeof ActionSchema>;
export type BodyChange = Extract<Action, { kind: 'addEffect' | 'endEffect' | 'conDamage' }>;
export type Request = Infer<typeof RequestSchema>;
export type Payment = NonNullable<Request['payment']>;

export function requestsProblem(requests: Request[], seated: string[]): string | null {
  const stray = requests.some(({ characterId }) => !seated.includes(characterId));
  return stray ? 'A request is for someone who is not at the table' : null;
}
