import { Bandage, FlaskRound, HandHeart, Sparkles } from 'lucide';
import { useState, type ReactNode } from 'react';
import { sheetRulesOf } from '../../../editions/sheetRules';
import { firstAidSkill } from '../../../sheet/healing/firstAid';
import { canAct, offerKey, offersOf } from '../../../table/health/healers';
import type { CharacterView } from '../../../table/view/view';
import { isFirstAidWasted, isWasted } from '../../../table/view/wasted';
import { RowButton } from '../../controls/RowButton';
import { useView } from '../../state/view';
import { offerDetail } from './cures';
import type { Points } from './points';
import { RemedyDialog } from './RemedyDialog';
import { TendDialog } from './TendDialog';

const ICONS = { spell: Sparkles, potion: FlaskRound, hands: HandHeart, custom: Sparkles };
const FIRST_AID = Symbol('first aid');

interface Props {
  healer: CharacterView;
  /** With the patient known, the rows of several healers share a list, and so carry names. */
  patient?: CharacterView;
  firstAid: boolean;
  /** The keys of the offers to show, if not all. */
  only?: string[];
  /** From the keypad. */
  typed?: Points;
  onDone: () => void;
}

/** Each way in which one character can heal now. */
export function HealerRows({ firstAid, only, ...rest }: Props): ReactNode {
  const { healer, patient, onDone } = rest;
  const view = useView();
  const [chosen, setChosen] = useState<string | typeof FIRST_AID | null>(null);
  const close = (): void => setChosen(null);
  const offers = offersOf(healer, view).filter(
    ([first]) => only?.includes(offerKey(first)) ?? true,
  );
  const offer = offers.find(([first]) => offerKey(first) === chosen);
  const skill = firstAid && canAct(healer) ? firstAidSkill(healer) : null;
  const whose = patient ? `${healer.character.name}: ` : '';
  const remark = (wasted?: boolean): string => (wasted ? ' · would not help' : '');
  return (
    <>
      {offers.map((each) => {
        const id = offerKey(each[0]);
        const { source, wand } = each[0];
        return (
          <RowButton
            key={id}
            icon={ICONS[source.kind]}
            label={whose + (wand ?? source.name)}
            detail={
              offerDetail(each, view.rules) +
              remark(patient && isWasted(source, patient, view.rules))
            }
            onClick={() => setChosen(id)}
          />
        );
      })}
      {skill !== null && (
        <RowButton
          icon={Bandage}
          label={`${whose}First aid`}
          detail={
            sheetRulesOf(healer).firstAid.needs(skill) +
            remark(patient && isFirstAidWasted(patient, view.rules))
          }
          onClick={() => setChosen(FIRST_AID)}
        />
      )}
      {offer && <RemedyDialog {...rest} offer={offer} onClose={close} />}
      {chosen === FIRST_AID && skill !== null && (
        <TendDialog
          healer={healer}
          skill={skill}
          patient={patient}
          onDone={onDone}
          onClose={close}
        />
      )}
    </>
  );
}
