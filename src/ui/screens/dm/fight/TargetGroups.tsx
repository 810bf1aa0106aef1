import type { ReactNode } from 'react';
import { kindOf } from '../../../../table/fight/likeFoes';
import type { Combatant } from '../../../../table/fight/turns';
import { Button } from '../../../controls/Button';

interface Props {
  everyone: Combatant[];
  chosen: string[];
  onChange: (ids: string[]) => void;
}

function groupsOf(everyone: Combatant[]): [label: string, members: Combatant[]][] {
  const foes = everyone.filter(({ side }) => side === 'foes');
  const kinds = [...new Set(foes.map(kindOf))]
    .map((kind) => [kind, foes.filter((each) => kindOf(each) === kind)] as const)
    .filter(([, { length }]) => length > 1 && length < foes.length);
  return [
    ['All the party', everyone.filter(({ side }) => side === 'party')],
    ['All the foes', foes],
    ...kinds.map(([kind, like]): [string, Combatant[]] => [`${like.length} × ${kind}`, like]),
  ];
}

/** A button for each side, and for each kind of foe. A second tap lets them go. */
export function TargetGroups({ everyone, chosen, onChange }: Props): ReactNode {
  return groupsOf(everyone).map(([label, members]) => {
    const ids = members.map(({ id }) => id);
    const others = chosen.filter((id) => !ids.includes(id));
    const all = ids.every((id) => chosen.includes(id));
    return (
      ids.length > 0 && (
        <Button
          key={label}
          tone="quiet"
          className="wrap-anywhere"
          onClick={() => onChange(all ? others : [...others, ...ids])}
        >
          {label}
        </Button>
      )
    );
  });
}
