import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { stateText } from '../../rules/stateNames';
import { isStabilized, type State } from '../../rules/vitals';
import { capitalized } from '../../rules/words';
import { tellTheTable } from '../../table/commands/truth';
import type { Member } from '../../table/table';
import { toldText } from '../../table/told';
import { characterView, isAnnouncedDead } from '../../table/view';
import { ConditionPills, StatePill, StatePills } from '../character/StatePills';
import { Button, ButtonRow, IconButton } from '../controls/Button';
import { Bar, HitPoints } from '../controls/HitPoints';
import { act } from '../state/act';
import { useTruth } from '../state/truth';
import { LastRollRows } from './LastRollRows';
import { MemberDialog, type MemberTask } from './MemberDialog';
import { outlookOf } from './trueState';

function TruePills({ state, failuresToDie }: { state: State; failuresToDie: number }): ReactNode {
  return (
    <>
      <StatePill
        state={state.kind === 'reported' ? state.shown : state.kind}
        stabilized={isStabilized(state)}
      />
      {state.kind === 'dying' && (
        <span
          role="img"
          aria-label={`${state.failures} of ${failuresToDie} failures`}
          className="flex gap-1"
        >
          {Array.from({ length: failuresToDie }, (_, index) => (
            <span
              key={index}
              className={`size-3.5 rounded-full border-2 border-bad ${index < state.failures ? 'bg-bad' : ''}`}
            />
          ))}
        </span>
      )}
    </>
  );
}

export function MemberCard({ member }: { member: Member }): ReactNode {
  const table = useTruth();
  const { rules, roller } = table.setup;
  const [task, setTask] = useState<MemberTask | null>(null);
  const who = characterView(member, table);
  const { state } = member.health.vitals;
  const { lastRoll, heldInjuries } = member.secrets;
  const { name } = who.character;
  const up = state.kind === 'up';
  const secretlyDead = state.kind === 'dead' && !isAnnouncedDead(who);
  const outlook = outlookOf(state, rules);
  const seen = who.told ? toldText(who.told, table.clock) : stateText(who.shown, who.stabilized);

  return (
    <article
      aria-label={name}
      className={`card relative flex flex-col gap-2 ${secretlyDead ? 'border-bad' : ''}`}
    >
      <div className="flex items-center gap-x-2">
        <h2 className="min-w-0 flex-1 text-[1.35rem]">
          <button
            type="button"
            className={`text-left ${up ? 'after:absolute after:inset-0' : ''}`}
            onClick={() => setTask('keypad')}
          >
            {name}
          </button>
        </h2>
        <HitPoints hp={who.hp} maxHp={who.body.maxHp} tempHp={who.tempHp} />
        <IconButton
          label={`More for ${name}`}
          icon={Ellipsis}
          className="relative -my-2 -mr-2"
          onClick={() => setTask('menu')}
        />
      </div>
      {up && <Bar hp={who.hp} maxHp={who.body.maxHp} />}
      {(who.shown !== 'up' || who.conditions.length > 0 || who.nonlethal.total > 0) && (
        <div className="flex flex-wrap items-center gap-2">
          {up ? (
            <StatePills who={who} />
          ) : (
            <TruePills state={state} failuresToDie={rules.failuresToDie} />
          )}
          {!up && <ConditionPills conditions={who.conditions} />}
          {!up && roller === 'dm' && (
            <p className="hint ml-auto">{`Players see “${capitalized(seen)}”`}</p>
          )}
        </div>
      )}
      {outlook && <p className="font-semibold">{outlook}</p>}
      {lastRoll && (!up || lastRoll.replay) && <LastRollRows id={who.id} lastRoll={lastRoll} />}
      {heldInjuries.length > 0 && (
        <p className="hint">{`Goes on the sheet at waking or telling: ${heldInjuries.join('; ')}`}</p>
      )}
      {!up && (
        <ButtonRow>
          {secretlyDead && (
            <Button tone="main" onClick={() => void act(tellTheTable(who.id))}>
              Tell the table
            </Button>
          )}
          {state.kind === 'dead' && <Button onClick={() => setTask('spare')}>Spare…</Button>}
          {state.kind === 'reported' && (
            <>
              <Button onClick={() => setTask('downBy')}>Down by…</Button>
              <Button onClick={() => setTask('state')}>Set state…</Button>
            </>
          )}
          {state.kind !== 'dead' && state.kind !== 'reported' && (
            <>
              <Button onClick={() => setTask('keypad')}>Damage</Button>
              <Button onClick={() => setTask('treat')}>Treat</Button>
            </>
          )}
        </ButtonRow>
      )}
      {task && <MemberDialog task={task} who={who} state={state} onTask={setTask} />}
    </article>
  );
}
