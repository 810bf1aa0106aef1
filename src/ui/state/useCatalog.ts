import { useEffect, useState } from 'react';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { EditionName } from '../../rules/rulebooks';
import type { Catalog } from '../../sheet/catalog';
import { notifyFailure } from './notices';

const loaded = new Map<EditionName, Catalog>();

/** Null if it cannot be read. Everything can still be typed without it. */
export async function loadCatalog(edition: EditionName): Promise<Catalog | null> {
  try {
    const catalog = await sheetRulesOf({ edition }).catalog();
    loaded.set(edition, catalog);
    return catalog;
  } catch (error) {
    notifyFailure('The lists did not load.', error);
    return null;
  }
}

/** An edition's lists, which are read once they are wanted. */
export function useCatalog(edition: EditionName, wanted: boolean): Catalog | undefined {
  const [, setLatest] = useState<Catalog | null>(null);
  useEffect(() => {
    if (wanted && !loaded.has(edition)) void loadCatalog(edition).then(setLatest);
  }, [edition, wanted]);
  return loaded.get(edition);
}
