// What a sheet is made of. A chip with a die rolls; a name or a tile opens.
import type { ReactNode } from 'react';
import type { Derived } from '../../../../sheet/derived';
import type { CharacterView } from '../../../../table/view/view';
import { Button } from '../../../controls/Button';

export interface Whose {
  who: CharacterView;
}

/** A star marks the player's own figure, and a dagger one that an effect has changed. */
export function marked({
  text,
  overridden,
  effects,
}: Pick<Derived, 'text' | 'effects'> & { overridden?: boolean }): string {
  return `${text}${overridden ? '*' : ''}${effects.length > 0 ? '†' : ''}`;
}

/** Bonuses that only sometimes apply to these numbers. */
export function Notes({ about, numbers }: { about: string; numbers: Derived[] }): ReactNode {
  const notes = new Set(numbers.flatMap((each) => each.notes));
  return notes.size > 0 && <p className="hint">{`${about}: ${[...notes].join(' · ')}`}</p>;
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="-my-1.5 divide-y divide-line">{children}</ul>;
}

interface LineProps {
  name: string;
  /** Follows the name. */
  beside?: ReactNode;
  detail?: ReactNode;
  /** Untrained, spent or run out. */
  faint?: boolean;
  onOpen: () => void;
  children?: ReactNode;
}

export function Line({ name, beside, detail, faint, onOpen, children }: LineProps): ReactNode {
  return (
    // Rows out of sight are not laid out, which is most of the cost of a long list.
    <li className="-mx-1 flex flex-wrap items-center gap-x-2 p-1 [contain-intrinsic-size:auto_2.75rem] [content-visibility:auto]">
      <button
        type="button"
        className="min-h-11 min-w-0 flex-[1_1_6.5rem] scroll-mb-32 rounded-lg text-left leading-snug active:opacity-60"
        onClick={onOpen}
      >
        <span className={`block ${faint ? 'text-soft' : 'font-medium'}`}>
          {name}
          {beside}
        </span>{' '}
        {detail && <span className="hint block">{detail}</span>}
      </button>
      {children && (
        <div className="ml-auto flex flex-wrap items-center justify-end gap-1.5">{children}</div>
      )}
    </li>
  );
}

export const CHIP =
  'inline-flex min-h-11 min-w-11 scroll-mb-32 items-center justify-center gap-1.5 rounded-xl border border-line bg-page px-2.5 font-semibold select-none active:bg-line disabled:cursor-default disabled:opacity-45';

interface ChipProps {
  /** For screen readers, who hear it apart from its row. */
  label: string;
  disabled?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function Chip({ label, ...rest }: ChipProps): ReactNode {
  return <button type="button" aria-label={label} className={CHIP} {...rest} />;
}

/** Beside a section's title. */
export function SectionButton({ label, ...rest }: ChipProps): ReactNode {
  return <Button tone="quiet" aria-label={label} className="-my-2 -mr-2" {...rest} />;
}
