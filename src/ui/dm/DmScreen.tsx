import { Plus, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PRESET_NAMES, presetOf } from '../../rules/options';
import { clockText } from '../../table/setup';
import { partyOf, type Member } from '../../table/table';
import { Button, ButtonRow } from '../controls/Button';
import { Screen } from '../controls/Screen';
import { go } from '../state/navigation';
import { tablePath } from '../state/paths';
import { useTruth } from '../state/truth';
import { AddCharacterDialog } from '../table/AddCharacterDialog';
import { TableActions } from '../table/TableActions';
import { TimeButtons } from '../table/TimeButtons';
import { MemberCard } from './MemberCard';
import { Requests } from './Requests';

function urgency({ health }: Member): number {
  if (health.told?.state === 'dead') return 2;
  return health.vitals.state.kind === 'up' ? 1 : 0;
}

export function DmScreen(): ReactNode {
  const table = useTruth();
  const { rules, roller } = table.setup;
  const [adding, setAdding] = useState(false);
  return (
    <Screen
      wide
      title={roller === 'dm' ? 'Behind the screen' : 'In the open'}
      subtitle={`${PRESET_NAMES[presetOf(rules)]} · ${clockText(table.clock)}`}
      actions={<TableActions />}
      footer={<TimeButtons />}
    >
      <Requests />
      <div className="grid items-start gap-2.5 md:grid-cols-2 xl:grid-cols-3">
        {partyOf(table)
          .sort((a, b) => urgency(a) - urgency(b))
          .map((member) => (
            <MemberCard key={member.character.id} member={member} />
          ))}
      </div>
      <ButtonRow>
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Character
        </Button>
        <Button icon={Settings} onClick={() => go(tablePath(table.id, 'settings'))}>
          Settings
        </Button>
      </ButtonRow>
      {adding && <AddCharacterDialog onClose={() => setAdding(false)} />}
    </Screen>
  );
}
