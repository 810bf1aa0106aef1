// prettier-ignore
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { lengthProblem, LIMITS, MAX_LINE_LENGTH, MAX_NAME_LENGTH } from '../../../common/limits';
import { EDITIONS } from '../../../editions/editions';
import { sheetRulesOf } from '../../../editions/sheetRules';
import { TARGET_NAMES } from '../../../sheet/bonuses/bonus';
import type { Bonus } from '../../../sheet/bonuses/schema';
import { EFFECT_LIMITS, plainEffect } from '../../../sheet/effects/effect';
import { MAX_BONUSES } from '../../../sheet/limits';
import { addEffect, forgetEffect, keepEffect } from '../../../table/commands/effects';
import type { Command } from '../../../table/play';
import { Button } from '../../controls/Button';
import { optionsOf, Select, Toggle } from '../../controls/choices';
import { CommandDialog } from '../../controls/CommandDialog';
import { FieldRow, useField } from '../../controls/Form';
import { Input } from '../../controls/Input';
import { aName, orBlank, textUpTo, wholeNumber } from '../../controls/readers';
import { Folded } from '../../controls/Section';
import { act } from '../../state/act';
import { useView } from '../../state/view';
import { DurationField, durationFrom, NO_DURATION } from './DurationField';

const TYPES = [
  '',
  'alchemical',
  'armor',
  'competence',
  'deflection',
  'dodge',
  'enhancement',
  'insight',
  'luck',
  'morale',
  'profane',
  'resistance',
  'sacred',
  'shield',
  'size',
];
const anAmount = wholeNumber(EFFECT_LIMITS.bonus);

type TypedBonus = Omit<Bonus, 'amount'> & { amount: string };
const NEW_BONUS: TypedBonus = { target: 'attack', amount: '1', type: '', when: '' };

function BonusFields({
  bonus,
  onChange,
}: {
  bonus: TypedBonus;
  onChange: (bonus: TypedBonus | null) => void;
}): ReactNode {
  const { edition } = useView().rules;
  const reading = anAmount.read(bonus.amount);
  const targets = optionsOf(TARGET_NAMES).filter(
    ([target]) => !sheetRulesOf({ edition }).lacks.includes(target),
  );
  return (
    <li className="card flex flex-col gap-2.5">
      <FieldRow>
        <Select
          label="Changes"
          value={bonus.target}
          options={targets}
          onChange={(target) => onChange({ ...bonus, target })}
        />
        <Input
          label="By"
          hint="Above 0 helps."
          reader={anAmount}
          text={bonus.amount}
          problem={'problem' in reading ? reading.problem : null}
          onText={(amount) => onChange({ ...bonus, amount })}
        />
        {EDITIONS[edition].stacking.byType && (
          <Select
            label="Type"
            value={bonus.type}
            options={TYPES.map((type) => [type, type || 'untyped'] as const)}
            onChange={(type) => onChange({ ...bonus, type })}
          />
        )}
        <Input
          label="Only"
          placeholder="Always"
          hint="Such as “against fear”."
          reader={textUpTo(MAX_NAME_LENGTH)}
          text={bonus.when}
          problem={lengthProblem(bonus.when, MAX_NAME_LENGTH)}
          onText={(when) => onChange({ ...bonus, when })}
        />
      </FieldRow>
      <Button tone="quiet" onClick={() => onChange(null)}>
        Remove this bonus
      </Button>
    </li>
  );
}

function KeptEffects(): ReactNode {
  const { effects } = useView();
  if (effects.length === 0) return null;
  return (
    <Folded title="Kept at this table">
      {effects.map(({ name }) => (
        <p key={name} className="flex items-center justify-between gap-2">
          {name}
          <Button aria-label={`Forget ${name}`} onClick={() => void act(forgetEffect(name))}>
            Forget
          </Button>
        </p>
      ))}
    </Folded>
  );
}

/** Makes an effect, and starts it on a character or a foe. */
export function NewEffectDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { rules, party } = useView();
  const name = useField(aName);
  const source = useField(textUpTo(MAX_NAME_LENGTH));
  const tempHp = useField(orBlank(wholeNumber(LIMITS.amount)));
  const perRound = useField(orBlank(wholeNumber(EFFECT_LIMITS.perRound)));
  const reminder = useField(textUpTo(MAX_LINE_LENGTH));
  const [typed, setTyped] = useState(NO_DURATION);
  const [bonuses, setBonuses] = useState<TypedBonus[]>([]);
  // Everyone at the table can read a kept effect, so one made for a foe is kept only if asked.
  const [keep, setKeep] = useState(party.some((who) => who.id === id));

  function command(): Command | undefined {
    const checks = [name, source, tempHp, perRound, reminder].map((field) => field.check());
    const duration = durationFrom(typed, rules.edition);
    const read = bonuses.flatMap((bonus) => {
      const reading = anAmount.read(bonus.amount);
      return 'value' in reading ? { ...bonus, amount: reading.value, when: bonus.when.trim() } : [];
    });
    if (checks.includes(undefined) || duration === undefined || read.length < bonuses.length)
      return undefined;
    const title = name.input.text.trim();
    const effect = plainEffect(title, {
      source: source.input.text.trim() || title,
      duration,
      bonuses: read,
      tempHp: tempHp.value ?? 0,
      perRound: perRound.value ?? 0,
      reminder: reminder.input.text.trim(),
    });
    return (play) => {
      if (keep) keepEffect(effect)(play);
      return addEffect(id, effect)(play);
    };
  }

  return (
    <CommandDialog title="Make an effect" submit="Start it" command={command} onClose={onClose}>
      <Input label="Name" first {...name.input} />
      <DurationField label="Lasts" placeholder="Until removed" value={typed} onChange={setTyped} />
      <ul className="flex flex-col gap-2 empty:hidden">
        {bonuses.map((bonus, index) => (
          <BonusFields
            key={index}
            bonus={bonus}
            onChange={(next) =>
              setBonuses(next ? bonuses.with(index, next) : bonuses.toSpliced(index, 1))
            }
          />
        ))}
      </ul>
      <Button
        icon={Plus}
        disabled={bonuses.length >= MAX_BONUSES}
        onClick={() => setBonuses([...bonuses, NEW_BONUS])}
      >
        A bonus or a penalty
      </Button>
      <FieldRow>
        <Input label="Temporary hit points" {...tempHp.input} />
        <Input label="Hit points each round" hint="Below 0 is damage." {...perRound.input} />
      </FieldRow>
      <Input
        label="Remind the DM when it runs out"
        placeholder="Fortitude DC 14, or 1d6 Con"
        {...reminder.input}
      />
      <Input
        label="Source"
        placeholder="Its name"
        hint="Nothing counts twice from one source."
        {...source.input}
      />
      <Toggle
        label="Keep it for another time"
        hint="Players can see those that are kept."
        value={keep}
        onChange={setKeep}
      />
      <KeptEffects />
    </CommandDialog>
  );
}
