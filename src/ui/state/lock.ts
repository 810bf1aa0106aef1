import { dropQuestion } from './asking';
import { go, holdHistory } from './navigation';
import { dismissNotice } from './notices';
import { tablePath } from './paths';
import { isDm, useOpenTable } from './truth';

const IDLE_MINUTES = 3;

let release: (() => void) | null = null;

/** Forgets the key, and everything on screen that it showed. */
export function forgetKey(): void {
  if (!release) return;
  release();
  release = null;
  dropQuestion();
  dismissNotice();
  useOpenTable.setState(({ locks }) => ({ key: null, locks: locks + 1 }));
}

export function lock(): void {
  const { id } = useOpenTable.getState();
  forgetKey();
  if (id) go(tablePath(id));
}

/** Locks when the page is hidden or left idle. @returns A function that stops watching. */
function lockWhenLeft(): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const left = (): void => {
    if (useOpenTable.getState().open?.table.screen.autoLock) lock();
  };
  const touched = (): void => {
    clearTimeout(timer);
    timer = setTimeout(left, IDLE_MINUTES * 60_000);
  };
  touched();
  for (const event of ['pointerdown', 'keydown', 'input', 'wheel']) {
    addEventListener(event, touched, { signal, capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', () => document.hidden && left(), { signal });
  // A page restored by Back is not reloaded, and would come back unlocked.
  addEventListener('pagehide', lock, { signal });
  return () => {
    stop.abort();
    clearTimeout(timer);
  };
}

/** Puts this tab behind the screen. */
export function holdKey(tableId: string, key: string): void {
  release?.();
  useOpenTable.setState({ key });
  const stops = [
    holdHistory(tablePath(tableId, 'dm'), lock),
    lockWhenLeft(),
    // The PIN may be changed or removed, here or in another tab.
    useOpenTable.subscribe((state) => {
      if (state.key !== null && !(isDm(state) && state.open?.table.pin)) lock();
    }),
  ];
  release = () => stops.forEach((stop) => stop());
}
