// A casting's dice, as fields: real dice are typed over the app's.
import type { ReactNode } from 'react';
import { LIMITS, type Range } from '../../../common/limits';
import { diceLabel, type Casting, type RolledDice } from '../../../sheet/spells/casting';
import { Input } from '../../controls/Input';
import type { Typed, TypedNumber } from './useTyped';

export interface DiceField extends TypedNumber {
  label: string;
}

/** @param shown Those of its dice that get a field. */
export function withTypedDice<T extends Casting>(
  casting: T,
  shown: RolledDice[],
  typed: Typed,
): [T, DiceField[]] {
  const fields: DiceField[] = [];
  function ask(label: string, at: number, of: number, usual: number, range: Range): number {
    const name = of > 1 ? `${label}, ${at + 1} of ${of}` : label;
    const field = typed(name, usual, range);
    fields.push({ ...field, label: name });
    return field.value;
  }
  const touches = casting.touches.map((touch, at, { length }) => {
    const face = ask('d20 to touch', at, length, touch.face, { min: 1, max: 20 });
    return face === touch.face ? touch : { face, confirmation: null };
  });
  const dice = casting.dice.map((each) => {
    if (!shown.includes(each)) return each;
    const totals = each.totals.map((rolled, at, { length }) => ({
      ...rolled,
      total: ask(diceLabel(each), at, length, rolled.total, { ...LIMITS.amount, min: 0 }),
    }));
    return { ...each, totals };
  });
  return [{ ...casting, touches, dice }, fields];
}

export function DiceFields({ fields }: { fields: DiceField[] }): ReactNode {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(5.5rem,100%),1fr))] items-end gap-x-2 gap-y-1 empty:hidden">
      {fields.map(({ label, input }) => (
        <Input key={label} label={label} {...input} />
      ))}
    </div>
  );
}
