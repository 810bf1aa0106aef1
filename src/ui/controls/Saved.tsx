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

interface Visit<T> {
  fold: string;
  /** What the field held when the visit began. */
  held: T;
  saving: Promise<boolean> | null;
  /** The latest text. Only it waits for a save to end, so storage never falls behind the typing. */
  waiting: Command | null;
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
  const visit = useRef<Visit<T> | null>(null);

  async function save(now: Visit<T>): Promise<void> {
    const { waiting, fold } = now;
    if (!waiting) return;
    now.waiting = null;
    const saving = (now.saving = act(waiting, { fold }));
    await saving;
    if (now.saving !== saving) return;
    now.saving = null;
    await save(now);
  }

  function onText(text: string): void {
    const reading = reader.read(text);
    setDraft({ text, problem: 'problem' in reading ? reading.problem : null });
    const now = (visit.current ??= { fold: newId(), held: value, saving: null, waiting: null });
    now.waiting = command('value' in reading ? reading.value : now.held);
    if (!now.saving) void save(now);
  }

  async function onBlur(): Promise<void> {
    const ended = visit.current;
    visit.current = null;
    // At once, so that it is stored before whatever is done next.
    if (ended) await Promise.all([ended.saving, save(ended)]);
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
