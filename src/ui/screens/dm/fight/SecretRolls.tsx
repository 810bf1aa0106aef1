// One roll each for many: the party's in secret, or the saves of those that Several has chosen.
import { useState, type ReactNode } from 'react';
import { figure, listed } from '../../../../common/words';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { rollFor } from '../../../../table/commands/fightRolls';
import type { RolledFor } from '../../../../table/fight/saves';
import type { Table } from '../../../../table/schema/table';
import { isAnnouncedDead, playerView, type CharacterView } from '../../../../table/view/view';
import { Button } from '../../../controls/Button';
import { Dialog } from '../../../controls/Dialog';
import { useField } from '../../../controls/Form';
import { Input } from '../../../controls/Input';
import { wholeNumber } from '../../../controls/readers';
import { act } from '../../../state/act';
import { useTruth } from '../../../state/truth';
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
            {name} <span className="hint block font-normal">{working.replace(/ = \S+$/, '')}</span>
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

export interface SecretRoll {
  label: string;
  rolls: RolledFor[];
}

function livingOf(table: Table): CharacterView[] {
  return playerView(table).party.filter((who) => !isAnnouncedDead(who));
}

/** Spot and Listen are what is mostly wanted, so they are rolled before the dialog opens. */
export async function rollSenses(table: Table): Promise<SecretRoll[]> {
  const living = livingOf(table);
  const ids = living.map(({ id }) => id);
  const senses = living[0] ? sheetRulesOf(table.setup.rules).senses(living[0]) : [];
  if (senses.length === 0) return [];
  const made = senses.map(({ label }): SecretRoll => ({ label, rolls: [] }));
  const stored = await act((play) => {
    for (const each of made)
      rollFor(ids, { key: each.label, label: each.label }, (rolls) => (each.rolls = rolls))(play);
    return `Roll ${listed(made.map(({ label }) => label))}`;
  });
  return stored ? made : [];
}

export function SecretRollsDialog(props: { rolled: SecretRoll[]; onClose: () => void }): ReactNode {
  const table = useTruth();
  const [shown, setShown] = useState(props.rolled);
  const kinds = [
    ...props.rolled.map(({ label }) => [label, label] as const),
    ...Object.entries(sheetRulesOf(table.setup.rules).foes.saves),
  ];

  async function roll(key: string, label: string): Promise<void> {
    const ids = livingOf(table).map(({ id }) => id);
    const rolls = await rolled(ids, { key, label });
    if (rolls) setShown([{ label, rolls }]);
  }

  return (
    <Dialog title="Roll in secret" onClose={props.onClose}>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9.5rem,1fr))] gap-2">
        {shown.map(({ label, rolls }) => (
          <section key={label} aria-label={label}>
            <h3 className="px-1 pb-1 font-semibold">{label}</h3>
            <Results rolls={rolls} />
          </section>
        ))}
      </div>
      <p className="hint">Roll for the whole party</p>
      <div className={CHIPS}>
        {kinds.map(([key, label]) => (
          <Button key={key} className="px-2!" onClick={() => void roll(key, label)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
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
