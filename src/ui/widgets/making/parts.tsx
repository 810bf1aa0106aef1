// What the screens for a new character and a new level are made of.
import type { ReactNode } from 'react';
import type { Draft } from '../../../character/making/draft';

export interface Drafting {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

export function SummaryRows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="card divide-y divide-line py-1 empty:hidden">{children}</ul>;
}

interface RowProps {
  title: string;
  detail: string;
  children?: ReactNode;
}

/** One thing that is filled in or asked for, with the buttons that change it. */
export function SummaryRow({ title, detail, children }: RowProps): ReactNode {
  return (
    <li className="flex items-center gap-2 py-2">
      <p className="min-w-0 flex-1 leading-snug">
        <span className="block font-semibold">{title}</span>{' '}
        <span className="hint line-clamp-3">{detail}</span>
      </p>
      {children}
    </li>
  );
}

/** Stays in thumb reach at the foot of a dialog, however long that is. */
export function Foot({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky -bottom-[max(1rem,env(safe-area-inset-bottom))] -mx-4 -mb-[max(1rem,env(safe-area-inset-bottom))] flex flex-wrap items-center gap-2 bg-page px-4 pt-2 pb-[max(1rem,env(safe-area-inset-bottom))] cramped:static">
      {children}
    </div>
  );
}

export function Status({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="min-w-0 flex-[1_1_6rem] font-semibold">
      {children}
    </p>
  );
}
