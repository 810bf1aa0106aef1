import type { ReactNode } from 'react';
import { isSetback, type StageDate } from '../../../table/downtime/dates';

interface Props {
  dates: StageDate[];
  /** What the dates take for granted. */
  notes: string[];
  /** The count starts on a day that is not known yet. */
  undated?: boolean;
}

function styleOf({ stage }: StageDate): string {
  if (isSetback(stage)) return 'font-semibold text-bad';
  return stage === 'whole' ? 'font-semibold' : '';
}

export function ForecastDates({ dates, notes, undated }: Props): ReactNode {
  return (
    <>
      {notes.length > 0 && <p className="hint">{notes.join(' ')}</p>}
      <ul className="flex flex-col gap-0.5 text-[0.95rem]">
        {dates.map((each) => (
          <li key={each.stage} className="flex flex-wrap items-baseline justify-between gap-x-3">
            <span className={styleOf(each)}>{each.text}</span>{' '}
            {!undated && <span className="hint">{each.date}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
