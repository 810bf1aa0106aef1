import type { ReactNode } from 'react';
import { ROLL_THE_REST, type Answers, type Question } from '../../table/questions';
import { Button, ButtonRow } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { DigitPad } from '../controls/DigitPad';
import { Form, useField } from '../controls/Form';
import { Input } from '../controls/Input';
import { PinPad } from '../widgets/pin/PinPad';
import { RollerChoice } from '../widgets/pin/RollerChoice';
import { aFace } from '../widgets/dice/faces';
import { useAsked } from '../state/asking';

interface DieProps {
  die: Extract<Question, { kind: 'die' }>;
  onFace: (face: number) => void;
  onRest: () => void;
}

function RealDie({ die, onFace, onRest }: DieProps): ReactNode {
  // A phone opens its own keyboard only for a tap, which would be one more for every die.
  const face = useField({ ...aFace(die.sides), inputMode: 'none' });
  return (
    <Form
      onSubmit={() => {
        const value = face.check();
        if (value) onFace(value);
      }}
    >
      {die.soFar.length > 0 && <p className="hint whitespace-pre-line">{die.soFar.join('\n')}</p>}
      <Input label={`Your d${die.sides}`} first {...face.input} />
      <DigitPad onEdit={(edit) => face.input.onText(edit(face.input.text))} />
      <ButtonRow>
        <Button onClick={onRest}>Roll the rest</Button>
        <Button type="submit" tone="main">
          Enter
        </Button>
      </ButtonRow>
    </Form>
  );
}

/** Puts the question that the running command is waiting on. */
export function QuestionDialog(): ReactNode {
  const { asked } = useAsked();
  if (!asked) return null;
  const { key, question, reply } = asked;
  const giveUp = (): void => reply(null);
  const answer = (value: Answers[string]): void => reply({ [key]: value });

  if (question.kind === 'roller') {
    return (
      <Dialog title="Who rolls the dying dice?" onClose={giveUp}>
        <RollerChoice stay={question.stay ?? false} onChosen={() => reply({})} />
      </Dialog>
    );
  }
  if (question.kind === 'pin') {
    return (
      <Dialog title="Hand the DM the device" onClose={giveUp}>
        <p className="hint">This needs the DM. Enter the PIN to go on.</p>
        <PinPad onUnlocked={() => reply({})} />
      </Dialog>
    );
  }
  if (question.kind === 'die') {
    return (
      <Dialog title={`${question.name}: ${question.purpose}`} onClose={giveUp}>
        <RealDie die={question} onFace={answer} onRest={() => reply({ [ROLL_THE_REST]: 'yes' })} />
      </Dialog>
    );
  }
  return (
    <Dialog title={question.title} onClose={giveUp}>
      <p className="whitespace-pre-line">{question.lines.join('\n')}</p>
      {question.choices.map(({ value, label }, index) => (
        <Button
          key={value}
          tone={index === 0 ? 'main' : 'plain'}
          data-first={index === 0 || undefined}
          onClick={() => answer(value)}
        >
          {label}
        </Button>
      ))}
    </Dialog>
  );
}
