import { useState, type ReactNode } from 'react';
import { EDITION_NAMES, PRESETS, type Edition, type Preset } from '../../rules/options';
import { Button } from '../controls/Button';
import { optionsOf, Segments } from '../controls/choices';
import { Dialog } from '../controls/Dialog';
import { Form, useField } from '../controls/Form';
import { Input } from '../controls/Input';
import { aName } from '../controls/readers';
import { PRESET_DETAILS, PRESET_OPTIONS } from '../settings/presets';
import { go } from '../state/navigation';
import { tablePath } from '../state/paths';
import { useStart } from './useStart';

export function NewTableDialog({ onClose }: { onClose: () => void }): ReactNode {
  const field = useField({ ...aName, replaces: true }, 'My table');
  const [preset, setPreset] = useState<Preset>('combined');
  const [chosenEdition, setEdition] = useState<Edition | null>(null);
  const edition = chosenEdition ?? PRESETS[preset].edition;
  const start = useStart();

  async function submit(): Promise<void> {
    const name = field.check();
    const id = name && (await start(name, { ...PRESETS[preset], edition }, []));
    if (id) go(tablePath(id, 'dm'));
  }

  return (
    <Dialog title="New table" onClose={onClose}>
      <Form onSubmit={submit}>
        <Input label="Table name" {...field.input} />
        <Segments
          label="Dying rules"
          value={preset}
          options={PRESET_OPTIONS}
          onChange={setPreset}
        />
        <p className="hint">{PRESET_DETAILS[preset]}</p>
        <Segments
          label="Edition of the game"
          value={edition}
          options={optionsOf(EDITION_NAMES)}
          onChange={setEdition}
        />
        <Button type="submit" tone="main">
          Start the table
        </Button>
      </Form>
    </Dialog>
  );
}
