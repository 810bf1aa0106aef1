import { useState, type ReactNode } from 'react';
import { LIMITS, MAX_NOTES_LENGTH } from '../../../../common/limits';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { classesOf, levelText } from '../../../../sheet/classes';
import { editClass } from '../../../../table/commands/growth';
import { EditDialog } from '../EditDialog';
import { Dialog } from '../../../controls/Dialog';
import { Section } from '../../../controls/Section';
import { bindSheet, TextField } from './fields';
import { GainOrLose } from './GainOrLose';
import { Injuries } from './Injuries';
import { Chip, Line, Rows, SectionButton, type Whose } from './parts';
import { SheetActions } from './SheetActions';

function About({ who }: Whose): ReactNode {
  const { character, sheet } = who;
  const [editing, setEditing] = useState(false);
  const [earning, setEarning] = useState<number | null>(null);
  const edit = (): void => setEditing(true);
  const classes = classesOf(character);
  const facts = [sheet.race, sheet.alignment, sheet.player && `Played by ${sheet.player}`]
    .filter(Boolean)
    .join(' · ');
  return (
    <Section
      title="About"
      action={
        <SectionButton label={`Edit ${character.name}`} onClick={edit}>
          Edit
        </SectionButton>
      }
    >
      {facts ? (
        <p>{facts}</p>
      ) : (
        <p className="hint">
          There is room for a race, an alignment, classes and the player’s name.
        </p>
      )}
      {classes.length > 0 && (
        <Rows>
          {classes.map((each, index) => (
            <Line
              key={index}
              name={levelText(each)}
              detail={`${each.experience.toLocaleString('en')} experience`}
              onOpen={edit}
            >
              <Chip
                label={`Add XP: ${levelText(each)}`}
                onClick={() => setEarning(character.classes.indexOf(each))}
              >
                Add XP
              </Chip>
            </Line>
          ))}
        </Rows>
      )}
      {classes.length > 0 &&
        sheetRulesOf(who)
          .nextLevels(who)
          .map(({ name, has, needs }, index) => (
            <p key={index} className="hint">
              {`${name} at ${needs.toLocaleString('en')} experience: `}
              {has >= needs ? 'reached' : `${(needs - has).toLocaleString('en')} to go`}
            </p>
          ))}
      {editing && <EditDialog who={who} onClose={() => setEditing(false)} />}
      {earning !== null && (
        <Dialog title="Experience" onClose={() => setEarning(null)}>
          <GainOrLose
            label="Points"
            most={LIMITS.experience.max}
            gain="Gain"
            lose="Lose"
            command={(points) =>
              editClass(who.id, 'experience', earning, ({ experience }) => ({
                experience: Math.max(0, experience + points),
              }))
            }
            onDone={() => setEarning(null)}
          />
        </Dialog>
      )}
    </Section>
  );
}

export function NotesTab({ who }: Whose): ReactNode {
  return (
    <>
      <About who={who} />
      <Section title="Notes">
        <TextField
          {...bindSheet(who)('notes', 'Notes')}
          hideLabel
          rows={6}
          className="[&_textarea]:field-sizing-content [&_textarea]:min-h-36"
          placeholder="Languages, debts, promises. Everyone at this table can read them."
          most={MAX_NOTES_LENGTH}
        />
      </Section>
      <Injuries who={who} />
      <SheetActions who={who} />
    </>
  );
}
