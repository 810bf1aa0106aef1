import type { ReactNode } from 'react';
import { isUp } from '../../table/view';
import { StatePills } from '../character/StatePills';
import type { TabName } from '../character/Tabs';
import { CombatTab } from './CombatTab';
import { GearTab } from './GearTab';
import { NotesTab } from './NotesTab';
import type { Whose } from './parts';
import { Rolling } from './rolls';
import { SkillsTab } from './SkillsTab';
import { SpellsTab } from './SpellsTab';

const TABS = {
  combat: CombatTab,
  skills: SkillsTab,
  spells: SpellsTab,
  gear: GearTab,
  notes: NotesTab,
};

/** Any tab but Health. */
export function SheetTab({ who, tab }: Whose & { tab: Exclude<TabName, 'health'> }): ReactNode {
  const Tab = TABS[tab];
  const staggered = who.shown === 'staggered';
  const well = isUp(who) && !staggered && who.conditions.length + who.nonlethal.total === 0;
  return (
    <Rolling who={who}>
      {!well && (
        <div className="flex flex-wrap items-center gap-1.5 rounded-2xl bg-card px-2 py-1.5">
          <StatePills who={who} />
          {staggered && <p className="hint">Rolls here count the −2.</p>}
        </div>
      )}
      <Tab who={who} />
    </Rolling>
  );
}
