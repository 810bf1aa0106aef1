import { Dices } from 'lucide';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../../common/limits';
import { capitalized } from '../../../../common/words';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { ABILITIES, ABILITY_NAMES } from '../../../../sheet/sheet';
import { isUp } from '../../../../table/view/view';
import { Dialog } from '../../../controls/Dialog';
import type { About } from '../../../controls/dialogProps';
import { FieldRow } from '../../../controls/Form';
import { Glyph } from '../../../controls/Glyph';
import { Section } from '../../../controls/Section';
import { useIsLocked } from '../../../state/view';
import { ConField } from '../bodyFields';
import { pagesOf } from './familyPages';
import { bindGroup, OptionalField } from './fields';
import { CHIP, marked, SectionButton, Tiles, type Whose } from './parts';
import { useRoll } from './rolls';
import { Workings } from './Workings';

function AbilitiesDialog({ who, onClose }: About): ReactNode {
  const { MoreAbilities } = pagesOf(who);
  const guarded = useIsLocked() && !isUp(who);

  const bind = bindGroup(who, 'abilities');
  return (
    <Dialog title="Abilities" onClose={onClose}>
      <FieldRow>
        {ABILITIES.map((ability) =>
          ability === 'con' ? (
            <ConField key={ability} who={who} disabled={guarded} />
          ) : (
            <OptionalField
              key={ability}
              {...bind(ability, ABILITY_NAMES[ability])}
              range={LIMITS.ability}
            />
          ),
        )}
      </FieldRow>
      {MoreAbilities && <MoreAbilities who={who} />}
      <Workings who={who} numbers={sheetRulesOf(who).abilityNumbers(who)} />
    </Dialog>
  );
}

export function Abilities({ who }: Whose): ReactNode {
  const [editing, setEditing] = useState(false);
  const roll = useRoll();

  return (
    <Section
      title="Abilities"
      action={
        <SectionButton label="Edit abilities" onClick={() => setEditing(true)}>
          Edit
        </SectionButton>
      }
    >
      <Tiles>
        {ABILITIES.map((ability) => {
          const { text: score, check, damage, ...rest } = sheetRulesOf(who).ability(who, ability);
          const modifier = rest.modifier && marked(rest.modifier);
          const lost = damage > 0 && `${damage} damage`;
          const spoken = [`Roll ${check.label}`, score, modifier, lost].filter(Boolean).join(', ');
          return (
            <button
              key={ability}
              type="button"
              aria-label={score ? spoken : `Enter ${ABILITY_NAMES[ability]}`}
              className={`${CHIP} flex-col gap-y-0 py-1.5`}
              onClick={() => (score ? roll(check) : setEditing(true))}
            >
              <span className="hint flex items-center gap-1 font-medium">
                {score && <Glyph icon={Dices} className="size-[1em] text-accent" />}
                {capitalized(ability)}
              </span>
              <span className="text-xl">
                {score || '–'}
                {score && !modifier && check.effects?.length ? '†' : ''}{' '}
                {modifier && <span className="text-base text-soft">{modifier}</span>}
              </span>
              {lost && <span className="text-xs text-bad">{lost}</span>}
            </button>
          );
        })}
      </Tiles>
      {editing && <AbilitiesDialog who={who} onClose={() => setEditing(false)} />}
    </Section>
  );
}
