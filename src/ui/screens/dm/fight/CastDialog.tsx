import { useState, type ReactNode } from 'react';
import { templateFor } from '../../../../character/effects';
import { castCost, slotsOf } from '../../../../character/spells';
import { leftOf } from '../../../../sheet/costs';
import type { NewEffect } from '../../../../sheet/effects/schema';
import type { EffectTemplate } from '../../../../sheet/effects/templates';
import { startEffect } from '../../../../table/commands/effects';
import { castSpell, spendUse } from '../../../../table/commands/sheet';
import type { Command } from '../../../../table/play';
import type { CharacterView } from '../../../../table/view/view';
import { Dialog } from '../../../controls/Dialog';
import type { About } from '../../../controls/dialogProps';
import { RowButton } from '../../../controls/RowButton';
import { act } from '../../../state/act';
import { useView } from '../../../state/view';
import { WhoGetsDialog } from './WhoGetsDialog';

interface Castable {
  name: string;
  left: number;
  template: EffectTemplate;
  spending: Command;
}

/** The spells and daily uses that start an effect, and are not used up. */
export function castablesOf(who: CharacterView, kept: NewEffect[]): Castable[] {
  const { id, sheet } = who;
  const slots = slotsOf(who);
  const all = [
    ...sheet.spells.map((spell) => ({
      name: spell.name,
      cost: castCost(slots, spell),
      spending: castSpell(id, spell.id),
    })),
    ...sheet.uses.map((use) => ({
      name: use.name,
      cost: { kind: 'use', id: use.id } as const,
      spending: spendUse(id, use.id),
    })),
  ];
  return all.flatMap(({ name, cost, spending }) => {
    const left = cost ? leftOf(sheet, cost) : 0;
    const template = left > 0 && templateFor(who, name, cost?.kind === 'use', kept);
    return template ? { name, left, template, spending } : [];
  });
}

export function CastDialog({ who, onClose }: About): ReactNode {
  const { effects: kept } = useView();
  const [chosen, setChosen] = useState<Castable | null>(null);
  const on = ({ spending, template }: Castable, ids: string[]): Command =>
    startEffect(who.id, spending, template, ids);

  async function choose(castable: Castable): Promise<void> {
    if (!castable.template.personal) setChosen(castable);
    else if (await act(on(castable, [who.id]))) onClose();
  }

  return (
    <Dialog title={`${who.character.name} casts`} onClose={onClose}>
      {castablesOf(who, kept).map((each, index) => (
        <RowButton
          key={index}
          label={each.name}
          detail={`${each.left} left`}
          onClick={() => void choose(each)}
        />
      ))}
      <p className="hint">Cures are under Treat, and the other spells are on the sheet.</p>
      {chosen && (
        <WhoGetsDialog
          effect={chosen.template.name}
          command={(ids) => on(chosen, ids)}
          onDone={onClose}
          onClose={() => setChosen(null)}
        />
      )}
    </Dialog>
  );
}
