// What may leave the device without the PIN. All of it is taken from the player view.
import * as v from 'valibot';
import { LIMITS, MAX_CHARACTERS } from '../../common/limits';
import { distinct, list, sound, upTo, whole, type Infer } from '../../common/schema';
import { VISIBLE_DOWN, VISIBLE_UP } from '../../rules/stateNames';
import { DAY } from '../../rules/time';
import { VitalsSchema } from '../../rules/schema';
import { EffectsSchema } from '../../sheet/effects/schema';
import { CharacterSchema, SheetSchema } from '../../sheet/schema';
import { HealthSchema } from './health';
import { RequestsSchema } from './requests';
import { ClockSchema, SetupSchema } from './setup';

export const PublicHealthSchema = sound(
  v.object({
    ...v.omit(VitalsSchema, ['state']).entries,
    ...v.omit(HealthSchema, ['vitals']).entries,
    visibleState: v.picklist([...VISIBLE_UP, ...VISIBLE_DOWN]),
    stabilized: v.boolean(),
    staggeredRounds: whole(LIMITS.rounds),
    weakFor: upTo(DAY),
    /** On a player's own phone: what to tell the DM, until the DM's word is entered. */
    downBy: v.nullable(upTo(-LIMITS.hp.min)),
  }),
  (health) => {
    if (health.weakFor > 0 !== (health.visibleState === 'weak'))
      return 'Only the weak have weakness left';
    if (!health.weakFor && health.staggeredRounds > 0 !== (health.visibleState === 'staggered'))
      return 'Only the staggered have rounds of stagger left';
    return health.hp > 0 && health.downBy !== null ? 'Only the down are down by a number' : null;
  },
);

export const PublicCharacterSchema = v.object({
  character: CharacterSchema,
  sheet: SheetSchema,
  health: PublicHealthSchema,
  effects: EffectsSchema,
});

/** The table that something came from. */
export const OriginSchema = v.object({ setup: SetupSchema, clock: ClockSchema });

export const PublicTableSchema = v.object({
  ...OriginSchema.entries,
  party: distinct(list(PublicCharacterSchema, MAX_CHARACTERS), (each) => each.character.id),
  requests: RequestsSchema,
});

export type PublicHealth = Infer<typeof PublicHealthSchema>;
export type PublicCharacter = Infer<typeof PublicCharacterSchema>;
export type Origin = Infer<typeof OriginSchema>;
export type PublicTable = Infer<typeof PublicTableSchema>;
