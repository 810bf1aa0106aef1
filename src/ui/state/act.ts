// How every screen changes the open table.
import { newId } from '../../random';
import { Refusal } from '../../common/refusal';
import { commit } from '../../storage/commit';
import type { Snapshot } from '../../storage/snapshot';
import { step } from '../../storage/undo';
import type { Command } from '../../table/play';
import type { Answers } from '../../table/questions';
import { ask } from './asking';
import { dismissNotice, notify, notifyFailure, useNotice } from './notices';
import { opened, useOpenTable } from './truth';
import { whileBusy, whileWaiting } from './working';

/** Runs any write, and shows why if it fails. @returns Undefined if it did. */
export async function saving<T>(write: () => Promise<T>): Promise<T | undefined> {
  const { notice } = useNotice.getState();
  try {
    const result = await whileWaiting(write);
    // One that came meanwhile may be the failure of the write before, and is still unread.
    if (useNotice.getState().notice === notice) dismissNotice();
    return result;
  } catch (error) {
    if (error instanceof Refusal) notify(error.message, 'refusal');
    else notifyFailure('Not saved.', error);
    return undefined;
  }
}

/** @returns A check that the screen has been neither locked nor left since now. */
export function watchScreen(): () => boolean {
  const before = useOpenTable.getState();
  return () => {
    const { id, locks } = useOpenTable.getState();
    return id === before.id && locks === before.locks;
  };
}

/** Writes to the open table. @returns Undefined if it failed, or the screen was locked or left meanwhile. */
export async function savingTable<T>(
  write: (id: string, key: string | null) => Promise<[Snapshot, T]>,
): Promise<T | undefined> {
  const before = useOpenTable.getState();
  const isSameScreen = watchScreen();
  const done = await saving(() => write(opened(before).head.id, before.key));
  return done && isSameScreen() ? done[1] : undefined;
}

export interface ActOptions {
  /** Make it when the action is begun, so that tapping again during a slow save counts once. */
  id?: string;
  /** See `Order`. */
  fold?: string;
  /** The command may hold the page up for long, as years of recovery do. */
  slow?: boolean;
}

/** Runs a command, putting its questions to the user. @returns Whether it was stored. */
export async function act(
  command: Command,
  { id = newId(), fold, slow }: ActOptions = {},
): Promise<boolean> {
  let answers: Answers = {};
  for (;;) {
    const order = { command, id, fold, answers };
    const result = await savingTable((tableId, key) => {
      const write = (): ReturnType<typeof commit> => commit(tableId, { ...order, key });
      return slow ? whileBusy(write) : write();
    });
    if (result?.kind === 'refused') notify(result.message, 'refusal');
    if (result?.kind !== 'question') return result?.kind === 'done' || result?.kind === 'repeat';
    const reply = await ask(result.key, result.question);
    if (!reply) return false;
    answers = { ...result.answers, ...reply };
  }
}

export async function undoOrRedo(direction: 'undo' | 'redo'): Promise<void> {
  const label = await savingTable((id, key) => step(id, direction, key));
  if (label) notify(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
}
