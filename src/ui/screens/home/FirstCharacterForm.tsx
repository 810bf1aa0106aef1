import { useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../common/limits';
import { fitsLength } from '../../../common/text';
import { newId } from '../../../random';
import { startingRules } from '../../../rules/options';
import { PRESET_DETAILS } from '../../../rules/presets';
import type { EditionName } from '../../../rules/rulebooks';
import { Button } from '../../controls/Button';
import { Form } from '../../controls/Form';
import { saving } from '../../state/act';
import { go } from '../../state/navigation';
import { sheetPath } from '../../state/paths';
import { EditionChoice } from '../../widgets/table/ruleChoices';
import { useBasics } from '../../widgets/table/useBasics';
import { loadParty, useStart } from './useStart';

/** Makes a character at a new table, and lands on the sheet. */
export function FirstCharacterForm(): ReactNode {
  const [edition, setEdition] = useState<EditionName>('adnd');
  const rules = startingRules(edition);
  const { fields, check } = useBasics(rules);
  const start = useStart();

  async function submit(): Promise<void> {
    const basics = check();
    const party = basics && (await saving(loadParty));
    if (!party) return;
    const id = newId();
    const named = `${basics.name.trim()}’s table`;
    const tableId = await start(fitsLength(named, MAX_NAME_LENGTH) ? named : 'My table', rules, [
      party.addCharacter(id, basics),
    ]);
    if (tableId) go(sheetPath(tableId, id));
  }

  return (
    <Form onSubmit={submit}>
      {fields}
      <EditionChoice label="Edition" value={edition} onChange={setEdition} />
      <p className="hint">
        <b className="font-semibold">{PRESET_DETAILS[rules.preset].title}.</b>{' '}
        {PRESET_DETAILS[rules.preset].summary} Table settings has the others, and the book’s own.
      </p>
      <Button type="submit" tone="bad" className="min-h-12">
        Open the sheet
      </Button>
    </Form>
  );
}
