import type { ReactNode } from 'react';
import { useView } from '../../state/view';

export function TurnOrder(): ReactNode {
  const { order, party } = useView();
  return (
    <ol
      aria-label="Initiative order"
      className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 pb-2 text-sm"
    >
      {order.map(({ id, next }, index) => (
        <li
          key={index}
          aria-current={next || undefined}
          className={`max-w-44 truncate ${next ? 'rounded-2xl bg-main px-2.5 py-0.5 font-semibold text-on' : 'text-soft'}`}
        >
          {`${next ? 'Next: ' : `${index + 1}. `}${party.find((who) => who.id === id)?.character.name}`}
        </li>
      ))}
    </ol>
  );
}
