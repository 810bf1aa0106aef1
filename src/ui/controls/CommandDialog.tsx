import { useState, type ReactNode } from 'react';
import { newId } from '../../random';
import type { Command } from '../../table/play';
import { act } from '../state/act';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Form } from './Form';

interface Props {
  title: string;
  /** The words on its button. */
  submit: string;
  /** Checks the fields. Undefined if any is bad. */
  command: () => Command | undefined;
  /** Once it is stored, in place of closing. */
  onDone?: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form that runs one command, once however often it is tapped, and closes when that is stored. */
export function CommandDialog(props: Props): ReactNode {
  const { title, submit, command, onClose, onDone = onClose, children } = props;
  const [id] = useState(newId);

  async function onSubmit(): Promise<void> {
    const checked = command();
    if (checked && (await act(checked, { id }))) onDone();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onSubmit}>
        {children}
        <Button type="submit" tone="main" className="wrap-anywhere">
          {submit}
        </Button>
      </Form>
    </Dialog>
  );
}
