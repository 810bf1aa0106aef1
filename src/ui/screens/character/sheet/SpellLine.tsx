import { Fragment, type ReactNode } from 'react';
import { spellFor, usualDc, type SpellEntry } from '../../../../character/spellFigures';
import { lineParts, type LinePart } from '../../../../character/spellLine';
import type { Catalog } from '../../../../sheet/catalog';
import type { Stats } from '../../../../sheet/sheet';

export function lineOf(who: Stats, spell: SpellEntry, catalog: Catalog): LinePart[] {
  return lineParts(spellFor(who, spell, catalog), who.edition, usualDc(who, spell, catalog));
}

export function SpellLine({ parts }: { parts: LinePart[] }): ReactNode {
  return parts.map(({ text, strong }, at) => (
    <Fragment key={at}>
      {at > 0 && '\u00a0· '}
      {strong ? <b className="font-semibold">{text}</b> : text}
    </Fragment>
  ));
}
