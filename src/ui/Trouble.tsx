import type { ReactNode } from 'react';
import { Button } from './controls/Button';
import { Screen } from './controls/Screen';

/** Shown when stored data cannot be read. It writes nothing. */
export function Trouble({ cause }: { cause: string }): ReactNode {
  return (
    <Screen title="This could not be opened" back="/">
      <p role="alert" className="card">
        {cause}
      </p>
      <p className="hint px-1">Nothing has been changed or deleted.</p>
      <Button tone="main" onClick={() => location.reload()}>
        Try again
      </Button>
    </Screen>
  );
}
