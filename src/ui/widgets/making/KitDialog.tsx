import type { ReactNode } from 'react';
import { throwFaces } from '../../../character/making/draft';
import { bundleOf, costOf, itemNamed, priceText } from '../../../character/making/kit';
import { goldDice, type Made } from '../../../character/making/make';
import { itemText } from '../../../character/picking/items';
import { MAKING } from '../../../editions/making';
import { draw } from '../../../random';
import type { Catalog } from '../../../sheet/catalog';
import { rounded } from '../../../sheet/derived';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { withShare } from './ChoiceRow';
import { Foot, Status, type Drafting } from './parts';
import { RolledField } from './RolledField';
import { Steppers } from './Steppers';

const GOLD = { min: 0, max: 9_999_999 };

interface Props extends Drafting {
  made: Made;
  catalog: Catalog;
  onClose: () => void;
}

export function KitDialog({ draft, made, catalog, onChange, onClose }: Props): ReactNode {
  const { who, kit, gold } = made;
  const { prices, wealth } = MAKING[draft.edition];
  const left = rounded(gold - costOf(who, kit));
  const isRolled = wealth(draft.level, 1) !== wealth(draft.level, 2);
  const rows = Object.entries(prices).map(([name, price]) => {
    const bought = kit.get(name) ?? 0;
    const quantity = bundleOf(who, name, catalog);
    const item = { ...itemNamed(name, '', catalog), quantity };
    const buy = (more: number) => (): void =>
      onChange({ kit: withShare(kit, name, bought + more) });
    return {
      name,
      detail: [
        priceText(who, price) + (quantity > 1 ? ` for ${quantity}` : ''),
        itemText(who, item),
      ]
        .filter(Boolean)
        .join(' · '),
      amount: bought || null,
      onLess: buy(-1),
      onMore: price <= left ? buy(1) : undefined,
    };
  });
  return (
    <Dialog title="Gold and kit" onClose={onClose}>
      <RolledField
        label="Starting gold"
        hint={
          isRolled
            ? goldDice(draft).replace('x', ' × ') + (draft.level > 1 ? ', for each level' : '')
            : `The usual wealth at level ${draft.level}`
        }
        value={gold}
        range={GOLD}
        onType={(typed) => onChange({ gold: typed })}
        onRoll={
          isRolled ? () => onChange({ gold: undefined, goldDice: throwFaces(draw) }) : undefined
        }
      />
      <Steppers rows={rows} />
      <Foot>
        <Status>{`${priceText(who, left, 'Nothing')} left`}</Status>
        <Button onClick={() => onChange({ kit: undefined })}>Suggest</Button>
        <Button tone="main" className="px-6" onClick={onClose}>
          Done
        </Button>
      </Foot>
    </Dialog>
  );
}
