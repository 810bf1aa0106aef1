import { useState, type ReactNode } from 'react';
import { figure, signed } from '../../../../common/words';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { newId } from '../../../../random';
import type { EditionName } from '../../../../rules/rulebooks';
import { attackWith, dealHits } from '../../../../table/commands/fightRolls';
import { takeAll } from '../../../../table/commands/targets';
import { attackTitle, type Blow } from '../../../../table/fight/attacks';
import type { Foe } from '../../../../table/schema/fight';
import { isAnnouncedDead, wouldDrop, type CharacterView } from '../../../../table/view/view';
import { Button } from '../../../controls/Button';
import { Toggle } from '../../../controls/choices';
import { act } from '../../../state/act';
import { useView } from '../../../state/view';
import { Keypad, type KeypadEntry } from '../../../widgets/treat/Keypad';
import { foeArmorText } from '../facts';
import { Name } from './Name';
import { sharedAction } from './SeveralDialog';
import { FIGURE_NAMES } from './StatsDialog';

export function foeFacts(foe: Foe, edition: EditionName): string[] {
  const { figures, saves, save } = sheetRulesOf({ edition }).foes;
  const written = save(0, 0).kind === 'd20' ? signed : figure;
  return [
    foeArmorText(foe, edition) ?? [],
    ...[...figures, 'hitDice' as const].map((key) =>
      foe[key] === undefined ? [] : `${FIGURE_NAMES[key]} ${foe[key]}`,
    ),
    foe.con === undefined ? [] : `Con ${foe.con ?? 'none'}`,
    ...Object.entries(saves).map(([key, name]) =>
      foe.saves?.[key] === undefined ? [] : `${name} ${written(foe.saves[key])}`,
    ),
  ].flat();
}

interface Props {
  foe: Foe;
  onDone: () => void;
}

function FoeKeypad({ foe, onDone }: Props): ReactNode {
  const reduction = Number.parseInt(foe.damageReduction ?? '') || 0;
  const [reduced, setReduced] = useState(false);
  const past = (amount: number): number => Math.max(0, amount - (reduced ? reduction : 0));

  async function onEnter(entry: KeypadEntry): Promise<boolean> {
    const amount = entry.kind === 'damage' ? past(entry.amount) : entry.amount;
    const command = takeAll(
      [{ id: foe.id, saved: false }],
      sharedAction({ ...entry, amount }),
      entry.working,
    );
    const done = amount === 0 || (await act(command, { id: entry.id }));
    if (done) onDone();
    return done;
  }

  function preview(amount: number): string | null {
    if (foe.hp > 0 && past(amount) >= foe.hp) return `As damage, this fells ${foe.name}`;
    return reduced ? `As damage, ${past(amount)} gets through` : null;
  }

  return (
    <>
      {reduction > 0 && (
        <Toggle
          label={`Take off ${reduction} for damage reduction`}
          value={reduced}
          onChange={setReduced}
        />
      )}
      <Keypad noTemp onEnter={onEnter} preview={preview} />
    </>
  );
}

interface Rolled {
  id: string;
  targetId: string;
  swings: Blow[];
  /** The places of hits that the DM has chosen not to deal. */
  held: number[];
}

function Swings({
  rolled,
  onHeld,
}: {
  rolled: Rolled;
  onHeld: (held: number[]) => void;
}): ReactNode {
  const { swings, held } = rolled;
  return (
    <ul aria-label="The attack" className="card divide-y divide-line py-0 text-sm">
      {swings.map(({ working, hits, damage, damageWorking }, index) => (
        <li key={index} className="flex min-h-9 flex-wrap items-center justify-end gap-x-2 py-1">
          <p className="flex-[1_1_7rem]">
            {working} <span className="hint block">{damageWorking}</span>
          </p>
          {damage > 0 ? (
            <Toggle
              label={`hits for ${damage}`}
              value={!held.includes(index)}
              onChange={(on) =>
                onHeld(on ? held.filter((each) => each !== index) : [...held, index])
              }
            />
          ) : (
            <span className={hits ? 'font-semibold' : 'text-soft'}>{hits ? 'hits' : 'misses'}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

const CHIPS = 'flex flex-wrap gap-1.5 *:max-w-full *:flex-auto';

/** The keypad, until the DM picks one of the foe's attacks. Picking its target then rolls it. */
export function FoeActions({ foe, onDone, onStats }: Props & { onStats: () => void }): ReactNode {
  const { party, rules } = useView();
  const [chosen, setChosen] = useState<number | null>(null);
  const [rolled, setRolled] = useState<Rolled | null>(null);
  const { attacks = [] } = foe;
  const ways = attacks.map((each) => ({ title: attackTitle(each), attacks: [each] }));
  if (attacks.length > 1) ways.push({ title: 'Full attack', attacks });
  const way = chosen === null ? undefined : ways[chosen];
  const target = party.find(({ id }) => id === rolled?.targetId);
  const blows =
    rolled?.swings.flatMap(({ damage }, at) =>
      damage && !rolled.held.includes(at) ? damage : [],
    ) ?? [];
  const total = blows.reduce((sum, each) => sum + each, 0);
  const able = sheetRulesOf(rules).foes.swing(0, foe.thac0) !== null;

  function choose(index: number | null): void {
    setChosen(index);
    setRolled(null);
  }

  async function roll({ id: targetId }: CharacterView): Promise<void> {
    let swings: Blow[] = [];
    if (way && (await act(attackWith(foe.id, way.attacks, targetId, (made) => (swings = made)))))
      setRolled({ id: newId(), targetId, swings, held: [] });
  }

  async function finish({ id, targetId }: Rolled): Promise<void> {
    if (
      total > 0 &&
      !(await act(dealHits(blows.map((damage) => ({ targetId, damage, riders: [] }))), { id }))
    )
      return;
    choose(null);
    onDone();
  }

  return (
    <>
      {ways.length > 0 && (
        <div role="group" aria-label="Attacks" className={CHIPS}>
          {ways.map(({ title }, index) => (
            <Button
              key={index}
              aria-pressed={index === chosen}
              tone={index === chosen ? 'main' : 'plain'}
              className="wrap-anywhere"
              onClick={() => choose(index)}
            >
              {title}
            </Button>
          ))}
        </div>
      )}
      {!way && <FoeKeypad foe={foe} onDone={onDone} />}
      {way && !able && <Button onClick={onStats}>Give it a THAC0 or Hit Dice</Button>}
      {way && able && (
        <div role="group" aria-label="Target" className={CHIPS}>
          {party
            .filter((who) => !isAnnouncedDead(who))
            .map((who) => (
              <Button
                key={who.id}
                aria-pressed={who === target}
                tone={who === target ? 'main' : 'plain'}
                onClick={() => void roll(who)}
              >
                <Name name={who.character.name} />
              </Button>
            ))}
        </div>
      )}
      {way && (
        <>
          <div aria-live="polite" className="flex min-h-24 flex-col justify-center gap-1">
            {rolled ? (
              <Swings rolled={rolled} onHeld={(held) => setRolled({ ...rolled, held })} />
            ) : (
              able && <p className="hint text-center">Tap a target to roll.</p>
            )}
          </div>
          <div
            className={`${CHIPS} sticky bottom-0 bg-page shadow-[0_2rem_var(--page)] *:min-h-12`}
          >
            {target && wouldDrop(target, total) && (
              <p
                role="alert"
                className="min-h-0! w-full text-sm font-semibold text-bad"
              >{`This drops ${target.character.name}.`}</p>
            )}
            <Button onClick={() => choose(null)}>Keypad</Button>
            {rolled && target && (
              <Button
                tone="main"
                className="grow-3! wrap-anywhere"
                onClick={() => void finish(rolled)}
              >
                {total > 0 ? `Deal ${total} to ${target.character.name}` : 'Done'}
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}
