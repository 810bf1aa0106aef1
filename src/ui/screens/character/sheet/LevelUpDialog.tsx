import { Dices } from 'lucide';
import { useState, type ReactNode } from 'react';
import { bodyOf } from '../../../../character/body';
import { separated } from '../../../../character/classNotation';
import {
  hitPointsGained,
  nextLevel,
  rollRange,
  type NextLevel,
} from '../../../../character/levelUp';
import { Refusal } from '../../../../common/refusal';
import { parseDice, rollDice } from '../../../../dice/notation';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { draw, newId } from '../../../../random';
import { healingRate, rateText } from '../../../../rules/healing/rate';
import type { Rules } from '../../../../rules/options';
import { classesOf, levelText } from '../../../../sheet/classes';
import { gainLevel } from '../../../../table/commands/growth';
import { isUp, type CharacterView } from '../../../../table/view/view';
import { Button } from '../../../controls/Button';
import { optionsOf, Segments } from '../../../controls/choices';
import { Dialog } from '../../../controls/Dialog';
import type { About } from '../../../controls/dialogProps';
import { Form, useField } from '../../../controls/Form';
import { Input } from '../../../controls/Input';
import { aName, wholeNumber } from '../../../controls/readers';
import { act } from '../../../state/act';
import { notify } from '../../../state/notices';
import { useIsLocked, useView } from '../../../state/view';
import { classChoices, Offering } from './Offering';

const NEW_CLASS = 'new';
const WAYS = { multi: 'Multi-class', dual: 'Dual-class' };

/** Null where the level is refused, which the command explains if it is tried. */
function nextOrNone(...level: Parameters<typeof nextLevel>): NextLevel | null {
  try {
    return nextLevel(...level);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function forecast(
  who: CharacterView,
  rules: Rules,
  next: NextLevel,
  roll: number,
): { working: string; maxHp: number; rate: string } {
  const { computed, working } = hitPointsGained(next, roll);
  const maxHp = who.character.maxHp + computed;
  const character = { ...who.character, classes: next.classes, maxHp };
  const body = bodyOf({ ...who, character }, rules.edition);
  return { working, maxHp: body.maxHp, rate: rateText(healingRate(body, rules)) };
}

export function LevelUpDialog({
  who,
  onDone,
  onClose,
}: About & { onDone?: () => void }): ReactNode {
  const { rules } = useView();
  const guarded = useIsLocked() && !isUp(who);
  const { character } = who;
  const [id] = useState(newId);
  const { hasDualClass } = sheetRulesOf(who);
  const classes = separated(classesOf(character), rules.edition);
  const wasDual = hasDualClass && classes.some(({ former }) => former);
  const options = classes.flatMap((each, index): [string, string][] =>
    wasDual && each.former ? [] : [[String(index), levelText({ ...each, level: each.level + 1 })]],
  );
  const [choice, setChoice] = useState(options[0]?.[0] ?? NEW_CLASS);
  const [way, setWay] = useState<keyof typeof WAYS>('multi');
  const asksWay = hasDualClass && !wasDual && classes.length > (choice === NEW_CLASS ? 0 : 1);
  const dual = wasDual || (asksWay && way === 'dual');
  const name = useField(aName);
  const which = choice === NEW_CLASS ? name.input.text : Number(choice);
  const next = nextOrNone(character, rules.edition, which, dual);
  const die = useField(wholeNumber(rollRange(next ?? { hitDie: null, dice: 1 })));
  const rolls = next?.fixed === null;
  const roll = rolls ? die.value : 1;
  const after = next && roll !== undefined ? forecast(who, rules, next, roll) : null;
  const sides = next?.hitDie && `${next.dice > 1 ? next.dice : ''}d${next.hitDie}`;

  async function submit(): Promise<void> {
    if (choice === NEW_CLASS && name.check() === undefined) return;
    const face = rolls ? die.check() : 1;
    if (!face || !(await act(gainLevel(who.id, which, face, dual), { id }))) return;
    onClose();
    onDone?.();
    if (after)
      notify(`${character.name} now has a maximum of ${after.maxHp}, and heals ${after.rate}.`);
  }

  return (
    <Dialog title="Level up" onClose={onClose}>
      <Form onSubmit={submit}>
        {options.length > 0 && (
          <Segments
            label="Level gained"
            value={choice}
            options={[...options, [NEW_CLASS, 'A new class']]}
            onChange={setChoice}
          />
        )}
        {choice === NEW_CLASS && (
          <Offering names={classChoices(who)}>
            <Input
              label="Class"
              hint={next ? `This makes ${levelText(next.gained)}.` : undefined}
              {...name.input}
            />
          </Offering>
        )}
        {asksWay && (
          <Segments label="Advances as" value={way} options={optionsOf(WAYS)} onChange={setWay} />
        )}
        {rolls && (
          <div className="flex items-start gap-2.5">
            <Input
              label={sides ? `Hit die (${sides})` : 'Hit die'}
              className="flex-1"
              {...die.input}
            />
            {sides && (
              <Button
                icon={Dices}
                className="mt-6"
                onClick={() => die.input.onText(String(rollDice(parseDice(sides), draw).total))}
              >
                Roll
              </Button>
            )}
          </div>
        )}
        <div aria-live="polite" className="card flex flex-col gap-1">
          <p className="font-semibold">{`Maximum hit points: ${who.body.maxHp} → ${after?.maxHp ?? '?'}`}</p>
          {after && <p className="hint">{`Gained: ${after.working}`}</p>}
          <p className="font-semibold">{`Heals: ${rateText(who.rate)} → ${after?.rate ?? '?'}`}</p>
        </div>
        {guarded && (
          <p className="hint">While {character.name} is down, only the DM can do this.</p>
        )}
        <Button type="submit" tone="main" disabled={guarded}>
          Gain the level
        </Button>
      </Form>
    </Dialog>
  );
}
