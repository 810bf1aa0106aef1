// A spell's targets. Each one's save is rolled as they are chosen, and nothing is stored until Deal.
import { useState, type ReactNode } from 'react';
import type { SpellSource } from '../../../../character/castables';
import {
  conditionChoices,
  damageChoices,
  usualDamage,
  type AimedCasting,
} from '../../../../character/victims';
import { LIMITS } from '../../../../common/limits';
import { count } from '../../../../common/words';
import { draw, newId } from '../../../../random';
import { castingLine, diceLabel } from '../../../../sheet/spells/casting';
import { castAt } from '../../../../table/commands/casting';
import {
  saveAgainst,
  spellResults,
  withAnotherMissile,
  type Aim,
  type SpellResult,
} from '../../../../table/fight/spellResults';
import { combatantsOf, type Combatant } from '../../../../table/fight/turns';
import { Button, ButtonRow } from '../../../controls/Button';
import { Segments, Select, Toggle } from '../../../controls/choices';
import { Dialog } from '../../../controls/Dialog';
import { act } from '../../../state/act';
import { useTruth } from '../../../state/truth';
import { DiceFields, withTypedDice } from '../../../widgets/dice/SpellDice';
import { useTyped, type TypedNumber } from '../../../widgets/dice/useTyped';
import { timeLeft } from '../../../widgets/effects/EffectPills';
import { blowText } from '../blowText';
import { AimRow } from './AimRow';
import { TargetGroups } from './TargetGroups';

interface Props {
  casterId: string;
  /** Null if none is left to spend. */
  source: SpellSource | null;
  rolled: AimedCasting;
  onDone: () => void;
  onClose: () => void;
}

const DC = { min: 1, max: 99 };
const MODIFIER = { min: -20, max: 20 };
/** More fields would leave a small phone no room for the targets, and so go after them. */
const MOST_ABOVE = 3;
const NO_DAMAGE = 'none';

function sum(blows: number[]): number {
  return blows.reduce((total, blow) => total + blow, 0);
}

function aboutText({ spell: { area, save, resistance, casterLevel } }: AimedCasting): string {
  const saves = save?.text === 'special' ? 'A special save' : (save?.text ?? 'No save');
  const resists = resistance && `Spell resistance applies: d20 + ${casterLevel}`;
  return [area?.text, saves, resists].filter(Boolean).join(' · ');
}

function dealText(results: SpellResult[], condition: string | undefined): string {
  const hurt = results.filter(({ blows }) => blows.length > 0).length;
  const affected = results.filter((each) => each.affected).length;
  if (hurt > 0) return `Deal damage to ${count(hurt, 'target')}`;
  return affected > 0
    ? `Cast: ${affected} ${condition?.toLowerCase()}`
    : 'Cast, with nobody harmed';
}

export function AimDialog({ casterId, source, rolled, onDone, onClose }: Props): ReactNode {
  const table = useTruth();
  const { rules } = table.setup;
  const typed = useTyped();
  const [actionId] = useState(newId);
  const [spends, setSpends] = useState(true);
  const [choice, setChoice] = useState(String(usualDamage(rolled) ?? NO_DAMAGE));
  const [chosen, setChosen] = useState<Omit<Aim, 'damage' | 'save'>>(() => ({
    ids: [],
    condition: conditionChoices(rolled)[0],
    // One die each for the whole casting, so choosing someone again is no second chance.
    faces: Object.fromEntries(combatantsOf(table).map(({ id }) => [id, draw(20)])),
  }));
  const change = (changes: Partial<Aim>): void => setChosen({ ...chosen, ...changes });

  const everyone = combatantsOf(table)
    .filter(({ out }) => !out)
    .toSorted((a, b) => Number(b.side === 'foes') - Number(a.side === 'foes'));
  const ids = chosen.ids.filter((id) => everyone.some((each) => each.id === id));
  const { condition } = chosen;

  const choices = damageChoices(rolled);
  const unused = choices.filter((_, at) => String(at) !== choice).flat();
  const inPlay = rolled.dice.filter((dice) => !unused.includes(dice));
  const shown = inPlay.filter(({ dice }) => dice.includes('d'));
  const hurts = inPlay.some(({ isDamage }) => isDamage);
  const [casting, fields] = withTypedDice(rolled, shown, typed);

  let save = saveAgainst(casting);
  if (save) {
    const hasDc = save.dc !== undefined;
    const field = typed('save', save.dc ?? save.bonus ?? 0, hasDc ? DC : MODIFIER);
    fields.push({ ...field, label: hasDc ? 'DC' : 'Bonus to saves' });
    save = { ...save, [hasDc ? 'dc' : 'bonus']: field.value };
  }
  const aim: Aim = { ...chosen, ids, save, damage: damageChoices(casting)[Number(choice)] ?? [] };

  const amounts = new Map<string, TypedNumber>();
  const results = spellResults(table, casting, aim).map((result) => {
    const { id, blows } = result;
    // The key has the usual total, so a change to the dice or the save works it out afresh.
    const amount = typed(`${id} ${sum(blows)}`, sum(blows), { ...LIMITS.amount, min: 0 });
    if (hurts) amounts.set(id, amount);
    return amount.value === sum(blows)
      ? result
      : { ...result, blows: [amount.value].filter(Boolean) };
  });
  const isBad = [...fields, ...amounts.values()].some(({ input }) => input.problem);

  async function deal(): Promise<void> {
    const used = casting.dice.filter((_, at) => shown.some((each) => each === rolled.dice[at]));
    const dice = castingLine(casting, used);
    const command = castAt(
      casterId,
      spends ? source : null,
      { spell: casting.spell.name, dice },
      results,
    );
    if (await act(command, { id: actionId })) onDone();
  }

  function rowOf({ id, name }: Combatant): ReactNode {
    const result = results.find((each) => each.id === id);
    const onChoose = (): void =>
      change({ ids: result ? ids.filter((each) => each !== id) : [...ids, id] });
    if (!result) return <AimRow key={id} name={name} result={result} onChoose={onChoose} />;
    const { saved, affected, blows, conditions } = result;
    const member = table.members[id];
    const word = (key: 'saved' | 'affected') => (on: boolean) =>
      change({ [key]: { ...chosen[key], [id]: on } });
    const savesMatter = casting.spell.save && (hurts || casting.ruling.ifSaved);
    const isShared = ids.length > 1 && (aim.damage[0]?.totals.length ?? 0) > 1;
    return (
      <AimRow
        key={id}
        name={name}
        result={result}
        onChoose={onChoose}
        remarks={[
          ...conditions.map((each) =>
            [each.name, timeLeft(each, rules.edition)].filter(Boolean).join(' for '),
          ),
          member && blows.length === 1 && blowText(member, sum(blows), rules),
        ]}
        switches={[
          ...(savesMatter ? [{ text: 'Saved', on: saved, onChange: word('saved') }] : []),
          ...(condition ? [{ text: condition, on: affected, onChange: word('affected') }] : []),
        ]}
        amount={amounts.get(id)?.input}
        onMissile={isShared ? () => change({ missiles: withAnotherMissile(aim, id) }) : undefined}
      />
    );
  }

  return (
    <Dialog title={`${casting.spell.name}, at whom?`} onClose={onClose}>
      <p className="hint">{aboutText(casting)}</p>
      {(choices.length > 1 || (choices.length > 0 && usualDamage(rolled) === null)) && (
        <Select
          label="Damage"
          value={choice}
          options={[
            ...choices.map((parts, at) => [String(at), parts.map(diceLabel).join(' + ')] as const),
            [NO_DAMAGE, 'None now'],
          ]}
          onChange={setChoice}
        />
      )}
      {condition && conditionChoices(rolled).length > 1 && (
        <Segments
          label="Condition"
          value={condition}
          options={conditionChoices(rolled).map((name) => [name, name])}
          onChange={(name) => change({ condition: name })}
        />
      )}
      {fields.length <= MOST_ABOVE && <DiceFields fields={fields} />}
      <ButtonRow>
        <TargetGroups everyone={everyone} chosen={ids} onChange={(all) => change({ ids: all })} />
      </ButtonRow>
      {/* Its height is fixed, so that nothing above it moves as results appear. */}
      <div className="-mx-1 h-[60dvh] min-h-20 shrink! overflow-y-auto px-1 pb-1">
        <ul aria-label="Targets">{everyone.map(rowOf)}</ul>
        {fields.length > MOST_ABOVE && <DiceFields fields={fields} />}
      </div>
      {source && (
        <Toggle
          label="Spent on the sheet already"
          value={!spends}
          onChange={(on) => setSpends(!on)}
        />
      )}
      <Button tone={ids.length > 0 ? 'main' : 'plain'} disabled={isBad} onClick={() => void deal()}>
        {dealText(results, condition)}
      </Button>
    </Dialog>
  );
}
