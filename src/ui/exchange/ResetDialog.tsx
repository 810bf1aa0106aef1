import { useMemo, useState, type ReactNode } from 'react';
import { newId } from '../../random';
import { keepAsPregens, resetSlot } from '../../table/commands/slot';
import { previewOf } from '../../table/handover/preview';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { act } from '../state/act';
import { notify } from '../state/notices';
import { useIsLocked, useView } from '../state/view';
import { ChangeList } from './ChangeList';
import { NeedsPin } from './NeedsPin';

interface Props {
  onClose: () => void;
  onDone: () => void;
}

export function ResetDialog({ onClose, onDone }: Props): ReactNode {
  const view = useView();
  const locked = useIsLocked();
  const [id] = useState(newId);
  const { changes } = useMemo(() => previewOf(view, resetSlot), [view]);

  async function reset(): Promise<void> {
    if (!(await act(resetSlot, { id }))) return;
    onDone();
    notify('Ready for the next slot. Undo takes it back.');
  }

  async function keep(): Promise<void> {
    if (await act(keepAsPregens)) notify('A reset will now bring back these sheets.');
  }

  return (
    <Dialog title="Reset for the next slot" onClose={onClose}>
      <p className="hint">
        Each pregen, even a deleted one, goes back to the sheet it had when play began, unhurt and
        rested. Characters who came by code leave, and the fight is cleared. The log, your notes and
        saved foes stay.
      </p>
      <ChangeList changes={changes} />
      {changes.length === 0 && <p className="card">Everyone at the table is as they began.</p>}
      {locked ? (
        <NeedsPin to="reset" />
      ) : (
        <>
          <Button tone="main" onClick={() => void reset()}>
            Reset the table
          </Button>
          <Button tone="quiet" onClick={() => void keep()}>
            Keep today’s sheets as the pregens
          </Button>
        </>
      )}
    </Dialog>
  );
}
