import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { classText } from '../../sheet/character';
import type { CharacterView } from '../../table/view';
import { IconButton } from '../controls/Button';
import { Screen } from '../controls/Screen';
import { later } from '../later';
import { tablePath } from '../state/paths';
import { useView } from '../state/view';
import { TableActions } from '../table/TableActions';
import { CharacterKeypad } from './CharacterKeypad';
import { HealthTab } from './HealthTab';

const EditDialog = later(async () => (await import('./EditDialog')).EditDialog);

interface Props {
  who: CharacterView;
  tab: string | undefined;
  /** The party is not in view beside it. */
  alone: boolean;
}

export function CharacterScreen({ who, alone }: Props): ReactNode {
  const { id } = useView();
  const [editing, setEditing] = useState(false);
  return (
    <Screen
      title={who.character.name}
      subtitle={[classText(who.character), `Con ${who.body.con}`].filter(Boolean).join(' · ')}
      back={alone ? tablePath(id) : undefined}
      actions={
        <TableActions>
          <IconButton label="Edit" icon={Pencil} onClick={() => setEditing(true)} />
        </TableActions>
      }
      footer={<CharacterKeypad who={who} />}
    >
      <HealthTab who={who} />
      {editing && <EditDialog who={who} onClose={() => setEditing(false)} />}
    </Screen>
  );
}
