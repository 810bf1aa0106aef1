import type { ReactNode } from 'react';

export function Box({
  label,
  note,
  children,
}: {
  label: string;
  note?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="paper-box">
      <span>{label}</span> <b>{children}</b> {note && <span>{note}</span>}
    </div>
  );
}

export type Entry = [name: string, value?: ReactNode, note?: string];

/** Short figures in one paragraph, where a line each would cost a page. */
export function runIn(figures: [name: string, figure: string][]): Entry[] {
  const text = figures.map((each) => each.join(' ').replaceAll(' ', '\u00a0')).join(', ');
  return text ? [[text]] : [];
}

/** A list under a heading. An empty one is left out. */
export function Block({
  title,
  note,
  entries,
}: {
  title: string;
  note?: string;
  entries: Entry[];
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <section className={entries.length <= 6 ? 'paper-short' : undefined}>
      <h2>
        {title}
        {note && <small className="font-sans"> {note}</small>}
      </h2>
      <ul>
        {entries.map(([name, value, note], index) => (
          <li key={index}>
            <span>
              {name} {note && <small>{note}</small>}
            </span>{' '}
            <b>{value}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

const MOST_BOXES = 10;

/** Boxes to tick with a pencil. They are drawn, since a printer's fonts may lack the signs. */
export function ticks(most: number, used: number): ReactNode {
  if (most > MOST_BOXES) return used > 0 ? `${Math.max(0, most - used)} of ${most}` : most;
  return Array.from({ length: most }, (_, index) => (
    <span key={index} className="paper-tick">
      {index < used && '×'}
    </span>
  ));
}
