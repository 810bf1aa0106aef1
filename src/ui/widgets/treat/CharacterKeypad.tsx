import { useState, type ReactNode } from 'react';
import { take } from '../../../table/commands/actions';
import { awaitsDm, isUp, wouldDrop, type CharacterView } from '../../../table/view/view';
import { Keypad, type KeypadEntry } from './Keypad';
import { later } from '../../controls/later';
import { act } from '../../state/act';
import { notify } from '../../state/notices';
import { useView } from '../../state/view';
import type { Points } from './points';
import { treat } from './treat';

const TreatDialog = later(async () => (await import('./TreatDialog')).TreatDialog);

interface Props {
  who: CharacterView;
  /** Takes the place of the players' preview of a blow. */
  preview?: (amount: number) => ReactNode;
  onDone?: () => void;
}

export function CharacterKeypad({ who, preview, onDone }: Props): ReactNode {
  const view = useView();
  const [treating, setTreating] = useState<{ typed?: Points } | null>(null);

  async function onEnter(entry: KeypadEntry): Promise<boolean> {
    const { kind, amount, working, id } = entry;
    // For the down, the grade of the cure matters.
    if (kind === 'heal' && !isUp(who)) {
      setTreating({ typed: { total: amount, working } });
      return true;
    }
    const cure = { kind: 'heal', amount, grade: 'light', source: 'Healing' } as const;
    const done = await (kind === 'heal'
      ? treat(take(who.id, cure, working), cure, { id, patientIds: [who.id] })
      : act(take(who.id, { kind, amount }, working), { id }));
    if (done && kind === 'damage' && amount > who.tempHp && awaitsDm(who, view)) {
      notify(`Tell the DM: ${amount - who.tempHp} more damage.`);
    }
    if (done && kind === 'tempHp' && amount <= who.tempHp && who.requests.length === 0)
      notify(`No change: ${amount} is no higher than the ${who.tempHp} that they have.`);
    if (done) onDone?.();
    return done;
  }

  return (
    <>
      <Keypad
        onEnter={onEnter}
        onTreat={() => setTreating({})}
        preview={
          preview ??
          ((amount) =>
            wouldDrop(who, amount) ? `As damage, this would drop ${who.character.name}` : null)
        }
      />
      {treating && (
        <TreatDialog
          who={who}
          typed={treating.typed}
          onDone={onDone}
          onClose={() => setTreating(null)}
        />
      )}
    </>
  );
}
