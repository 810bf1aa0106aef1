import { ChevronRight, Plus } from 'lucide';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { cutTo, fitsLength } from '../../../common/text';
import { capitalized } from '../../../common/words';
import { PRESET_DETAILS } from '../../../rules/presets';
import { nextRound } from '../../../table/commands/time';
import { endFight, endTurn } from '../../../table/commands/turns';
import type { Summary } from '../../../table/downtime/summary';
import { isOut, splitName } from '../../../table/fight/foes';
import { whyItPasses } from '../../../table/fight/passing';
import { stillToAct, turnText, type Turn } from '../../../table/fight/turns';
import type { Table } from '../../../table/schema/table';
import { dayOf } from '../../../table/setup';
import { partyOf } from '../../../table/table';
import { Button } from '../../controls/Button';
import { Glyph } from '../../controls/Glyph';
import { Screen } from '../../controls/Screen';
import { act } from '../../state/act';
import { go, useAddress } from '../../state/navigation';
import { tablePath } from '../../state/paths';
import { useTruth } from '../../state/truth';
import { CodeButtons } from '../../widgets/exchange/CodeButtons';
import { deliver } from '../../widgets/exchange/inbox';
import { PregensPrompt } from '../../widgets/table/PregensPrompt';
import { TableActions } from '../../widgets/table/TableActions';
import { TimeButtons } from '../../widgets/time/TimeButtons';
import { DmTurn } from './DmTurn';
import { SecretRolls } from './fight/SecretRolls';
import { useAwakeInFight } from './fight/useAwake';
import { useFightKeys } from './fight/useFightKeys';
import { Fighter } from './Fighter';
import { RecoveryScreen } from './recovery/RecoveryScreen';
import { Requests } from './Requests';
import { Roster, rosterOf } from './Roster';
import { TaskDialog } from './TaskDialog';
import type { OnTask, TableTask, Task } from './tasks';

const TOOLS = {
  foes: 'Foes',
  encounters: 'Encounters',
  initiative: 'Initiative',
  order: 'Turn order',
  several: 'Several',
  recovery: 'Recovery',
  notes: 'Notes',
  character: 'Character',
};
type Tool = keyof typeof TOOLS;
const ROW = 'flex flex-wrap gap-1.5 *:flex-auto *:px-2! *:text-sm! max-[22rem]:*:px-1!';

const tablet = matchMedia('(min-width: 48rem) and (min-height: 36rem)');

function watchTablet(changed: () => void): () => void {
  tablet.addEventListener('change', changed);
  return () => tablet.removeEventListener('change', changed);
}

/** So that the header keeps its height from turn to turn. */
function shortName({ name, side }: Turn): string {
  const [kind, number] = splitName(name);
  if (fitsLength(kind, 10)) return name;
  // A character goes by their first name, unless that is only "Sir".
  const first = side === 'party' ? /^(.{5,10}) /.exec(kind)?.[1] : undefined;
  return (first ?? `${cutTo(kind, 9).trim()}…`) + number;
}

function whoseTurn(table: Table): string {
  if (table.fight.order.length === 0) return 'No initiative yet';
  const now = stillToAct(table).now.map((turn) => ({ ...turn, name: shortName(turn) }));
  return now.length > 0 ? capitalized(turnText(now)) : 'Everyone has acted';
}

function FightScreen({ beside, onTask }: { beside?: string; onTask: OnTask }): ReactNode {
  const table = useTruth();
  const { rules } = table.setup;
  const { foes, order, experience } = table.fight;
  const ordered = order.length > 0;
  const fighting = ordered || foes.length > 0 || !!experience;
  const open = (kind: TableTask): void => onTask({ id: null, kind });
  const tools = (...kinds: Tool[]): ReactNode =>
    kinds.map((kind) => (
      <Button key={kind} onClick={() => open(kind)}>
        {TOOLS[kind]}
      </Button>
    ));
  const end = (): void =>
    experience || foes.some((foe) => foe.experience || foe.hp === 0)
      ? open('experience')
      : void act(endFight);
  // It comes within reach then, since the fallen fill the screen.
  const won = foes.length > 0 && foes.every(isOut);
  const endButton = <Button onClick={end}>End the fight</Button>;
  const passed = useState<Summary | null>(null);
  const { round } = table.clock;
  const atRest = round > 1 ? `Round ${round}` : PRESET_DETAILS[rules.preset].name;
  const why = whyItPasses(table, stillToAct(table).now);
  const passes = why && `${whoseTurn(table)} passes: ${why}`;
  useFightKeys(table, onTask, beside);
  useAwakeInFight(table);

  const fightBar = (
    <div className={`${ROW} *:min-h-12`}>
      <Button aria-label="Foes" icon={Plus} className="grow-0!" onClick={() => open('foes')} />
      {tools('several')}
      {!ordered && tools('initiative')}
      {ordered && <Button onClick={() => void act(nextRound)}>Next round</Button>}
      <Button
        tone="main"
        className="grow-3! gap-0!"
        onClick={() => void act(ordered ? endTurn : nextRound)}
      >
        {ordered ? 'End turn' : 'Next round'}
        <Glyph icon={ChevronRight} size={16} className="max-[22rem]:hidden" />
      </Button>
    </div>
  );
  return (
    <Screen
      title={fighting ? `Round ${table.clock.round}` : `Day ${dayOf(table.clock)}`}
      subtitle={fighting ? whoseTurn(table) : atRest}
      actions={
        <TableActions>
          <CodeButtons />
        </TableActions>
      }
      footer={
        fighting ? (
          <>
            {won && endButton}
            {passes && <p className="hint text-center font-semibold">{passes}</p>}
            {fightBar}
          </>
        ) : (
          <>
            <div className={ROW}>{tools('foes', 'encounters', 'initiative', 'several')}</div>
            <TimeButtons passed={passed} keys />
          </>
        )
      }
    >
      <p aria-live="polite" className="sr-only">
        {ordered && `Now: ${passes ?? whoseTurn(table)}`}
      </p>
      <Requests />
      {partyOf(table).length === 0 && (
        <div className="card flex flex-col gap-2">
          <p className="hint">
            Nobody is at the table yet. Paste the pregens and the encounters together, scan the
            players’ sheets, or add each character below.
          </p>
          <Button tone="main" onClick={() => deliver()}>
            Scan or import
          </Button>
        </div>
      )}
      <Roster beside={beside} onTask={onTask} />
      <SecretRolls />
      <div role="group" aria-label="Tools" className={`${ROW} mt-2`}>
        {fighting && !won && endButton}
        {ordered && tools('order', 'initiative')}
        {fighting && tools('encounters')}
        {tools('recovery', 'notes', 'character')}
        <Button onClick={() => go(tablePath(table.id, 'settings'))}>Settings</Button>
      </div>
      {fighting ? <TimeButtons passed={passed} keys noRound /> : <PregensPrompt />}
      <Button tone="quiet" className="mx-auto pointer-coarse:hidden" onClick={() => open('keys')}>
        Press ? for the keys
      </Button>
    </Screen>
  );
}

export function DmScreen(): ReactNode {
  const table = useTruth();
  const home = tablePath(table.id, 'dm');
  const roundAsked = useAddress()[3] === 'round';
  const [called, setCalled] = useState(table.requests.length > 0);
  const [task, setTask] = useState<Task | null>(null);
  const roomy = useSyncExternalStore(watchTablet, () => tablet.matches);

  // Beside the list stands whoever was last opened in this turn, or else whoever acts.
  const actingId = stillToAct(table).now[0]?.id;
  const [last, setLast] = useState({ actingId, id: actingId });
  if (last.actingId !== actingId) {
    setLast({ actingId, id: actingId });
    if (roomy && task?.kind === 'open') setTask(null);
  } else if (task?.id && task.id !== last.id) setLast({ actingId, id: task.id });
  if (called && table.requests.length === 0) setCalled(false);

  if (task?.kind === 'recovery') return <RecoveryScreen onClose={() => setTask(null)} />;
  const dmTurn = roundAsked || called;
  const roster = roomy && !dmTurn ? rosterOf(table) : [];
  const beside = (roster.find(({ id }) => id === last.id) ?? roster[0])?.id;
  const openId = beside ?? (task?.kind === 'open' && task.id);

  function leave(): void {
    setCalled(false);
    go(home);
  }

  return (
    <>
      {dmTurn ? (
        <DmTurn onTask={setTask} onPass={() => go(`${home}/round`)} onLeave={leave} />
      ) : (
        <FightScreen beside={beside} onTask={setTask} />
      )}
      {openId && <Fighter key={openId} id={openId} beside={!!beside} onTask={setTask} />}
      {task && <TaskDialog task={task} onTask={setTask} />}
    </>
  );
}
