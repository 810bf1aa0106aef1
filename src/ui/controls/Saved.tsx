import { useRef, useState, type ReactNode } from 'react';
import { newId } from '../../random';
import type { Command } from '../../table/play';
import { act } from '../state/act';
import { Input, type InputLook } from './Input';
import type { Reader } from './readers';

interface Props<T> extends InputLook {
  reader: Reader<T>;
  value: T;
  command: (value: T) => Command;
}

/**
 * A field that is stored as it is typed. One visit to it is one step of undo, and bad text puts
 * back what it held: typing 100 for Con must not leave the 10 that it passed through.
 */
export function Saved<T extends string | number | null>({
  reader,
  value,
  command,
  ...look
}: Props<T>): ReactNode {
  const [draft, setDraft] = useState<{ text: string; problem: string | null } | null>(null);
  const visit = useRef<{ fold: string; held: T; saves: Promise<unknown> } | null>(null);

  function onText(text: string): void {
    const reading = reader.read(text);
    setDraft({ text, problem: 'problem' in reading ? reading.problem : null });
    visit.current ??= { fold: newId(), held: value, saves: Promise.resolve() };
    const { fold, held } = visit.current;
    visit.current.saves = act(command('value' in reading ? reading.value : held), { fold });
  }

  async function onBlur(): Promise<void> {
    const ended = visit.current;
    visit.current = null;
    await ended?.saves;
    if (!visit.current) setDraft((last) => (last?.problem ? last : null));
  }

  return (
    <Input
      {...look}
      reader={reader}
      text={draft?.text ?? String(value ?? '')}
      problem={draft?.problem ?? null}
      onText={onText}
      onBlur={() => void onBlur()}
    />
  );
}
