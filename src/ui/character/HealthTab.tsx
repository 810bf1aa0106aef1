import { useState, type ReactNode } from 'react';
import { rateWorking } from '../../rules/healingRate';
import { capitalized } from '../../rules/words';
import { endStagger } from '../../table/commands/word';
import { isDropping, isUp, type CharacterView } from '../../table/view';
import { Button, ButtonRow } from '../controls/Button';
import { Bar, HitPoints } from '../controls/HitPoints';
import { RowButton } from '../controls/RowButton';
import { later } from '../later';
import { act } from '../state/act';
import { useView } from '../state/view';
import { healsText, wholeAgainText } from './meaning';
import { StateNotes } from './StateNotes';
import { StatePills } from './StatePills';

const DIALOGS = {
  rate: later(async () => (await import('./RateDialog')).RateDialog),
  treat: later(async () => (await import('../treat/TreatDialog')).TreatDialog),
  word: later(async () => (await import('./WordDialog')).WordDialog),
  conditions: later(async () => (await import('./ConditionsDialog')).ConditionsDialog),
  more: later(async () => (await import('../sheet/SheetActions')).MoreDialog),
  nonlethal: later(async () => (await import('../sheet/harm')).NonlethalDialog),
  abilityDamage: later(async () => (await import('../sheet/harm')).AbilityDamageDialog),
};

export function HealthTab({ who }: { who: CharacterView }): ReactNode {
  const view = useView();
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const Open = open && DIALOGS[open];
  const { hp, tempHp, body, character } = who;
  const ownPhone = view.roller === 'elsewhere';
  const injuries = character.injuries.filter((injury) => injury !== '');
  return (
    <>
      <section aria-label="Hit points and condition" className="card flex flex-col gap-2">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <HitPoints large hp={hp} maxHp={body.maxHp} tempHp={tempHp} />
          <div className="flex flex-1 flex-wrap justify-end gap-1.5 break-normal">
            <StatePills who={who} />
          </div>
        </div>
        <Bar hp={isDropping(who) ? 0 : hp} maxHp={body.maxHp} />
        <StateNotes who={who} />
        {injuries.length > 0 && (
          <p className="hint">{`Lasting injuries: ${injuries.join('; ')}`}</p>
        )}
        {ownPhone && !isUp(who) && (
          <Button tone="main" onClick={() => setOpen('word')}>
            Enter the DM’s word
          </Button>
        )}
        {ownPhone && who.shown === 'staggered' && (
          <Button onClick={() => void act(endStagger(who.id))}>End the stagger</Button>
        )}
      </section>
      <RowButton
        label={capitalized(healsText(who))}
        detail={[rateWorking(body, view.rules), wholeAgainText(who, view)]
          .filter(Boolean)
          .join(' · ')}
        onClick={() => setOpen('rate')}
      />
      <ButtonRow>
        <Button onClick={() => setOpen('treat')}>Treat</Button>
        <Button onClick={() => setOpen('conditions')}>Conditions</Button>
        <Button onClick={() => setOpen('more')}>More</Button>
      </ButtonRow>
      {view.rules.edition === '3.5' && (
        <ButtonRow>
          <Button onClick={() => setOpen('nonlethal')}>Nonlethal</Button>
          <Button onClick={() => setOpen('abilityDamage')}>Ability damage</Button>
        </ButtonRow>
      )}
      {Open && <Open who={who} onClose={() => setOpen(null)} />}
    </>
  );
}
