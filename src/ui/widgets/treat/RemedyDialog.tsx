import { useState, type ReactNode } from 'react';
import type { Remedy } from '../../../character/healing/remedies';
import { newId } from '../../../random';
import { giveRemedy } from '../../../table/commands/healers';
import { canUse, hindrance, type Offer } from '../../../table/health/healers';
import type { CharacterView } from '../../../table/view/view';
import { Button, ButtonRow } from '../../controls/Button';
import { Select } from '../../controls/choices';
import { Dialog } from '../../controls/Dialog';
import { Form } from '../../controls/Form';
import { useView } from '../../state/view';
import { cureFrom, offerDetail } from './cures';
import { isUnhurt } from './outcome';
import type { Points } from './points';
import { treat } from './treat';
import { UnhurtWarning } from './UnhurtWarning';
import { usePatient } from './usePatient';
import { usePoints } from './usePoints';

interface Props {
  healer: CharacterView;
  offer: Offer;
  patient?: CharacterView;
  /** From the keypad. */
  typed?: Points;
  onDone: () => void;
  onClose: () => void;
}

const PAID_WITH = {
  spell: 'A prepared spell',
  slot: 'A slot',
  use: 'A daily use',
  item: 'From the gear',
  charge: 'A charge',
  hands: 'The pool',
};

function wayText({ inPlaceOf, cost, left }: Remedy): string {
  return `${inPlaceOf === null ? PAID_WITH[cost.kind] : `In place of ${inPlaceOf}`} (${left} left)`;
}

/** A cure from the healer's own sheet. Its points are rolled here, or typed from real dice. */
export function RemedyDialog(props: Props): ReactNode {
  const { healer, offer, typed, onDone, onClose } = props;
  const { rules } = useView();
  const [id] = useState(newId);
  const { patient, field } = usePatient(props.patient);
  const [key, setKey] = useState(offer[0].key);
  const remedy = offer.find((each) => each.key === key) ?? offer[0];
  const { source } = remedy;
  const points = usePoints(remedy, { typed, pool: remedy.left });

  async function submit(): Promise<void> {
    const given = await points.given();
    if (!given) return;
    const patientId = patient?.id ?? null;
    const command = giveRemedy(healer.id, remedy.key, patientId, given.total, given.working);
    const cure = cureFrom(source, given.total);
    if (await treat(command, cure, { id, patientIds: [patientId] })) onDone();
  }

  const able = canUse(healer, remedy);
  return (
    <Dialog title={remedy.item ?? source.name} onClose={onClose}>
      <Form onSubmit={submit}>
        <p className="hint">{`${healer.character.name} · ${offerDetail([remedy], rules)}`}</p>
        {field}
        {offer.length > 1 && (
          <Select
            label="Spend"
            value={remedy.key}
            options={offer.map((each) => [each.key, wayText(each)] as const)}
            onChange={setKey}
          />
        )}
        {points.field}
        <UnhurtWarning patient={patient} />
        {!able && <p className="font-medium">{hindrance(healer)}, and cannot heal anyone.</p>}
        <ButtonRow>
          {points.rollButton}
          <Button type="submit" tone="good" className="wrap-anywhere" disabled={!able}>
            Heal {patient?.character.name ?? 'them'}
            {patient && isUnhurt(patient) && ' anyway'}
          </Button>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
