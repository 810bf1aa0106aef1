import { BellRing } from 'lucide';
import type { ReactNode } from 'react';
import { dismissReminder } from '../../../table/commands/effects';
import { Button } from '../../controls/Button';
import { Glyph } from '../../controls/Glyph';
import { act } from '../../state/act';
import { useTruth } from '../../state/truth';

/** Above every screen that the DM is on, until each is done. */
export function Reminders(): ReactNode {
  const { reminders } = useTruth().fight;
  return (
    <aside aria-label="Saves to call for" className="shrink-0 border-b border-warn bg-warn/20">
      <div role="alert" className="max-h-[25dvh] overflow-y-auto">
        <ul aria-label="Reminders" className="divide-y divide-warn/40">
          {reminders.map((line, index) => (
            <li key={`${index} ${line}`} className="flex items-center gap-2 py-1 pr-2 pl-4">
              <Glyph icon={BellRing} size={18} className="shrink-0 text-warn" />
              <span className="flex-1 text-sm font-semibold">{line}</span>
              <Button onClick={() => void act(dismissReminder(index))}>Done</Button>
            </li>
          ))}
        </ul>
      </div>
    </aside>
  );
}
