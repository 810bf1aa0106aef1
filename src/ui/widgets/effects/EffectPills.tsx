import { TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';
import type { EditionName } from '../../../rules/rulebooks';
import { capitalized } from '../../../common/words';
import { waitText } from '../../../rules/time';
import { withoutStagger } from '../../../sheet/effects/effect';
import type { Effect, NewEffect } from '../../../sheet/effects/schema';
import type { CharacterView } from '../../../table/view/view';
import { Pill } from '../../controls/Pill';
import { useEndings, useView } from '../../state/view';

export function timeLeft({ duration }: NewEffect, edition: EditionName): string | null {
  if (!duration) return null;
  const { secondsLeft, inRounds } = duration;
  return secondsLeft === 0 ? 'ends this round' : waitText(secondsLeft, edition, !inRounds);
}

export function EffectPills({ effects }: { effects: Effect[] }): ReactNode {
  const { edition } = useView().rules;
  return withoutStagger(effects).map((effect) => (
    <Pill key={effect.id}>
      {[effect.name, timeLeft(effect, edition)].filter(Boolean).join(' · ')}
    </Pill>
  ));
}

export function EndingWarnings({
  who,
  forDm = false,
}: {
  who: CharacterView;
  forDm?: boolean;
}): ReactNode {
  return useEndings(who, forDm).map(({ effect, fate }) => (
    <Pill key={effect.id} tone="bad" icon={TriangleAlert}>
      {`${capitalized(fate)} when ${effect.name} ends`}
    </Pill>
  ));
}
