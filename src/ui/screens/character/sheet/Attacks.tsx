import type { ReactNode } from 'react';
import { attackPicks } from '../../../../character/picking/items';
import { MAX_LINE_LENGTH } from '../../../../common/limits';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { ATTACK_KINDS, attackNumbers, damageProblem } from '../../../../sheet/attacks';
import { SHEET_LIMITS } from '../../../../sheet/limits';
import { ATTACKS, nameOf } from '../../../../sheet/lists';
import { optionsOf } from '../../../controls/choices';
import { FieldRow } from '../../../controls/Form';
import { Section } from '../../../controls/Section';
import { ChoiceField, NumberField, TextField } from './fields';
import { Line, marked, Rows, type Whose } from './parts';
import { RollChip } from './rolls';
import { useRowEditor } from './useRowEditor';
import { Workings } from './Workings';

export function Attacks({ who }: Whose): ReactNode {
  const { sheet } = who;
  const example = sheetRulesOf(who).damageExample;
  const editor = useRowEditor(who, ATTACKS, {
    picks: (catalog) => attackPicks(who, catalog),
    fields: (bind, attack) => {
      const { toHit, damageBonus } = attackNumbers(who, attack);
      const problem = attack.damage.trim() && damageProblem(attack.damage);
      return (
        <>
          <FieldRow>
            <ChoiceField {...bind('kind', 'Kind')} options={optionsOf(ATTACK_KINDS)} />
            <TextField
              {...bind('damage', 'Damage dice')}
              placeholder={example}
              hint={problem ? `${problem} To roll it, write dice: ${example}.` : undefined}
              most={MAX_LINE_LENGTH}
            />
          </FieldRow>
          <FieldRow>
            <NumberField {...bind('hitBonus', 'Bonus to hit')} range={SHEET_LIMITS.bonus} />
            <NumberField {...bind('damageBonus', 'Bonus to damage')} range={SHEET_LIMITS.bonus} />
          </FieldRow>
          <p className="hint">Bonuses from magic and training. The sheet adds the abilities.</p>
          <TextField
            {...bind('notes', 'Notes')}
            placeholder="Range, attacks a round"
            most={MAX_LINE_LENGTH}
          />
          <Workings who={who} numbers={[toHit, damageBonus]} />
        </>
      );
    },
  });
  return (
    <Section title="Attacks" action={editor.addButton}>
      {sheet.attacks.length === 0 ? (
        <p className="hint">Add a weapon, and its attack and damage are a tap away.</p>
      ) : (
        <Rows>
          {sheet.attacks.map((attack) => {
            const { swings, damages, critical, toHit, damageBonus } = attackNumbers(who, attack);
            const detail = [
              damages.length === 0 && attack.damage.trim(),
              critical && `Critical ${critical}`,
              attack.notes.trim(),
              ...toHit.notes,
              ...damageBonus.notes.map((note) => `damage ${note}`),
            ]
              .filter(Boolean)
              .join(' · ');
            return (
              <Line
                key={attack.id}
                name={nameOf(ATTACKS, attack)}
                detail={detail || ATTACK_KINDS[attack.kind]}
                onOpen={() => editor.open(attack.id)}
              >
                {swings.map(({ text, check }) => (
                  <RollChip
                    key={check.label}
                    caption="To hit"
                    check={check}
                    text={marked({ ...toHit, text })}
                  />
                ))}
                {damages.map(({ text, check }) => (
                  <RollChip
                    key={text}
                    caption="Damage"
                    check={check}
                    text={marked({ ...damageBonus, text })}
                  />
                ))}
              </Line>
            );
          })}
        </Rows>
      )}
      {editor.dialog}
    </Section>
  );
}
