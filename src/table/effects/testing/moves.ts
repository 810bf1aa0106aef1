import fc from 'fast-check';
import { templatesOf } from '../../../character/effects';
import { Refusal } from '../../../common/refusal';
import { plainEffect } from '../../../sheet/effects/effect';
import type { NewEffect } from '../../../sheet/effects/schema';
import { lasting } from '../../../sheet/effects/templates';
import {
  addEffect,
  addFromTemplate,
  changeConDamage,
  endEffect,
  endTempHp,
} from '../../commands/effects';
import type { Command } from '../../play';
import { anyCommand, anyone } from '../../testing/moves';

/** Starts one of the rulebook's effects, by name. */
export function begin(
  id: string,
  name: string,
  level = 1,
  changes: Partial<NewEffect> = {},
): Command {
  return (play) => {
    const template = templatesOf(play.rules.edition).find((each) => each.name === name);
    if (!template) throw new Refusal(`This edition has no ${name}.`);
    return addFromTemplate(id, template, level, changes)(play);
  };
}

/** Ends the newest effect of this name, or of any name. */
export function end(id: string, name?: string): Command {
  return (play) => {
    const { effects } =
      play.table.members[id] ?? play.table.fight.foes.find((foe) => foe.id === id)!;
    return endEffect(id, effects.findLast((each) => !name || each.name === name)?.id ?? '')(play);
  };
}

const NAMES = ['Bless', 'Barbarian rage', 'Negative level', 'Bleeding', 'Fast healing', 'Poisoned'];
const brief = fc.integer({ min: 1, max: 2 }).map((each) => ({ duration: lasting(6 * each) }));

/** Anything that can be done to the party with effects. */
export const anyEffectCommand = fc.oneof(
  {
    weight: 4,
    arbitrary: anyCommand(
      begin,
      anyone,
      fc.constantFrom(...NAMES),
      fc.constant(1),
      fc.oneof(brief, fc.constant({})),
    ),
  },
  anyCommand(
    addEffect,
    anyone,
    fc.constant(plainEffect('Vigor', { tempHp: 5, duration: lasting(6) })),
  ),
  anyCommand(end, anyone),
  anyCommand(changeConDamage, anyone, fc.constantFrom(-4, 2, 5, 16)),
  anyCommand(endTempHp, anyone),
);
