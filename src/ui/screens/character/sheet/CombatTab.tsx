import type { ReactNode } from 'react';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { ClassQuestion } from '../ClassQuestion';
import { Abilities } from './Abilities';
import { Attacks } from './Attacks';
import { Checks } from './Checks';
import { CombatOptions } from './CombatOptions';
import { Defenses } from './Defenses';
import type { Whose } from './parts';
import { LastAttack } from './rolls';
import { TurnUndead } from './TurnUndead';

export function CombatTab({ who }: Whose): ReactNode {
  const { checks, survival } = sheetRulesOf(who);
  return (
    <>
      {who.character.classes.map((_, index) => (
        <ClassQuestion key={index} who={who} index={index} />
      ))}
      <Defenses who={who} />
      <CombatOptions who={who} />
      <Attacks who={who} />
      <LastAttack />
      <TurnUndead who={who} />
      <Abilities who={who} />
      <Checks who={who} title="Checks" rolls={checks(who)} />
      <Checks who={who} title="Survival" rolls={survival(who)} />
    </>
  );
}
