import { useLiveQuery } from 'dexie-react-hooks';
import { useState, type ReactNode } from 'react';
import { dmLog, isStruck, playerLog, type DmLogItem } from '../../../storage/log';
import type { LogItem } from '../../../table/schema/log';
import { clockText } from '../../../table/setup';
import { Button } from '../../controls/Button';
import { Screen } from '../../controls/Screen';
import { useIsDm, useView } from '../../state/view';
import { TableActions } from '../../widgets/table/TableActions';

const PAGE = 40;

type Item = LogItem & Partial<DmLogItem>;

/** Runs of items from the same round. */
function byRound(items: Item[]): { heading: string; items: Item[] }[] {
  const rounds: ReturnType<typeof byRound> = [];
  for (const item of items) {
    const heading = clockText(item.when);
    const last = rounds.at(-1);
    if (last?.heading === heading) last.items.push(item);
    else rounds.push({ heading, items: [item] });
  }
  return rounds;
}

function LogEntry({ label, notes = [], lines }: Item): ReactNode {
  const [first, ...rest] = label ? [label, ...lines] : lines;
  return (
    <li className={`py-2 text-[0.95rem] ${isStruck(first ?? '') ? 'line-through' : ''}`}>
      <p className="font-medium">{first}</p>
      {notes.length > 0 && (
        <p className="my-1 border-l-2 border-accent pl-2 text-sm whitespace-pre-line text-accent">
          {notes.join('\n')}
        </p>
      )}
      {rest.length > 0 && <p className="hint whitespace-pre-line">{rest.join('\n')}</p>}
    </li>
  );
}

function Log({ isDm }: { isDm: boolean }): ReactNode {
  const { id } = useView();
  const [most, setMost] = useState(PAGE);
  // One more than is shown, to know whether there are older ones.
  const items = useLiveQuery<Item[]>(
    async () => (isDm ? await dmLog(id, most + 1) : await playerLog(id, most + 1)),
    [id, most],
  );
  if (!items) return null;
  if (items.length === 0) return <p className="card hint">Nothing has happened yet.</p>;
  return (
    <>
      {byRound(items.slice(0, most)).map((round, index) => (
        <section key={index}>
          <h2 className="px-1 pb-1 font-sans text-sm font-semibold text-soft">{round.heading}</h2>
          <ol className="card divide-y divide-line py-1">
            {round.items.map((item, at) => (
              <LogEntry key={at} {...item} />
            ))}
          </ol>
        </section>
      ))}
      {items.length > most && <Button onClick={() => setMost(most * 2)}>Show older</Button>}
    </>
  );
}

export function LogScreen(): ReactNode {
  const isDm = useIsDm();
  return (
    <Screen
      title="Log"
      subtitle={isDm ? 'Newest first, with every die' : 'Newest first'}
      actions={<TableActions />}
    >
      <Log key={String(isDm)} isDm={isDm} />
    </Screen>
  );
}
