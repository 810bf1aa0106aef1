import { Check } from 'lucide';
import { useState, type ReactNode } from 'react';
import { gradeOf, sourcesOf, type Source } from '../../../../rules/healing/sources';
import { count, listed } from '../../../../common/words';
import {
  shareOf,
  takeAll,
  type SharedAction,
  type Target,
} from '../../../../table/commands/targets';
import { combatantsOf } from '../../../../table/fight/turns';
import { Button } from '../../../controls/Button';
import { Dialog } from '../../../controls/Dialog';
import { Keypad, type KeypadEntry } from '../../../widgets/treat/Keypad';
import { RowButton } from '../../../controls/RowButton';
import { act } from '../../../state/act';
import { notify } from '../../../state/notices';
import { useTruth } from '../../../state/truth';
import { confirmPoints } from '../../../widgets/treat/confirmPoints';
import { cureFrom } from '../../../widgets/treat/cures';
import { treat } from '../../../widgets/treat/treat';
import { blowText } from '../blowText';
import { dyingRuleOf } from '../../../../rules/dying/rules';
import type { RolledFor } from '../../../../table/fight/saves';
import { ConditionDialog } from './ConditionDialog';
import { Name } from './Name';
import { SavesDialog } from './SecretRolls';
import { TargetGroups } from './TargetGroups';

export function sharedAction({ kind, amount }: KeypadEntry, source?: Source): SharedAction {
  if (kind !== 'heal') return { kind: 'damage', amount };
  return source ? cureFrom(source, amount) : { kind, amount, grade: 'light', source: 'Healing' };
}

type Share = 'full' | 'half' | undefined;

interface ChipProps {
  name: string;
  share: Share;
  onShare: (share: Share) => void;
}

function TargetChip({ name, share, onShare }: ChipProps): ReactNode {
  const half = share === 'half';
  return (
    <div className="flex min-w-0 gap-px">
      <Button
        aria-pressed={!!share}
        tone={share ? 'main' : 'plain'}
        icon={share && Check}
        className="flex-1 justify-start! gap-1! rounded-r-none px-2.5!"
        onClick={() => onShare(share ? undefined : 'full')}
      >
        <Name name={name} />
      </Button>
      <Button
        aria-label={`${name} saved, for half`}
        aria-pressed={half}
        tone={half ? 'main' : 'plain'}
        className="shrink-0 rounded-l-none"
        onClick={() => onShare(half ? 'full' : 'half')}
      >
        ½
      </Button>
    </div>
  );
}

interface Props {
  /** Those who are chosen to begin with. */
  first?: string[];
  onClose: () => void;
}

/** A fireball or a mass cure, as one action. */
export function SeveralDialog({ first = [], onClose }: Props): ReactNode {
  const table = useTruth();
  const { rules, sources } = table.setup;
  const [shares, setShares] = useState<Record<string, Share>>(
    Object.fromEntries(first.map((id) => [id, 'full'])),
  );
  const [afflicting, setAfflicting] = useState(false);
  const [curing, setCuring] = useState<KeypadEntry | null>(null);
  const [saving, setSaving] = useState(false);
  const everyone = combatantsOf(table).filter(({ out }) => !out);
  const chosen = everyone.filter(({ id }) => shares[id]);
  const failed = chosen.filter(({ id }) => shares[id] === 'full');
  const targets = chosen.map(({ id }): Target => ({ id, saved: shares[id] === 'half' }));

  function choose(ids: string[]): void {
    setShares(Object.fromEntries(ids.map((id) => [id, shares[id] ?? 'full'])));
  }

  function takeSaves(rolls: RolledFor[]): void {
    const known = rolls.filter(({ success }) => success !== null);
    const rolled = known.map(({ id, success }): [string, Share] => [id, success ? 'half' : 'full']);
    setShares({ ...shares, ...Object.fromEntries(rolled) });
  }

  /** Foes are no part of the player view, from which the rest of a cure's notice comes. */
  function foesHealed(): string | undefined {
    const foes = table.fight.foes.filter(({ id }) => chosen.some((each) => each.id === id));
    if (foes.length === 0) return undefined;
    const hurt = foes.filter(({ hp, maxHp }) => hp < maxHp).length;
    return hurt > 0 ? `It heals ${count(hurt, 'foe')}.` : 'No foe had wounds to heal.';
  }

  async function give(entry: KeypadEntry, source?: Source): Promise<boolean> {
    const action = sharedAction(entry, source);
    const command = takeAll(targets, action, entry.working);
    const patientIds = chosen.filter(({ side }) => side === 'party').map(({ id }) => id);
    const done = await (action.kind === 'heal'
      ? treat(command, action, { id: entry.id, patientIds, remark: foesHealed() })
      : act(command, { id: entry.id }));
    if (done) onClose();
    return done;
  }

  async function cure(entry: KeypadEntry, source: Source): Promise<void> {
    const points = await confirmPoints({ source }, { total: entry.amount, working: entry.working });
    if (points) await give({ ...entry, amount: points.total, working: points.working }, source);
  }

  async function onEnter(entry: KeypadEntry): Promise<boolean> {
    const states = targets.flatMap(({ id }) => table.members[id]?.health.vitals.state.kind ?? []);
    // For the down, the grade of the cure matters.
    if (entry.kind !== 'heal' || states.every((kind) => kind === 'up')) return give(entry);
    setCuring(entry);
    return false;
  }

  function preview(amount: number): ReactNode {
    const lines = chosen.flatMap(({ id, name }) => {
      const member = table.members[id];
      const odds = member && blowText(member, shareOf(amount, shares[id] === 'half'), rules);
      return odds ? `${name}: ${odds}` : [];
    });
    if (lines.length === 0) return null;
    return (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls.
      <p tabIndex={0} className="max-h-[15dvh] overflow-y-auto whitespace-pre-line">
        {lines.join('\n')}
      </p>
    );
  }

  return (
    <Dialog title="One amount on several" onClose={onClose}>
      <p className="hint">
        {chosen.length > 0
          ? `${chosen.length} chosen. ½ is for those who saved.`
          : 'Tap each target, and ½ if they saved.'}
      </p>
      {/* It gives way as the odds appear, so that the keys stay under the finger. */}
      <div className="-m-1 grid max-h-[40dvh] min-h-[min(6.5rem,20dvh)] shrink! content-start grid-cols-[repeat(auto-fit,minmax(min(8rem,100%),1fr))] gap-1.5 overflow-y-auto p-1">
        {everyone.map(({ id, name }) => (
          <TargetChip
            key={id}
            name={name}
            share={shares[id]}
            onShare={(share) => setShares({ ...shares, [id]: share })}
          />
        ))}
      </div>
      <div className="flex flex-wrap *:flex-auto *:px-1.5! *:text-sm!">
        <TargetGroups everyone={everyone} chosen={chosen.map(({ id }) => id)} onChange={choose} />
        <Button tone="quiet" disabled={chosen.length === 0} onClick={() => setSaving(true)}>
          Roll saves
        </Button>
        <Button tone="quiet" disabled={failed.length === 0} onClick={() => setAfflicting(true)}>
          Condition
        </Button>
      </div>
      {afflicting && (
        <ConditionDialog
          targets={failed}
          onSet={(condition) => {
            setAfflicting(false);
            notify(`${condition}: ${listed(failed.map(({ name }) => name))}.`);
          }}
          onClose={() => setAfflicting(false)}
        />
      )}
      {saving && (
        <SavesDialog
          ids={chosen.map(({ id }) => id)}
          onRolled={takeSaves}
          onClose={() => setSaving(false)}
        />
      )}
      <Keypad noTemp onEnter={onEnter} preview={preview} />
      {curing && (
        <Dialog title={`Heal each for ${curing.amount}, as…`} onClose={() => setCuring(null)}>
          {sourcesOf(rules.edition, sources).map((source) => (
            <RowButton
              key={source.id}
              label={source.name}
              detail={dyingRuleOf(rules).graded && `${gradeOf(source, curing.amount)} grade`}
              onClick={() => void cure(curing, source)}
            />
          ))}
        </Dialog>
      )}
    </Dialog>
  );
}
