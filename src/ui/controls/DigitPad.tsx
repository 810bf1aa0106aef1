import { Delete } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { plainKey, useKeys } from './useKeys';

export function PadKey(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className="grid h-[clamp(44px,5.6dvh,54px)] place-items-center rounded-xl border border-line bg-card text-xl font-semibold select-none active:bg-line disabled:opacity-45"
      {...props}
    />
  );
}

interface Props {
  text: string;
  onText: (text: string) => void;
  /** The key to the left of 0. */
  corner?: ReactNode;
  disabled?: boolean;
}

/** Also takes digits and Backspace from a keyboard. */
export function DigitPad({ text, onText, corner = <span />, disabled }: Props): ReactNode {
  const pad = useRef<HTMLDivElement>(null);
  const erase = (): void => onText(text.slice(0, -1));
  useKeys((event) => {
    const key = disabled ? '' : plainKey(event);
    // A stray point or minus is kept, to be refused: dropping it would turn 1.5 into 15.
    if (/^[\d.,-]$/.test(key)) onText(text + key);
    else if (key === 'Backspace') erase();
    else return false;
    return true;
  }, pad);

  const digit = (each: string): ReactNode => (
    <PadKey key={each} disabled={disabled} onClick={() => onText(text + each)}>
      {each}
    </PadKey>
  );
  return (
    <div ref={pad} className="grid grid-cols-3 gap-1.5 low:grid-cols-6">
      {['1', '2', '3', '4', '5', '6', '7', '8', '9'].map(digit)}
      {corner}
      {digit('0')}
      <PadKey aria-label="Erase" disabled={disabled} onClick={erase}>
        <Delete aria-hidden size={22} />
      </PadKey>
    </div>
  );
}
