import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { systemShock } from '../../rules/constitution';
import { rateWorking } from '../../rules/healingRate';
import { LIMITS, MAX_CLASSES, MAX_LINE_LENGTH, MAX_NAME_LENGTH } from '../../rules/limits';
import type { ClassLevel } from '../../sheet/character';
import { CLASS_NAMES } from '../../sheet/classes';
import { deleteCharacter, editCharacter, type CharacterEdit } from '../../table/commands/party';
import type { Command } from '../../table/play';
import { isUp } from '../../table/view';
import { Button, IconButton } from '../controls/Button';
import { Toggle } from '../controls/choices';
import { Dialog } from '../controls/Dialog';
import { FieldRow } from '../controls/Form';
import { aName, orBlank, textUpTo, wholeNumber } from '../controls/readers';
import { Saved } from '../controls/Saved';
import { Folded } from '../controls/Section';
import { act } from '../state/act';
import { go } from '../state/navigation';
import { notify } from '../state/notices';
import { tablePath } from '../state/paths';
import { useIsLocked, useView } from '../state/view';
import type { About } from './dialogProps';

export function EditDialog({ who, onClose }: About): ReactNode {
  const { id: tableId, rules } = useView();
  const locked = useIsLocked();
  const { character, body } = who;
  const { classes, injuries } = character;
  const disabled = locked && !isUp(who);
  const edit = (what: string, change: CharacterEdit): Command =>
    editCharacter(who.id, what, change);
  const editClass =
    (index: number, change: Partial<ClassLevel>): Command =>
    (play) => {
      const now = play.member(who.id).character.classes;
      return edit('class', {
        classes: now.map((each, at) => (at === index ? { ...each, ...change } : each)),
      })(play);
    };

  async function remove(): Promise<void> {
    if (!(await act(deleteCharacter(who.id)))) return;
    go(tablePath(tableId));
    notify(`${character.name} is deleted. Undo brings them back.`);
  }

  return (
    <Dialog title="Edit character" onClose={onClose}>
      <Saved
        label="Name"
        reader={aName}
        value={character.name}
        command={(name) => edit('name', { name })}
      />
      {disabled && (
        <p className="hint">
          While {character.name} is down, only the DM can change what the dying rules read.
        </p>
      )}
      <FieldRow>
        <Saved
          label="Maximum hit points"
          disabled={disabled}
          reader={wholeNumber(LIMITS.maxHp)}
          value={character.maxHp}
          command={(maxHp) => edit('maximum hit points', { maxHp })}
        />
        <Saved
          label="Constitution"
          disabled={disabled}
          reader={wholeNumber(LIMITS.ability)}
          value={character.con}
          command={(con) => edit('Constitution', { con })}
        />
      </FieldRow>
      <p className="hint">{rateWorking(body, rules)}</p>
      <datalist id="classes">
        {CLASS_NAMES[rules.edition].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
      {classes.map(({ name, level }, index) => (
        <div key={index} className="flex items-start gap-2.5">
          <Saved
            label="Class"
            list="classes"
            className="flex-2"
            disabled={disabled}
            reader={textUpTo(MAX_NAME_LENGTH)}
            value={name}
            command={(typed) => editClass(index, { name: typed })}
          />
          <Saved
            label="Level"
            className="flex-1"
            disabled={disabled}
            reader={wholeNumber(LIMITS.level)}
            value={level}
            command={(typed) => editClass(index, { level: typed })}
          />
          <IconButton
            label={`Remove the class ${name}`}
            icon={X}
            className="mt-6"
            disabled={disabled}
            onClick={() => void act(edit('classes', { classes: classes.toSpliced(index, 1) }))}
          />
        </div>
      ))}
      {classes.length < MAX_CLASSES && (
        <Button
          icon={Plus}
          disabled={disabled}
          onClick={() =>
            void act(
              edit('classes', { classes: [...classes, { name: '', level: 1, experience: 0 }] }),
            )
          }
        >
          Add a class
        </Button>
      )}
      {injuries.map((injury, index) => (
        <div key={index} className="flex items-start gap-2.5">
          <Saved
            label="Lasting injury"
            className="flex-1"
            reader={textUpTo(MAX_LINE_LENGTH)}
            value={injury}
            command={(typed) => edit('injuries', { injuries: injuries.with(index, typed) })}
          />
          <IconButton
            label={`Remove the injury ${injury}`}
            icon={X}
            className="mt-6"
            onClick={() => void act(edit('injuries', { injuries: injuries.toSpliced(index, 1) }))}
          />
        </div>
      ))}
      <Button
        icon={Plus}
        onClick={() => void act(edit('injuries', { injuries: [...injuries, ''] }))}
      >
        Add a lasting injury
      </Button>
      <Folded title="Advanced">
        <Saved
          label="System shock %"
          hint="Leave it blank to take it from Con."
          placeholder={String(systemShock({ ...body, shock: null }))}
          disabled={disabled}
          reader={orBlank(wholeNumber(LIMITS.percent))}
          value={character.shock}
          command={(shock) => edit('system shock', { shock })}
        />
        {rules.edition === 'adnd' && (
          <Toggle
            label="Warrior’s Con bonus"
            hint="Fighters, paladins and rangers have it."
            disabled={disabled}
            value={body.warrior}
            onChange={(warrior) => act(edit('Con bonus', { warrior }))}
          />
        )}
      </Folded>
      {!locked && (
        <Button icon={Trash2} className="text-bad" onClick={() => void remove()}>
          Delete {character.name}
        </Button>
      )}
    </Dialog>
  );
}
