import type { ReactNode } from 'react';
import { count } from '../../../../../common/words';
import { proficiencyPicks, THIEF_SKILL_PICKS } from '../../../../../editions/adnd/picks';
import {
  PROFICIENCIES,
  proficiencyTarget,
  THIEF_SKILL_NAMES,
  THIEF_SKILLS,
  thiefSkill,
  WEAPONS,
} from '../../../../../editions/adnd/proficiencies';
import { levelIn, ROGUE } from '../../../../../sheet/classes';
import type { WeaponProficiency } from '../../../../../sheet/familySchemas';
import { SHEET_LIMITS } from '../../../../../sheet/limits';
import { nameOf } from '../../../../../sheet/lists';
import { namesOnly } from '../../../../../sheet/picking/reading';
import { ABILITY_NAMES } from '../../../../../sheet/sheet';
import { addRows } from '../../../../../table/commands/sheet';
import { Button } from '../../../../controls/Button';
import { optionsOf } from '../../../../controls/choices';
import { FieldRow } from '../../../../controls/Form';
import { Section } from '../../../../controls/Section';
import { act } from '../../../../state/act';
import { ChoiceField, NumberField } from '../fields';
import { Line, marked, Rows, type Whose } from '../parts';
import { RollChip } from '../rolls';
import { useRowEditor } from '../useRowEditor';
import { Workings } from '../Workings';

export function Proficiencies({ who }: Whose): ReactNode {
  const rows = who.sheet.adnd.proficiencies;
  const editor = useRowEditor(who, PROFICIENCIES, {
    picks: proficiencyPicks,
    fields: (bind, row) => (
      <>
        <FieldRow>
          <ChoiceField {...bind('ability', 'Ability')} options={optionsOf(ABILITY_NAMES)} />
          <NumberField {...bind('modifier', 'Modifier')} range={SHEET_LIMITS.bonus} />
        </FieldRow>
        <Workings who={who} numbers={[proficiencyTarget(who, row)]} />
      </>
    ),
  });
  return (
    <Section title="Proficiencies" action={editor.addButton}>
      {rows.length === 0 ? (
        <p className="hint">Non-weapon proficiencies go here. Healing brings first aid.</p>
      ) : (
        <Rows>
          {rows.map((row) => {
            const target = proficiencyTarget(who, row);
            return (
              <Line
                key={row.id}
                name={nameOf(PROFICIENCIES, row)}
                detail={[target.working, ...target.notes].join(' · ')}
                onOpen={() => editor.open(row.id)}
              >
                <RollChip check={target.check} text={marked(target)} />
              </Line>
            );
          })}
        </Rows>
      )}
      {editor.dialog}
    </Section>
  );
}

export function ThiefSkills({ who }: Whose): ReactNode {
  const { character, sheet } = who;
  const rows = sheet.adnd.thiefSkills;
  const rogue = levelIn(character, ROGUE) > 0;
  const editor = useRowEditor(who, THIEF_SKILLS, {
    picks: () => THIEF_SKILL_PICKS,
    fields: (bind) => (
      <NumberField {...bind('percent', 'Chance in 100')} range={SHEET_LIMITS.thiefSkill} />
    ),
  });
  const addUsual = (): void =>
    void act(
      addRows(
        who.id,
        THIEF_SKILLS,
        ...THIEF_SKILL_NAMES.map((name) => THIEF_SKILLS.fresh(name, name)),
      ),
    );
  return (
    <Section title="Thief skills" action={editor.addButton}>
      {rows.length > 0 ? (
        <Rows>
          {rows.map((row) => (
            <Line key={row.id} name={nameOf(THIEF_SKILLS, row)} onOpen={() => editor.open(row.id)}>
              <RollChip check={thiefSkill(who, row).check} text={marked(thiefSkill(who, row))} />
            </Line>
          ))}
        </Rows>
      ) : rogue ? (
        <Button onClick={addUsual}>Add the usual eight</Button>
      ) : (
        <p className="hint">For anything that is rolled on percentile dice.</p>
      )}
      {editor.dialog}
    </Section>
  );
}

export function Weapons({ who }: Whose): ReactNode {
  const rows = who.sheet.adnd.weapons;
  const editor = useRowEditor(who, WEAPONS, {
    picks: ({ weapons }) => ({
      choices: namesOnly<WeaponProficiency>([
        ...new Set([...who.sheet.attacks, ...weapons].map(({ name }) => name)),
      ]),
    }),
    fields: (bind) => <NumberField {...bind('slots', 'Slots')} range={SHEET_LIMITS.rating} />,
  });
  return (
    <Section title="Weapon proficiencies" action={editor.addButton}>
      {rows.length === 0 ? (
        <p className="hint">The weapons that {who.character.name} is trained in.</p>
      ) : (
        <Rows>
          {rows.map((row) => (
            <Line key={row.id} name={nameOf(WEAPONS, row)} onOpen={() => editor.open(row.id)}>
              <span className="hint">{count(row.slots, 'slot')}</span>
            </Line>
          ))}
        </Rows>
      )}
      {editor.dialog}
    </Section>
  );
}
