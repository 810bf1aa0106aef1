import type { ReactNode } from 'react';
import { MAX_LINE_LENGTH } from '../../../../../common/limits';
import { capitalized, count } from '../../../../../common/words';
import { FEATS } from '../../../../../editions/d20/lists/feats';
import { skillPicks } from '../../../../../editions/d20/picks';
import type { Feat } from '../../../../../editions/d20/schema';
import { isStandardSkill, SKILLS, skillsOf, skillTotal } from '../../../../../editions/d20/skills';
import { SHEET_LIMITS } from '../../../../../sheet/limits';
import { nameOf } from '../../../../../sheet/lists';
import { namesOnly } from '../../../../../sheet/picking/reading';
import { ABILITY_NAMES } from '../../../../../sheet/sheet';
import { optionsOf } from '../../../../controls/choices';
import { FieldRow } from '../../../../controls/Form';
import { Section } from '../../../../controls/Section';
import { ChoiceField, FractionField, NumberField, TextField } from '../fields';
import { Line, marked, Notes, Rows, type Whose } from '../parts';
import { RollChip } from '../rolls';
import { useRowEditor } from '../useRowEditor';
import { useSearch } from '../useSearch';
import { Workings } from '../Workings';

export function Skills({ who }: Whose): ReactNode {
  const { field, found } = useSearch('Find a skill', skillsOf(who.sheet));
  const editor = useRowEditor(who, SKILLS, {
    picks: () => skillPicks(who),
    isFixed: isStandardSkill,
    fields: (bind, skill) => (
      <>
        <FieldRow>
          <FractionField
            {...bind('ranks', 'Ranks')}
            first={isStandardSkill(skill)}
            range={SHEET_LIMITS.ranks}
          />
          <NumberField {...bind('bonus', 'Other bonus')} range={SHEET_LIMITS.bonus} />
        </FieldRow>
        <ChoiceField {...bind('ability', 'Ability')} options={optionsOf(ABILITY_NAMES)} />
        <Workings who={who} numbers={[skillTotal(who, skill)]} />
      </>
    ),
  });
  const trainedFirst = found.toSorted((a, b) => Number(b.ranks > 0) - Number(a.ranks > 0));
  return (
    <Section title="Skills" action={editor.addButton}>
      {field}
      <Notes about="Also" numbers={found.slice(0, 1).map((skill) => skillTotal(who, skill))} />
      <Rows>
        {trainedFirst.map((skill) => {
          const total = skillTotal(who, skill);
          const ranks = skill.ranks > 0 ? ` · ${count(skill.ranks, 'rank')}` : '';
          return (
            <Line
              key={skill.id}
              name={nameOf(SKILLS, skill)}
              detail={capitalized(skill.ability) + ranks}
              faint={skill.ranks === 0}
              onOpen={() => editor.open(skill.id)}
            >
              {total.check ? (
                <RollChip check={total.check} text={marked(total)} />
              ) : (
                <span className="hint">Trained only</span>
              )}
            </Line>
          );
        })}
      </Rows>
      {editor.dialog}
    </Section>
  );
}

export function Feats({ who }: Whose): ReactNode {
  const { feats } = who.sheet.d20;
  const editor = useRowEditor(who, FEATS, {
    picks: (catalog) => ({ choices: namesOnly<Feat>(catalog.feats) }),
    fields: (bind) => (
      <TextField
        {...bind('notes', 'Notes')}
        hint="A feat changes no number by itself: enter its bonus where it counts."
        most={MAX_LINE_LENGTH}
      />
    ),
  });
  return (
    <Section title="Feats" action={editor.addButton}>
      {feats.length === 0 ? (
        <p className="hint">Feats and class features, each with a line to remember it by.</p>
      ) : (
        <Rows>
          {feats.map((feat) => (
            <Line
              key={feat.id}
              name={nameOf(FEATS, feat)}
              detail={feat.notes}
              onOpen={() => editor.open(feat.id)}
            />
          ))}
        </Rows>
      )}
      {editor.dialog}
    </Section>
  );
}
