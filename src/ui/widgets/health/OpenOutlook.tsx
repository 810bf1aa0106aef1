import type { ReactNode } from 'react';
import { openOutlook } from '../../../table/downtime/outlook';
import type { CharacterView } from '../../../table/view/view';
import { useView } from '../../state/view';

/** It is apart from the card, so that a launch need not load the forecast. */
export function OpenOutlook({ who }: { who: CharacterView }): ReactNode {
  const outlook = openOutlook(who, useView());
  return outlook && <p className="text-sm">{outlook}</p>;
}
