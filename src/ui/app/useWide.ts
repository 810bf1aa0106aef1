import { useSyncExternalStore } from 'react';

function fromWidth(width: string): () => boolean {
  const query = matchMedia(`(min-width: ${width})`);
  function subscribe(changed: () => void): () => void {
    query.addEventListener('change', changed);
    return () => query.removeEventListener('change', changed);
  }
  return function useMatch() {
    return useSyncExternalStore(subscribe, () => query.matches);
  };
}

/** There is room for two screens side by side. It is Tailwind's `lg`. */
export const useWide = fromWidth('64rem');

/** There is room for two of a sheet's tabs beside the party. */
export const useRoomy = fromWidth('80rem');
