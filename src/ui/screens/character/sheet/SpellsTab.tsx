import { HeartPlus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { templateFor } from '../../../../character/effects';
import { startEffect } from '../../../../table/commands/effects';
import { remediesFor } from '../../../../table/health/healers';
import type { Command } from '../../../../table/play';
import { Button } from '../../../controls/Button';
import { useStableCallback } from '../../../controls/useStableCallback';
import { act } from '../../../state/act';
import { useView } from '../../../state/view';
import { HealerDialog } from '../../../widgets/treat/HealerDialog';
import { RemedyDialog } from '../../../widgets/treat/RemedyDialog';
import { CastDialog, type Casting } from './CastDialog';
import { DailyUses } from './DailyUses';
import type { Whose } from './parts';
import { Spells } from './Spells';

export function SpellsTab({ who }: Whose): ReactNode {
  const remedies = remediesFor(who, useView());
  const [healing, setHealing] = useState(false);
  const [remedyKey, setRemedyKey] = useState<string | null>(null);
  const remedy = remedies.find(({ key }) => key === remedyKey);
  const [casting, setCasting] = useState<Casting | null>(null);
  const { effects: kept } = useView();
  const onSpend = useStableCallback((name: string, spending: Command, isUse: boolean) => {
    const template = templateFor(who, name, isUse, kept);
    if (!template) void act(spending);
    else if (template.personal) void act(startEffect(who.id, spending, template, [who.id]));
    else setCasting({ template, spending });
  });
  const cures = { who, remedies, onCure: setRemedyKey, onSpend };
  const close = (): void => setRemedyKey(null);
  return (
    <>
      <Spells {...cures} />
      <DailyUses {...cures} />
      <Button icon={HeartPlus} onClick={() => setHealing(true)}>
        Heal someone
      </Button>
      {casting && <CastDialog who={who} casting={casting} onClose={() => setCasting(null)} />}
      {healing && <HealerDialog who={who} onClose={() => setHealing(false)} />}
      {remedy && <RemedyDialog healer={who} offer={[remedy]} onDone={close} onClose={close} />}
    </>
  );
}
