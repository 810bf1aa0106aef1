import { useLayoutEffect, useEffectEvent, type RefObject } from 'react';

/**
 * Plain key presses, for as long as nothing is being typed in and no dialog is in the way.
 * @param handle Returns true for a key that it used.
 * @param within An element, if the keys belong to the dialog around it.
 */
export function useKeys(
  handle: (event: KeyboardEvent) => boolean,
  within?: RefObject<Element | null>,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (
      event.defaultPrevented ||
      target.matches('input:not([type=checkbox], [type=radio]), textarea, select')
    )
      return;
    const top = target.closest('dialog') ?? [...document.querySelectorAll('dialog')].at(-1);
    if (top === (within?.current?.closest('dialog') ?? undefined) && handle(event))
      event.preventDefault();
  });
  // Before the paint, so that a key is never lost on a screen that looks ready.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** The key, unless a modifier makes it the browser's. */
export function plainKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  return ctrlKey || metaKey || altKey ? '' : key;
}
