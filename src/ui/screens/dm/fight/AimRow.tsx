import { Check } from 'lucide';
import type { ReactNode } from 'react';
import type { SpellResult } from '../../../../table/fight/spellResults';
import { Button } from '../../../controls/Button';
import { Input, type InputState } from '../../../controls/Input';
import { Name } from './Name';

interface Switch {
  text: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

interface Props {
  name: string;
  /** Undefined until they are chosen. */
  result: SpellResult | undefined;
  onChoose: () => void;
  /** More to say under the working. */
  remarks?: (string | false | null | undefined)[];
  switches?: Switch[];
  amount?: InputState;
  /** Where missiles are shared. */
  onMissile?: () => void;
}

/** One possible target of a spell, and what it would do to them. */
export function AimRow(props: Props): ReactNode {
  const { name, result, onChoose, remarks = [], switches = [], amount, onMissile } = props;
  const lines = [result?.working, ...remarks].filter(Boolean).join(' · ');
  return (
    <li className="py-1">
      <div className="flex flex-wrap items-start justify-end gap-1">
        <Button
          aria-pressed={!!result}
          tone={result ? 'main' : 'plain'}
          icon={result && Check}
          className="flex-[1_1_6.5rem] justify-start! gap-1! overflow-hidden px-2.5!"
          onClick={onChoose}
        >
          <Name name={name} />
        </Button>
        {onMissile && (
          <Button
            data-repeats
            aria-label={`${name}: × ${result?.missiles}. Send another`}
            className="px-2!"
            onClick={onMissile}
          >
            {`× ${result?.missiles}`}
          </Button>
        )}
        {switches.map(({ text, on, onChange }) => (
          <Button
            key={text}
            aria-label={`${name}: ${text}`}
            aria-pressed={on}
            tone={on ? 'main' : 'plain'}
            className={`px-2! text-sm! ${on ? '' : 'font-normal! text-soft'}`}
            onClick={() => onChange(!on)}
          >
            {text}
          </Button>
        ))}
        {amount && (
          <Input
            hideLabel
            label={`Damage to ${name}`}
            className={amount.problem ? 'w-full' : 'w-16 [&_input]:text-center'}
            {...amount}
          />
        )}
      </div>
      {lines && <p className="px-1 pt-0.5 text-xs text-soft">{lines}</p>}
    </li>
  );
}
