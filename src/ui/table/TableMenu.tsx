import { BookOpen, LayoutList, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { EDITION_NAMES, PRESET_NAMES, presetOf } from '../../rules/options';
import { Dialog } from '../controls/Dialog';
import { RowButton } from '../controls/RowButton';
import { go } from '../state/navigation';
import { tablePath } from '../state/paths';
import { useView } from '../state/view';

export function TableMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { id, rules } = useView();
  return (
    <Dialog title="Menu" onClose={onClose}>
      <RowButton
        icon={BookOpen}
        label="This table’s rules"
        detail={`${PRESET_NAMES[presetOf(rules)]} · ${EDITION_NAMES[rules.edition]}`}
        onClick={() => go(tablePath(id, 'rules'))}
      />
      <RowButton
        icon={Settings}
        label="Table settings"
        onClick={() => go(tablePath(id, 'settings'))}
      />
      <RowButton icon={LayoutList} label="All tables" onClick={() => go('/')} />
    </Dialog>
  );
}
