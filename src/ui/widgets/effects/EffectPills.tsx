import { TriangleAlert } from 'lucide';
import type { ReactNode } from 'react';
import type { EditionName } from '../../../rules/rulebooks';
import { waitText } from '../../../rules/time';
import { withoutStagger } from '../../../sheet/effects/effect';
import type { Effect, NewEffect } from '../../../sheet/effects/schema';
import { endingWouldDrop } from '../../../table/view/impact';
import type { CharacterView } from '../../../table/view/view';
import { Pill } from '../../controls/Pill';
import { useView } from '../../state/view';

export function timeLeft({ duration }: NewEffect, edition: EditionName): string | null {
  if (!duration) return null;
  return duration.secondsLeft === 0 ? 'ends this round' : waitText(duration.secondsLeft, edition);
}

export function EffectPills({ effects }: { effects: Effect[] }): ReactNode {
  const { edition } = useView().rules;
  return withoutStagger(effects).map((effect) => (
    <Pill key={effect.id}>
      {[effect.name, timeLeft(effect, edition)].filter(Boolean).join(' · ')}
    </Pill>
  ));
}

export function DropWarning({ who }: { who: CharacterView }): ReactNode {
  const names = endingWouldDrop(who).map(({ name }) => name);
  return (
    names.length > 0 && (
      <Pill tone="bad" icon={TriangleAlert}>{`Drops when ${names.join(' or ')} ends`}</Pill>
    )
  );
}
