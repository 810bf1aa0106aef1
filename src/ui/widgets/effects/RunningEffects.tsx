import type { ReactNode } from 'react';
import { effectDetail, templatesOf } from '../../../character/effects';
import { count } from '../../../common/words';
import type { Effect } from '../../../sheet/effects/schema';
import { endTempHp } from '../../../table/commands/effects';
import { endingWouldDrop } from '../../../table/view/impact';
import type { CharacterView } from '../../../table/view/view';
import { Button } from '../../controls/Button';
import { act } from '../../state/act';
import { useView } from '../../state/view';
import { timeLeft } from './EffectPills';

interface Props {
  id: string;
  effects: Effect[];
  /** Null for a foe. */
  who: CharacterView | null;
  onChoose: (name: string) => void;
  onEnd: (effect: Effect) => unknown;
  /** Offered for any effect that is not its caster's alone. */
  onShare?: (effect: Effect) => void;
}

export function RunningEffects({ id, effects, who, onChoose, onEnd, onShare }: Props): ReactNode {
  const { edition } = useView().rules;
  const dropping = who ? endingWouldDrop(who) : [];
  if (effects.length === 0 && !who?.tempHp) return null;
  const personal = templatesOf(edition).flatMap((each) => (each.personal ? each.name : []));
  return (
    <ul aria-label="Running now" className="card divide-y divide-line py-0">
      {effects.map((effect) => (
        <li key={effect.id} className="flex items-center gap-2 py-1.5">
          <button
            type="button"
            className="min-h-11 min-w-0 flex-1 text-left leading-snug"
            onClick={() => onChoose(effect.name)}
          >
            <b className="font-semibold">{effect.name}</b>{' '}
            <span className="hint">{timeLeft(effect, edition)}</span>{' '}
            <span className="hint block">{effectDetail(effect)}</span>{' '}
            {dropping.includes(effect) && (
              <span className="block text-sm font-semibold text-bad">Ending it drops them.</span>
            )}
          </button>
          {onShare && !personal.includes(effect.name) && (
            <Button aria-label={`Share ${effect.name}`} onClick={() => onShare(effect)}>
              Share
            </Button>
          )}
          <Button aria-label={`End ${effect.name}`} onClick={() => void onEnd(effect)}>
            End
          </Button>
        </li>
      ))}
      {who && who.tempHp > 0 && (
        <li className="flex items-center justify-between gap-2 py-1.5 font-semibold">
          {count(who.tempHp, 'temporary hit point')}
          <Button aria-label="End the temporary hit points" onClick={() => void act(endTempHp(id))}>
            End
          </Button>
        </li>
      )}
    </ul>
  );
}
