import type { ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary';
import { later } from '../controls/later';
import { Working } from '../controls/Working';
import { useOffline } from '../widgets/offline/offline';
import { UpdateOffer } from '../widgets/offline/UpdateOffer';
import { useAddress } from '../state/navigation';

import { TableShell } from './TableShell';
const Home = later(async () => (await import('../screens/home/Home')).Home);

export function App(): ReactNode {
  const address = useAddress();
  const [section, tableId, ...rest] = address;
  // A screen that failed to load can be had once every file is stored.
  const ready = useOffline((state) => state.ready);
  return (
    <div className="flex h-dvh flex-col [container:app/size] pt-[env(safe-area-inset-top)] pr-[env(safe-area-inset-right)] pl-[env(safe-area-inset-left)]">
      <UpdateOffer />
      <ErrorBoundary key={tableId} attempt={[ready, ...address].join()}>
        {section === 't' && tableId ? <TableShell id={tableId} page={rest} /> : <Home />}
      </ErrorBoundary>
      <Working />
    </div>
  );
}
