import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { granted, pointsLeft, sharesText, type Spending } from '../../../character/choosing';
import { count } from '../../../common/words';
import type { Option, Shares } from '../../../sheet/growth';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import { Foot, Status, SummaryRow } from './parts';
import { Steppers } from './Steppers';

interface Props {
  spending: Spending;
  /** What the points could go to, were none of them spent. Asked for only when it is opened. */
  offer: () => { options: Option[]; usual?: Shares };
  onChange: (taken: Shares) => void;
}

export function withShare(shares: Shares, name: string, share: number): Shares {
  const changed = new Map(shares).set(name, share);
  if (share <= 0) changed.delete(name);
  return changed;
}

function ChoiceDialog({
  spending,
  offer,
  onChange,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const { choice, points, taken } = spending;
  const [{ options, usual }] = useState(offer);
  const left = pointsLeft(spending);
  const rows = options.map(({ name, step, most, text }) => {
    const share = taken.get(name) ?? 0;
    // With a single point, choosing another thing moves it there.
    const moves = points === 1 && step === 1 && share === 0 && most > 0;
    const more = moves ? new Map([[name, 1]]) : withShare(taken, name, share + step);
    const fits = moves || (step <= left && share + step <= most);
    return {
      name,
      detail: text(share),
      amount: share || null,
      onLess: () => onChange(withShare(taken, name, share - step)),
      onMore: fits ? () => onChange(more) : undefined,
    };
  });
  return (
    <Dialog title={count(points, choice.noun)} onClose={onClose}>
      <Steppers rows={rows} />
      <Foot>
        <Status>{left > 0 ? `${left} left` : 'All spent'}</Status>
        {usual && (
          <Button onClick={() => onChange(granted(usual, points, options))}>Suggest</Button>
        )}
        <Button tone="main" className="px-6" onClick={onClose}>
          Done
        </Button>
      </Foot>
    </Dialog>
  );
}

/** What some points went to, and the way to spend them otherwise. */
export function ChoiceRow(props: Props): ReactNode {
  const { choice, points, taken } = props.spending;
  const [open, setOpen] = useState(false);
  const left = pointsLeft(props.spending);
  const title = count(points, choice.noun);
  const verb = taken.size > 0 ? 'Change' : 'Choose';
  return (
    <SummaryRow
      title={left > 0 && taken.size > 0 ? `${title}, ${left} left` : title}
      detail={sharesText(taken) || 'Not chosen yet'}
    >
      <Button aria-label={`${verb} ${choice.noun}s`} onClick={() => setOpen(true)}>
        {verb}
      </Button>
      {/* Outside any form, which Enter in its search would otherwise send. */}
      {open &&
        createPortal(<ChoiceDialog {...props} onClose={() => setOpen(false)} />, document.body)}
    </SummaryRow>
  );
}
