// One roll each for many: the party's in secret, or the saves of those that Several has chosen.
import { useState, type ReactNode } from 'react';
import { figure } from '../../../../common/words';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { rollFor } from '../../../../table/commands/fightRolls';
import type { RolledFor } from '../../../../table/fight/saves';
import { isAnnouncedDead } from '../../../../table/view/view';
import { Button } from '../../../controls/Button';
import { Dialog } from '../../../controls/Dialog';
import { useField } from '../../../controls/Form';
import { Input } from '../../../controls/Input';
import { wholeNumber } from '../../../controls/readers';
import { act } from '../../../state/act';
import { useView } from '../../../state/view';

const CHIPS = 'flex flex-wrap gap-1.5 *:flex-auto *:text-sm!';

async function rolled(
  ids: string[],
  what: Parameters<typeof rollFor>[1],
): Promise<RolledFor[] | null> {
  let rolls: RolledFor[] = [];
  return (await act(rollFor(ids, what, (made) => (rolls = made)))) ? rolls : null;
}

function Results({ rolls }: { rolls: RolledFor[] }): ReactNode {
  return (
    <ul aria-label="Rolls" className="card divide-y divide-line py-0">
      {rolls.map(({ id, name, total, working, success }) => (
        <li key={id} className="flex items-center gap-3 py-1.5">
          <p className="min-w-0 flex-1 font-semibold">
            {name} <span className="hint block font-normal">{working}</span>
          </p>
          {success !== null && (
            <span
              className={`shrink-0 text-sm font-semibold ${success ? 'text-good' : 'text-bad'}`}
            >
              {success ? 'passes' : 'fails'}
            </span>
          )}{' '}
          <b className="shrink-0 text-2xl font-semibold">{total !== null && figure(total)}</b>
        </li>
      ))}
    </ul>
  );
}

export function SecretRolls(): ReactNode {
  const { party, rules } = useView();
  const [shown, setShown] = useState<{ label: string; rolls: RolledFor[] } | null>(null);
  const living = party.filter((who) => !isAnnouncedDead(who));
  if (!living[0]) return null;
  const { senses, foes } = sheetRulesOf(rules);
  const kinds = [
    ...senses(living[0]).map(({ label }) => [label, label] as const),
    ...Object.entries(foes.saves),
  ];

  async function roll(key: string, label: string): Promise<void> {
    const rolls = await rolled(
      living.map(({ id }) => id),
      { key, label },
    );
    if (rolls) setShown({ label, rolls });
  }

  return (
    <section aria-label="Roll for the party" className="flex flex-col gap-1">
      <p className="hint px-1">Roll for the whole party, in secret</p>
      <div className={CHIPS}>
        {kinds.map(([key, label]) => (
          <Button key={key} className="px-2!" onClick={() => void roll(key, label)}>
            {label}
          </Button>
        ))}
      </div>
      {shown && (
        <Dialog title={shown.label} onClose={() => setShown(null)}>
          <Results rolls={shown.rolls} />
          <Button tone="main" onClick={() => setShown(null)}>
            Done
          </Button>
        </Dialog>
      )}
    </section>
  );
}

interface Props {
  ids: string[];
  onRolled: (rolls: RolledFor[]) => void;
  onClose: () => void;
}

export function SavesDialog({ ids, onRolled, onClose }: Props): ReactNode {
  const { saves, save } = sheetRulesOf(useView().rules).foes;
  const needsDc = save(0, 0).kind === 'd20';
  const field = useField(wholeNumber({ min: 1, max: 99 }));
  const [rolls, setRolls] = useState<RolledFor[] | null>(null);

  async function roll(key: string, label: string): Promise<void> {
    const dc = needsDc ? field.check() : undefined;
    const made = (!needsDc || dc) && (await rolled(ids, { key, label, dc }));
    if (!made) return;
    setRolls(made);
    onRolled(made);
  }

  return (
    <Dialog title="Roll their saves" onClose={onClose}>
      {needsDc && <Input label="DC" first {...field.input} />}
      <div className={CHIPS}>
        {Object.entries(saves).map(([key, label]) => (
          <Button key={key} onClick={() => void roll(key, label)}>
            {label}
          </Button>
        ))}
      </div>
      {rolls && <Results rolls={rolls} />}
      {rolls && (
        <Button tone="main" className="sticky bottom-0" onClick={onClose}>
          Half for those who passed
        </Button>
      )}
    </Dialog>
  );
}
