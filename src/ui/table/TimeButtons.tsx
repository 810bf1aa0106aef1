import { ChevronRight, Hourglass, Lock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { nextRound } from '../../table/commands/time';
import { isDown } from '../../table/view';
import { Button } from '../controls/Button';
import { later } from '../later';
import { act } from '../state/act';
import { go } from '../state/navigation';
import { tablePath } from '../state/paths';
import { useIsLocked, useView } from '../state/view';

const PassTimeDialog = later(async () => (await import('./PassTimeDialog')).PassTimeDialog);
const PinDialog = later(async () => (await import('../pin/PinDialog')).PinDialog);

export function TimeButtons(): ReactNode {
  const { id, party } = useView();
  const locked = useIsLocked();
  const [open, setOpen] = useState<'time' | 'pin' | null>(null);
  const close = (): void => setOpen(null);
  const needsPin = locked && party.some(isDown);

  function unlocked(): void {
    close();
    go(tablePath(id, 'dm'));
    void act(nextRound);
  }

  return (
    <div className="flex flex-wrap gap-2 [&>button]:min-h-12 [&>button]:flex-[1_1_8rem]">
      {!locked && (
        <Button icon={Hourglass} onClick={() => setOpen('time')}>
          Pass time
        </Button>
      )}
      <Button
        tone="main"
        icon={needsPin ? Lock : undefined}
        onClick={() => (needsPin ? setOpen('pin') : void act(nextRound))}
      >
        Next round
        <ChevronRight aria-hidden size={18} />
      </Button>
      {open === 'time' && <PassTimeDialog onClose={close} />}
      {open === 'pin' && <PinDialog onClose={close} onUnlocked={unlocked} />}
    </div>
  );
}
