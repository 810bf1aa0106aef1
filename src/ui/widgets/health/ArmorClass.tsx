import { useEffect, useState, type ReactNode } from 'react';
import { onDemand } from '../../../common/onDemand';
import type { Stats } from '../../../sheet/sheet';

let armorText: ((who: Stats) => string) | undefined;
const load = onDemand(async () => {
  ({ armorText } = await import('../../../character/armorText'));
});

/** It needs a sheet's whole arithmetic, so it fills a space that is kept for it once that has loaded. */
export function ArmorClass({ who }: { who: Stats }): ReactNode {
  const [loaded, setLoaded] = useState(Boolean(armorText));
  useEffect(() => {
    // Hit points must still be kept if it cannot be fetched.
    if (!loaded) load().then(() => setLoaded(true), console.error);
  }, [loaded]);
  return <span className="inline-block min-w-[3.3em] whitespace-nowrap">{armorText?.(who)}</span>;
}
