import { Bandage } from 'lucide';
import { useState, type ReactNode } from 'react';
import { capitalized } from '../../../common/words';
import { sheetRulesOf } from '../../../editions/sheetRules';
import { newId } from '../../../random';
import { dyingRuleOf } from '../../../rules/dying/rules';
import { sourcesOf, type Source } from '../../../rules/healing/sources';
import { take } from '../../../table/commands/actions';
import { canAct, offerKey, offersOf } from '../../../table/health/healers';
import { isAnnouncedDead, isDown, type CharacterView } from '../../../table/view/view';
import { isFirstAidWasted, isWasted } from '../../../table/view/wasted';
import { Dialog } from '../../controls/Dialog';
import type { About } from '../../controls/dialogProps';
import { RowButton } from '../../controls/RowButton';
import { Folded } from '../../controls/Section';
import { useView } from '../../state/view';
import { confirmPoints } from './confirmPoints';
import { CureForm } from './CureForm';
import { cureFrom, sourceDetail } from './cures';
import { FirstAidForm } from './FirstAidForm';
import { HealerRows } from './HealerRows';
import type { Treatment } from './outcome';
import type { Points } from './points';
import { treat } from './treat';

interface Props extends About {
  /** From the keypad. With it, choosing the source is all that is left. */
  typed?: Points;
  onDone?: () => void;
}

const MOST_LEADING = 4;

export function TreatDialog({ who, typed, onDone, onClose }: Props): ReactNode {
  const view = useView();
  const { rules, sources } = view;
  const [id] = useState(newId);
  const [chosen, setChosen] = useState<Source | 'first aid' | null>(null);
  const { name } = who.character;

  const tending = !typed && isDown(who);
  const aidHelps = tending && !isFirstAidWasted(who, rules);
  const { freeFirstAid } = dyingRuleOf(rules);
  const tends = (healer: CharacterView): boolean =>
    tending &&
    !freeFirstAid &&
    canAct(healer) &&
    sheetRulesOf(rules).firstAid.isTrained(healer.sheet);
  const helps = (source: Source): boolean => !isWasted(source, who, rules);
  const offers = view.party.flatMap((healer) =>
    offersOf(healer, view).map(([first]) => ({
      healer,
      source: first.source,
      key: offerKey(first),
      wand: first.wand,
    })),
  );
  // Wands and each healer's least cure that is worth a turn, then potions, then each one's next.
  const useful = offers.filter(({ source }) => helps(source));
  const worthy = useful.filter(({ source }) => source.points(1) !== '1');
  const leading = (worthy.length > 0 ? worthy : useful)
    .map((offer, at, list) => ({
      offer,
      rank: offer.wand
        ? 0
        : list.slice(0, at).filter(({ healer, wand }) => healer === offer.healer && !wand).length +
          (offer.source.kind === 'potion' ? 0.5 : 0),
    }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_LEADING)
    .map(({ offer }) => offer);
  const all = sourcesOf(rules.edition, sources);
  // With nothing on the sheets, the cure has to come from someone else.
  const unfolded = leading.length > 0 ? [] : all.filter(helps);

  function finish(): void {
    onClose();
    onDone?.();
  }

  async function give(treatment: Treatment, working?: string): Promise<void> {
    const remark = treatment.kind === 'firstAid' ? working : undefined;
    const options = { id, patientIds: [who.id], remark };
    if (await treat(take(who.id, treatment, working), treatment, options)) finish();
  }

  function cure(source: Source, { total, working }: Points): Promise<void> {
    return give(cureFrom(source, total), working);
  }

  async function choose(source: Source): Promise<void> {
    if (!typed) return setChosen(source);
    const points = await confirmPoints({ source }, typed);
    if (points) await cure(source, points);
  }

  if (chosen) {
    return (
      <Dialog
        key="chosen"
        title={chosen === 'first aid' ? 'First aid' : chosen.name}
        onClose={() => setChosen(null)}
      >
        {chosen === 'first aid' ? (
          <FirstAidForm onCheck={give} />
        ) : (
          <CureForm source={chosen} patient={who} onCure={(points) => cure(chosen, points)} />
        )}
      </Dialog>
    );
  }
  const partyRows = (shown: typeof offers, lead: boolean): ReactNode =>
    view.party.map((healer) => (
      <HealerRows
        key={healer.id}
        healer={healer}
        patient={who}
        firstAid={lead === aidHelps && tends(healer)}
        only={shown.filter((each) => each.healer === healer).map(({ key }) => key)}
        typed={typed}
        onDone={finish}
      />
    ));
  const sourceRow = (source: Source): ReactNode => (
    <RowButton
      key={source.id}
      label={source.name}
      detail={`${sourceDetail(source, rules)}${helps(source) ? '' : ' · would not help'}`}
      onClick={() => void choose(source)}
    />
  );
  const aidRule = freeFirstAid
    ? 'Anyone can bind wounds, with no check'
    : capitalized(sheetRulesOf(rules).firstAid.rule);
  const firstAid = tending && (
    <RowButton
      icon={Bandage}
      label="First aid"
      detail={aidHelps ? aidRule : `${aidRule} · would not help`}
      onClick={() =>
        freeFirstAid ? void give({ kind: 'firstAid', success: true }) : setChosen('first aid')
      }
    />
  );
  const aidLeads = aidHelps && !view.party.some(tends);
  const folded = all.filter((source) => !unfolded.includes(source));

  return (
    <Dialog
      title={typed ? `Heal ${name} for ${typed.total}, from…` : `Treat ${name}`}
      onClose={onClose}
    >
      {isAnnouncedDead(who) && (
        <p>{`${name} is dead, and no cure will help. The DM screen has Spare and Raise Dead.`}</p>
      )}
      {partyRows(leading, true)}
      {aidLeads && firstAid}
      {unfolded.map(sourceRow)}
      {(folded.length > 0 || (tending && !aidLeads)) && (
        <Folded title="Other ways">
          {partyRows(
            offers.filter((each) => !leading.includes(each)),
            false,
          )}
          <h3 className="hint font-semibold">From anyone else</h3>
          {!aidLeads && firstAid}
          {folded.map(sourceRow)}
        </Folded>
      )}
    </Dialog>
  );
}
