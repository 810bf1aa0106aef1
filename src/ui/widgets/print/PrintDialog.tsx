import { Printer } from 'lucide';
import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { count } from '../../../common/words';
import type { CharacterView } from '../../../table/view/view';
import { Button } from '../../controls/Button';
import { Toggle } from '../../controls/choices';
import { Dialog } from '../../controls/Dialog';
import { useCatalog } from '../../state/useCatalog';
import { useView } from '../../state/view';
import { beginWork, whileBusy } from '../../state/working';
import { PregensPrompt } from '../table/PregensPrompt';
import { Paper } from './Paper';
import { PrintedSheet } from './PrintedSheet';
import { RulesCard } from './RulesCard';

/** While this is open, the browser prints the sheets in place of the app. */
export function PrintDialog({
  party,
  onClose,
}: {
  party: CharacterView[];
  onClose: () => void;
}): ReactNode {
  const { rules } = useView();
  const [asNow, setAsNow] = useState(false);
  const [withCard, setWithCard] = useState(true);
  const catalog = useCatalog(rules.edition, true);
  const sheets = useMemo(
    () =>
      catalog &&
      party.map((who) => (
        <PrintedSheet key={who.id} who={who} catalog={catalog} asNow={asNow}>
          {withCard && <RulesCard rules={rules} />}
        </PrintedSheet>
      )),
    [party, catalog, asNow, withCard, rules],
  );
  // Fifty sheets take seconds, so the dialog is drawn first.
  const drawn = useDeferredValue<ReactNode>(sheets, null);
  const [cut, setCut] = useState<ReactNode>(null);
  const isReady = catalog !== undefined && cut === sheets;
  useEffect(() => (isReady ? undefined : beginWork()), [isReady]);
  return (
    <Dialog title={`Print ${count(party.length, 'sheet')}`} onClose={onClose}>
      <p className="hint">
        For A4 or Letter, or to save as a PDF. It holds only what players can see.
      </p>
      <Toggle
        label="A card of the dying rules"
        hint="With this table’s own numbers."
        value={withCard}
        onChange={setWithCard}
      />
      <Toggle
        label="Wounds and spent spells"
        hint="Without them the sheet is fresh, to hand out as a pregen."
        value={asNow}
        onChange={setAsNow}
      />
      {party.length > 1 && <PregensPrompt />}
      <Button
        tone="main"
        icon={Printer}
        data-first
        aria-disabled={!isReady || undefined}
        onClick={() => isReady && void whileBusy(() => print())}
      >
        {isReady ? 'Print' : 'Laying out the pages…'}
      </Button>
      <Paper sheets={drawn} onCut={setCut} />
    </Dialog>
  );
}
