import { burningOf } from '../../character/lights';
import { Refusal, refuseIf } from '../../common/refusal';
import { capitalized } from '../../common/words';
import { plainEffect } from '../../sheet/effects/effect';
import { lasting } from '../../sheet/effects/templates';
import { isAtHand } from '../../sheet/items/items';
import { burnsOil, oilIn } from '../../sheet/items/lights';
import { GEAR } from '../../sheet/lists';
import type { Command } from '../play';
import { addEffect } from './effects';
import { expend, rowIn } from './sheet';

/** Spends the torch, or a flask of oil. A fresh one takes the place of one that is still burning. */
export function lightItem(id: string, itemId: string): Command {
  return (play) => {
    const [who, item] = [play.view(id), rowIn(play, id, GEAR, itemId)];
    const burning = burningOf(who, item);
    if (!burning) throw new Refusal(`${item.name} cannot be lit.`);
    const { light, seconds } = burning;
    refuseIf(!isAtHand(item) && `${who.character.name} has no ${light} at hand.`);
    const fuel = burnsOil(light) ? oilIn(who.sheet.gear) : item;
    if (!fuel) throw new Refusal(`${who.character.name} has no oil for the ${light}.`);
    const label = expend(play, id, { kind: 'item', id: fuel.id }, `lights a ${light}`);
    const effect = plainEffect(capitalized(light), {
      duration: lasting(seconds),
      traits: ['light'],
    });
    addEffect(id, effect)(play);
    return label;
  };
}
