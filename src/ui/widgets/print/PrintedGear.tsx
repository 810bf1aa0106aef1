import type { ReactNode } from 'react';
import { itemFigures, weightText } from '../../../character/picking/items';
import { heldLine, heldSpell } from '../../../character/spellItems';
import { count } from '../../../common/words';
import { sheetRulesOf } from '../../../editions/sheetRules';
import type { Catalog } from '../../../sheet/catalog';
import { chargesOf } from '../../../sheet/costs';
import { isPartOfBody } from '../../../sheet/items/items';
import type { Item } from '../../../sheet/items/schema';
import { nameWithoutCharges } from '../../../sheet/items/spellItems';
import type { Stats } from '../../../sheet/sheet';
import { Block, type Entry } from './blocks';

interface Props {
  who: Stats;
  catalog: Catalog;
  cureNote: (key: string) => string | undefined;
}

export function PrintedGear({ who, catalog, cureNote }: Props): ReactNode {
  const { name: load, weight } = sheetRulesOf(who).load(who);

  function entryOf(item: Item): Entry {
    const { id, quantity, casterLevel } = item;
    const name = nameWithoutCharges(item);
    const charges = chargesOf(item);
    const pounds = weightText(who, item);
    // A weapon's figures and notes are with the attacks.
    const isAttack = item.weapon && item.place !== 'left';
    const cure = cureNote(`item.${id}`);
    const held = !cure && heldSpell(who, item, catalog);
    const notes = [
      cure,
      held ? heldLine(held, who.edition) : casterLevel && `caster level ${casterLevel}`,
      charges !== null && `${count(charges, 'charge')} left`,
      ...(isAttack ? [] : [itemFigures(who, item), item.notes]),
    ];
    return [
      quantity === 1 ? name : `${name} × ${quantity}`,
      pounds && <small>{pounds}</small>,
      notes.filter(Boolean).join(' · '),
    ];
  }
  const at = (place: Item['place']): Entry[] =>
    who.sheet.gear.filter((item) => item.place === place && !isPartOfBody(item)).map(entryOf);

  const inAll: Entry[] = weight.value > 0 ? [[load, `${weight.text} lb`, 'in all']] : [];
  return (
    <>
      <Block title="Worn and wielded" entries={at('worn')} />
      <Block title="Carried" entries={[...at('carried'), ...inAll]} />
      <Block title="Left behind" entries={at('left')} />
    </>
  );
}
