import { memo, useState, type ReactNode } from 'react';
import { coinValue } from '../../../../character/coins';
import { gearPicks } from '../../../../character/picking/items';
import { clamp, MAX_LINE_LENGTH } from '../../../../common/limits';
import { count } from '../../../../common/words';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { sourcesOf } from '../../../../rules/healing/sources';
import { chargesOf } from '../../../../sheet/costs';
import { loadOf } from '../../../../sheet/gear';
import { weightCarried } from '../../../../sheet/items/items';
import type { Item } from '../../../../sheet/items/schema';
import { SHEET_LIMITS } from '../../../../sheet/limits';
import { GEAR, nameOf } from '../../../../sheet/lists';
import { itemWeight } from '../../../../sheet/weight';
import { editRow, spendCharge } from '../../../../table/commands/sheet';
import { remediesFor } from '../../../../table/health/healers';
import { Dialog } from '../../../controls/Dialog';
import { FieldRow } from '../../../controls/Form';
import { Section } from '../../../controls/Section';
import { act } from '../../../state/act';
import { useView } from '../../../state/view';
import { RemedyDialog } from '../../../widgets/treat/RemedyDialog';
import { Coins, PurseDialog } from './Coins';
import { FractionField, NumberField, OptionalField } from './fields';
import { Chip, Line, marked, Rows, Tile, Tiles, type Whose } from './parts';
import { useRowEditor } from './useRowEditor';
import { useSearch } from './useSearch';
import { Workings } from './Workings';

interface RowProps {
  whoId: string;
  item: Item;
  cureKey: string | undefined;
  onCure: (key: string) => void;
  onOpen: (id: string) => void;
}

const ItemRow = memo(function ItemRow({
  whoId,
  item,
  cureKey,
  onCure,
  onOpen,
}: RowProps): ReactNode {
  const { id, quantity } = item;
  const name = nameOf(GEAR, item);
  const weight = itemWeight(item);
  const charges = chargesOf(item);
  const detail = [
    charges !== null && `${count(charges, 'charge')} left`,
    quantity !== 1 && `× ${quantity}`,
    weight > 0 && `${weight} lb`,
  ]
    .filter(Boolean)
    .join(' · ');
  const change = (by: number): void =>
    void act(
      editRow(whoId, GEAR, id, (stored) => ({
        ...stored,
        quantity: clamp(stored.quantity + by, SHEET_LIMITS.quantity),
      })),
    );
  if (charges !== null)
    return (
      <Line name={name} detail={detail} faint={charges === 0} onOpen={() => onOpen(id)}>
        <Chip
          label={`Use ${name}`}
          disabled={charges === 0 || quantity === 0}
          onClick={() => (cureKey ? onCure(cureKey) : void act(spendCharge(whoId, id)))}
        >
          {cureKey ? <span className="text-good">Use…</span> : 'Use'}
        </Chip>
      </Line>
    );
  return (
    <Line name={name} detail={detail} faint={quantity === 0} onOpen={() => onOpen(id)}>
      {cureKey ? (
        <Chip label={`Use ${name}`} disabled={quantity === 0} onClick={() => onCure(cureKey)}>
          <span className="text-good">Use…</span>
        </Chip>
      ) : (
        <Chip
          data-repeats
          label={`One fewer: ${name}`}
          disabled={quantity === 0}
          onClick={() => change(-1)}
        >
          −
        </Chip>
      )}
      <Chip data-repeats label={`One more: ${name}`} onClick={() => change(1)}>
        +
      </Chip>
    </Line>
  );
});

export function GearTab({ who }: Whose): ReactNode {
  const view = useView();
  const { edition } = view.rules;
  const { sheet } = who;
  const [open, setOpen] = useState<'weight' | 'purse' | null>(null);
  const [remedyKey, setRemedyKey] = useState<string | null>(null);
  const remedies = new Map(remediesFor(who, view).map((each) => [each.key, each]));
  const remedy = remedyKey && remedies.get(remedyKey);
  const { field, found } = useSearch('Find an item', sheet.gear);
  const editor = useRowEditor(who, GEAR, {
    picks: (catalog) =>
      gearPicks(
        who,
        catalog,
        sourcesOf(edition, view.sources)
          .filter(({ kind }) => kind === 'potion' || kind === 'custom')
          .map(({ name }) => name),
      ),
    longestName: MAX_LINE_LENGTH,
    fields: (bind, item) => (
      <FieldRow>
        <NumberField {...bind('quantity', 'Quantity')} range={SHEET_LIMITS.quantity} />
        <FractionField {...bind('weight', 'Pounds each')} range={SHEET_LIMITS.weight} />
        <OptionalField
          label="Charges left"
          placeholder="None"
          range={SHEET_LIMITS.uses}
          value={chargesOf(item)}
          command={(charges) =>
            editRow(who.id, GEAR, item.id, ({ charges: _charges, spent: _spent, ...rest }) =>
              charges === null ? rest : { ...rest, charges },
            )
          }
        />
      </FieldRow>
    ),
  });
  const [weight, worth] = [weightCarried(who), coinValue(who)];
  const load = loadOf(who);
  function close(): void {
    setOpen(null);
    setRemedyKey(null);
  }

  return (
    <>
      <Tiles>
        <Tile label={weight.label} text={`${marked(weight)} lb`} onOpen={() => setOpen('weight')} />
        <Tile label={worth.label} text={marked(worth)} onOpen={() => setOpen('purse')} />
      </Tiles>
      <p className="hint">
        {load
          ? [`${load.label}, up to ${marked(load)} lb`, ...load.notes].join('. ')
          : 'More than can be carried'}
        .
      </p>
      <Coins who={who} onEdit={() => setOpen('purse')} />
      <Section title="Gear" action={editor.addButton}>
        {field}
        {sheet.gear.length === 0 ? (
          <p className="hint">
            Add what is carried. A healing potion can be drunk or given from here.
          </p>
        ) : (
          <Rows>
            {found.map((item) => (
              <ItemRow
                key={item.id}
                whoId={who.id}
                item={item}
                cureKey={remedies.get(`item.${item.id}`)?.key}
                onCure={setRemedyKey}
                onOpen={editor.open}
              />
            ))}
          </Rows>
        )}
      </Section>
      {editor.dialog}
      {open === 'purse' && <PurseDialog who={who} onClose={close} />}
      {open === 'weight' && (
        <Dialog title="Weight carried" onClose={close}>
          <Workings who={who} numbers={[weight, ...sheetRulesOf(who).loads(who)]} />
        </Dialog>
      )}
      {remedy && <RemedyDialog healer={who} offer={[remedy]} onDone={close} onClose={close} />}
    </>
  );
}
