import type { ReactNode } from 'react';
import type { State } from '../../rules/vitals';
import { tellTheTable } from '../../table/commands/truth';
import { isAnnouncedDead, type CharacterView } from '../../table/view';
import { CharacterKeypad } from '../character/CharacterKeypad';
import { ConditionsDialog } from '../character/ConditionsDialog';
import { Dialog } from '../controls/Dialog';
import { RowButton } from '../controls/RowButton';
import { act } from '../state/act';
import { go } from '../state/navigation';
import { sheetPath } from '../state/paths';
import { useView } from '../state/view';
import { TreatDialog } from '../treat/TreatDialog';
import { DownByDialog } from './DownByDialog';
import { SetStateDialog } from './SetStateDialog';
import { SpareDialog } from './SpareDialog';

export type MemberTask = 'menu' | 'keypad' | 'treat' | 'conditions' | 'spare' | 'downBy' | 'state';

interface Props {
  task: MemberTask;
  who: CharacterView;
  state: State;
  onTask: (task: MemberTask | null) => void;
}

function MemberMenu({ who, state, onTask }: Props): ReactNode {
  const { id, roller } = useView();
  const secret =
    roller === 'dm' && state.kind !== 'up' && state.kind !== 'reported' && !isAnnouncedDead(who);

  function tell(): void {
    onTask(null);
    void act(tellTheTable(who.id));
  }

  return (
    <Dialog title={who.character.name} onClose={() => onTask(null)}>
      {secret && (
        <RowButton
          label="Tell the table"
          detail={`Players will see “${state.kind}”, as of now.`}
          onClick={tell}
        />
      )}
      <RowButton label="Damage or heal" onClick={() => onTask('keypad')} />
      <RowButton label="Treat" onClick={() => onTask('treat')} />
      <RowButton label="Conditions" onClick={() => onTask('conditions')} />
      <RowButton
        label="Down by…"
        detail="For a player who keeps their own hit points."
        onClick={() => onTask('downBy')}
      />
      <RowButton label="Set state…" onClick={() => onTask('state')} />
      <RowButton label="Open the sheet" onClick={() => go(sheetPath(id, who.id))} />
    </Dialog>
  );
}

/** Whatever the DM is doing to one character. */
export function MemberDialog(props: Props): ReactNode {
  const { task, who, state, onTask } = props;
  const onClose = (): void => onTask(null);
  switch (task) {
    case 'menu':
      return <MemberMenu {...props} />;
    case 'keypad':
      return (
        <Dialog title={who.character.name} onClose={onClose}>
          <CharacterKeypad who={who} onDone={onClose} />
        </Dialog>
      );
    case 'treat':
      return <TreatDialog who={who} onClose={onClose} />;
    case 'conditions':
      return <ConditionsDialog who={who} onClose={onClose} />;
    case 'spare':
      return <SpareDialog who={who} onClose={onClose} />;
    case 'downBy':
      return <DownByDialog who={who} onClose={onClose} />;
    case 'state':
      return <SetStateDialog who={who} state={state} onClose={onClose} />;
  }
}
