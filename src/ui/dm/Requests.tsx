import type { ReactNode } from 'react';
import { figure } from '../../rules/words';
import { actionText, type Request } from '../../table/actions';
import { acceptAllRequests, acceptRequest, dropRequest } from '../../table/commands/requests';
import { Button, ButtonRow } from '../controls/Button';
import { act } from '../state/act';
import { useTruth } from '../state/truth';

function RequestRow({
  request: { id, characterId, action, drops },
}: {
  request: Request;
}): ReactNode {
  const member = useTruth().members[characterId];
  if (!member) return null;
  const { hp, tempHp } = member.health.vitals;
  const to = drops && action.kind === 'damage' ? `, to ${figure(hp + tempHp - action.amount)}` : '';
  return (
    <li className="flex flex-col gap-2 py-2">
      <p>
        <b className="font-semibold">{member.character.name}:</b> {actionText(action) + to}
      </p>
      <ButtonRow>
        <Button tone="main" onClick={() => void act(acceptRequest(id))}>
          Accept
        </Button>
        <Button onClick={() => void act(dropRequest(id))}>Turn down</Button>
      </ButtonRow>
    </li>
  );
}

export function Requests(): ReactNode {
  const { requests } = useTruth();
  if (requests.length === 0) return null;
  return (
    <section aria-label="Requests" className="card border-accent pb-1">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-xl">Requests</h2>
        {requests.length > 1 && (
          <Button tone="main" onClick={() => void act(acceptAllRequests)}>
            Accept all
          </Button>
        )}
      </div>
      <ol className="divide-y divide-line">
        {requests.map((request) => (
          <RequestRow key={request.id} request={request} />
        ))}
      </ol>
    </section>
  );
}
