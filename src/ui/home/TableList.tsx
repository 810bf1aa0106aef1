import type { ReactNode } from 'react';
import { EDITION_NAMES } from '../../rules/options';
import { restoreTable, type TableSummary } from '../../storage/tables';
import { Button } from '../controls/Button';
import { Link } from '../controls/Link';
import { Folded } from '../controls/Section';
import { saving } from '../state/act';
import { tablePath } from '../state/paths';

function nameOf({ setup }: TableSummary): string {
  return setup?.name ?? 'A table that could not be read';
}

export function TableList({ tables }: { tables: TableSummary[] }): ReactNode {
  return tables.map((table) => (
    <Link key={table.id} to={tablePath(table.id)} className="card block">
      <h2 className="text-[1.35rem]">{nameOf(table)}</h2>
      <p className="hint line-clamp-2">
        {[
          table.setup && EDITION_NAMES[table.setup.rules.edition],
          table.names.join(', ') || 'Nobody yet',
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </Link>
  ));
}

export function PutAwayTables({ tables }: { tables: TableSummary[] }): ReactNode {
  const archived = tables.filter(({ status }) => status === 'archived');
  const deleted = tables.filter(({ status }) => status === 'deleted');
  return (
    <>
      {archived.length > 0 && (
        <Folded title="Archived tables">
          <TableList tables={archived} />
        </Folded>
      )}
      {deleted.length > 0 && (
        <Folded title="Deleted tables">
          {deleted.map((table) => (
            <div key={table.id} className="flex items-center justify-between gap-2">
              <p>{nameOf(table)}</p>
              <Button
                aria-label={`Bring back ${nameOf(table)}`}
                className="shrink-0"
                onClick={() => void saving(() => restoreTable(table.id))}
              >
                Bring back
              </Button>
            </div>
          ))}
        </Folded>
      )}
    </>
  );
}
