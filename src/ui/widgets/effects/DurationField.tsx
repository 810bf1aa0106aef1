import type { ReactNode } from 'react';
import type { EditionName } from '../../../rules/rulebooks';
import { secondsIn } from '../../../rules/time';
import type { Duration } from '../../../sheet/effects/schema';
import { Select } from '../../controls/choices';
import { FieldRow } from '../../controls/Form';
import { Input } from '../../controls/Input';
import { orBlank, wholeNumber } from '../../controls/readers';

const UNITS = ['rounds', 'minutes', 'hours', 'days'] as const;
const anAmount = orBlank(wholeNumber({ min: 1, max: 9999 }));

export interface TypedDuration {
  text: string;
  unit: (typeof UNITS)[number];
}

export const NO_DURATION: TypedDuration = { text: '', unit: 'rounds' };

/** Null while it is blank, and undefined while it is bad. */
export function durationFrom(
  { text, unit }: TypedDuration,
  edition: EditionName,
): Duration | null | undefined {
  const reading = anAmount.read(text);
  if ('problem' in reading) return undefined;
  if (reading.value === null) return null;
  return { secondsLeft: reading.value * secondsIn(unit, edition), inRounds: unit === 'rounds' };
}

interface Props {
  label: string;
  /** For a row in a list, which has the effect's name already. */
  hideLabel?: boolean;
  placeholder: string;
  value: TypedDuration;
  onChange: (value: TypedDuration) => void;
}

export function DurationField({ value, onChange, ...look }: Props): ReactNode {
  const reading = anAmount.read(value.text);
  return (
    <FieldRow>
      <Input
        {...look}
        reader={anAmount}
        text={value.text}
        problem={'problem' in reading ? reading.problem : null}
        onText={(text) => onChange({ ...value, text })}
      />
      <Select
        label={look.hideLabel ? `${look.label}: unit` : 'Unit'}
        hideLabel={look.hideLabel}
        value={value.unit}
        options={UNITS.map((each) => [each, each] as const)}
        onChange={(unit) => onChange({ ...value, unit })}
      />
    </FieldRow>
  );
}
