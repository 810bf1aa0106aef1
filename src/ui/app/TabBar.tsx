import { Dices, Lock, LockOpen, ScrollText, Users } from 'lucide';
import type { ReactNode } from 'react';
import { Glyph } from '../controls/Glyph';
import { Link } from '../controls/Link';
import { tablePath } from '../state/paths';
import { useIsDm, useViewOf } from '../state/view';

export function TabBar({ page }: { page: string | undefined }): ReactNode {
  const id = useViewOf((view) => view.id);
  const waiting = useViewOf(({ party }) =>
    party.reduce((sum, { requests }) => sum + requests.length, 0),
  );
  const tabs = [
    { to: undefined, name: 'Table', icon: Users },
    { to: 'dice', name: 'Dice', icon: Dices },
    { to: 'log', name: 'Log', icon: ScrollText },
    { to: 'dm', name: 'DM', icon: useIsDm() ? LockOpen : Lock },
  ] as const;
  const current = tabs.find(({ to }) => to === page) ?? tabs[0];
  return (
    <nav
      aria-label="Screens"
      className="flex border-t border-line bg-card pb-[env(safe-area-inset-bottom)] short:flex-col short:border-t-0 short:border-r lg:flex-col lg:border-t-0 lg:border-r"
    >
      {tabs.map((tab) => (
        <Link
          key={tab.name}
          to={tablePath(id, tab.to)}
          aria-current={tab === current ? 'page' : undefined}
          className="relative flex min-h-14 flex-1 max-lg:low:min-h-12 flex-col items-center justify-center gap-0.5 px-1 text-xs break-normal text-soft -outline-offset-4 aria-[current]:font-semibold aria-[current]:text-accent short:w-16 lg:min-h-20 lg:w-20 lg:flex-none"
        >
          <Glyph icon={tab.icon} size={22} />
          {tab.name}
          {tab.to === 'dm' && waiting > 0 && (
            <span className="absolute top-1 left-[calc(50%+8px)] rounded-full bg-bad px-1.5 font-bold text-on">
              <span className="sr-only">, requests: </span>
              {waiting}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}
