import * as v from 'valibot';
import { MAX_LINE_LENGTH, MAX_SHORT_LIST } from '../../common/limits';
import { counter, list, NameSchema, text, whole, type Infer } from '../../common/schema';
import { SourceChangesSchema } from '../../rules/healing/schema';
import { RulesSchema } from '../../rules/schema';
import { NewEffectSchema } from '../../sheet/effects/schema';
import { PIN_DIGITS } from '../pin';

/** What every player may know about the table itself. */
export const SetupSchema = v.object({
  name: NameSchema,
  rules: RulesSchema,
  sources: SourceChangesSchema,
  /** The table's own effects, kept to be used again. */
  effects: list(NewEffectSchema, MAX_SHORT_LIST),
  /** Who rolls the dying dice. Null until someone first drops. */
  roller: v.nullable(v.picklist(['dm', 'elsewhere', 'open'])),
});

export const ClockSchema = v.object({
  seconds: counter,
  /** Counts from 1 again after an hour has passed at once, or ten minutes with no turn order. */
  round: v.pipe(counter, v.minValue(1)),
  /** Added to `seconds`, it gives the time since the midnight that began day 1. */
  offset: v.exactOptional(v.pipe(v.number(), v.safeInteger())),
});

/** Never the digits themselves. The length lets the last digit unlock, with no further tap. */
export const PinSchema = v.object({
  salt: text(MAX_LINE_LENGTH),
  hash: text(MAX_LINE_LENGTH),
  length: whole(PIN_DIGITS),
});

export type Setup = Infer<typeof SetupSchema>;

export type Roller = NonNullable<Setup['roller']>;
export type Clock = Infer<typeof ClockSchema>;
export type Pin = Infer<typeof PinSchema>;
