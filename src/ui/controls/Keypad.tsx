import { Dices, HeartPlus, Sword } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { newId } from '../../random';
import { LIMITS } from '../../rules/limits';
import { later } from '../later';
import { Button } from './Button';
import { DigitPad, PadKey } from './DigitPad';
import { wholeNumber } from './readers';
import { plainKey, useKeys } from './useKeys';

const RollDialog = later(async () => (await import('../dice/RollDialog')).RollDialog);

export type KeypadKind = 'damage' | 'heal' | 'tempHp';

export interface KeypadEntry {
  kind: KeypadKind;
  amount: number;
  /** The dice, if the amount was rolled here. */
  working?: string;
  /** Pass it to `act`. */
  id: string;
}

interface Props {
  /** Resolves to false to leave the amount on the keypad. */
  onEnter: (entry: KeypadEntry) => Promise<boolean>;
  /** Heal with no amount typed. */
  onTreat?: () => void;
  preview?: (amount: number) => ReactNode;
  noTemp?: boolean;
}

const KEYS: Record<string, KeypadKind> = { d: 'damage', h: 'heal', t: 'tempHp' };
const BLANK = { text: '', working: undefined as string | undefined, checked: false };
const reader = wholeNumber(LIMITS.amount);

export function Keypad({ onEnter, onTreat, preview, noTemp }: Props): ReactNode {
  const [typed, setTyped] = useState(BLANK);
  const [rolling, setRolling] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const sending = useRef(false);
  const reading = reader.read(typed.text);
  const onText = (text: string): void => setTyped({ ...BLANK, text: text.slice(0, 12) });

  async function enter(kind: KeypadKind): Promise<void> {
    // The second half of a double tap finds the keypad empty.
    if (typed.text === '' && sending.current) return;
    if (typed.text === '' && kind === 'heal' && onTreat) return onTreat();
    if ('problem' in reading) return setTyped({ ...typed, checked: true });
    setTyped(BLANK);
    sending.current = true;
    const taken = await onEnter({
      kind,
      amount: reading.value,
      working: typed.working,
      id: newId(),
    });
    sending.current = false;
    if (!taken) setTyped((now) => (now.text === '' ? typed : now));
  }

  useKeys((event) => {
    const kind = KEYS[plainKey(event).toLowerCase()];
    if (!kind || (noTemp && kind === 'tempHp')) return false;
    void enter(kind);
    return true;
  }, frame);

  const problem = 'problem' in reading && (typed.checked || typed.text !== '') && reading.problem;
  return (
    <div ref={frame} role="group" aria-label="Keypad" className="flex flex-col gap-1.5">
      <div className="flex min-h-10 items-center justify-between gap-3 px-1">
        <div aria-live="polite" className={problem ? 'text-sm font-medium text-bad' : 'hint'}>
          {typed.working && <p className="line-clamp-2">{typed.working}</p>}
          {problem || ('value' in reading && preview?.(reading.value))}
        </div>
        <output
          aria-label="Amount"
          className={`shrink-0 text-[2rem] leading-none font-semibold tracking-tight ${typed.text ? '' : 'text-soft'}`}
        >
          {typed.text || '0'}
        </output>
      </div>
      <DigitPad
        text={typed.text}
        onText={onText}
        corner={
          <PadKey aria-label="Roll dice" onClick={() => setRolling(true)}>
            <Dices aria-hidden size={22} />
          </PadKey>
        }
      />
      <div className="mt-0.5 flex flex-wrap gap-1.5 *:min-h-12">
        <Button
          tone="bad"
          icon={Sword}
          className="flex-[3_1_auto]"
          onClick={() => void enter('damage')}
        >
          Damage
        </Button>
        <Button
          tone="good"
          icon={HeartPlus}
          className="flex-[5_1_auto]"
          onClick={() => void enter('heal')}
        >
          Heal
        </Button>
        {!noTemp && (
          <Button className="flex-auto" onClick={() => void enter('tempHp')}>
            Temp
          </Button>
        )}
      </div>
      {rolling && (
        <RollDialog
          onClose={() => setRolling(false)}
          onRolled={(total, working) => setTyped({ text: String(total), working, checked: false })}
        />
      )}
    </div>
  );
}
