import type { ReactNode } from 'react';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Section } from '../controls/Section';
import { useOffline } from './offline';

function Steps({ title, steps }: { title: string; steps: string[] }): ReactNode {
  return (
    <Section title={title}>
      <ol className="list-decimal space-y-1 pl-5 text-[0.95rem]">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </Section>
  );
}

export function InstallDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { ready, install } = useOffline();
  if (!isSecureContext) {
    return (
      <Dialog title="This address is plain HTTP" onClose={onClose}>
        <p>
          Browsers keep some things for HTTPS addresses. Here the app cannot be installed or opened
          offline, and it cannot use the camera or the clipboard, keep the screen awake, or ask the
          browser to keep its data.
        </p>
        <p>
          Playing, the PIN and files all work. To take it to a convention, open it from an HTTPS
          address.
        </p>
      </Dialog>
    );
  }
  const installed = matchMedia('(display-mode: standalone)').matches;
  return (
    <Dialog title="Install the app" onClose={onClose}>
      <p>
        {installed && 'The app is installed. '}
        {ready
          ? 'Everything is stored on this device, and works with no network.'
          : 'Stay online until the sign says “Offline ready”.'}
      </p>
      {install && (
        <Button tone="main" onClick={() => void install.prompt()}>
          Install now
        </Button>
      )}
      <Steps
        title="iPhone and iPad"
        steps={[
          'In Safari, tap Share, then Add to Home Screen.',
          'Open it from the home screen once while online.',
          'Make your characters there: it does not share its data with Safari.',
        ]}
      />
      <Steps
        title="Android"
        steps={['In Chrome, open the ⋮ menu.', 'Tap Add to Home screen, then Install.']}
      />
    </Dialog>
  );
}
