import type { ReactNode } from 'react';
import { keysOf } from '../../../common/words';
import { EDITIONS } from '../../../editions/editions';
import { PRESET_DETAILS, type Preset } from '../../../rules/presets';
import type { EditionName } from '../../../rules/rulebooks';
import { Segments } from '../../controls/choices';

interface Props<T> {
  value: T;
  onChange: (value: T) => unknown;
  disabled?: boolean;
}

export function EditionChoice({
  label,
  ...rest
}: Props<EditionName> & { label: string }): ReactNode {
  const options = keysOf(EDITIONS).map((each) => [each, EDITIONS[each].name] as const);
  return (
    <>
      <Segments label={label} options={options} {...rest} />
      <p className="hint -mt-1.5">{EDITIONS[rest.value].summary}</p>
    </>
  );
}

export function PresetChoice(props: Props<Preset>): ReactNode {
  const options = keysOf(PRESET_DETAILS).map((each) => [each, PRESET_DETAILS[each].name] as const);
  return (
    <Segments
      label="Dying rules"
      options={options}
      detailOf={(each) => PRESET_DETAILS[each].summary}
      {...props}
    />
  );
}
