import { endTurn } from '../../../../table/commands/turns';
import { stillToAct } from '../../../../table/fight/turns';
import type { Table } from '../../../../table/schema/table';
import { plainKey, useKeys } from '../../../controls/useKeys';
import { act } from '../../../state/act';
import { lock } from '../../../state/lock';
import { notify } from '../../../state/notices';
import { acceptAll } from '../acceptAll';
import type { MemberTask, OnTask, TableTask } from '../tasks';
import { nextRound } from '../../../../table/commands/time';

const ON_TABLE: Record<string, TableTask> = {
  f: 'foes',
  u: 'encounters',
  i: 'initiative',
  o: 'initiative',
  p: 'time',
  s: 'several',
  r: 'dice',
  v: 'recovery',
  w: 'notes',
  '?': 'keys',
};
const ON_CARD: Record<string, MemberTask> = {
  d: 'open',
  h: 'open',
  t: 'treat',
  c: 'conditions',
  m: 'menu',
  g: 'group',
};
const STEPS: Record<string, number> = { j: 1, k: -1, arrowright: 1, arrowleft: -1 };

function focusedCard(): HTMLElement | null {
  return document.activeElement?.closest('[data-combatant]') ?? null;
}

function stepFocus(step: number, beside: string | undefined): string | undefined {
  const cards = [...document.querySelectorAll<HTMLElement>('[data-combatant]')];
  const from = cards.findIndex((card) =>
    beside ? card.dataset.combatant === beside : card === focusedCard(),
  );
  const to = from < 0 ? Math.min(0, step) : (from + step) % cards.length;
  cards.at(to)?.querySelector('button')?.focus();
  return cards.at(to)?.dataset.combatant;
}

/**
 * The keys that `KeysDialog` lists, but for those of undo and the keypad.
 * @param beside Whoever is open beside the list.
 */
export function useFightKeys(table: Table, onTask: OnTask, beside: string | undefined): void {
  function onCard(kind: MemberTask): void {
    const id = beside ?? focusedCard()?.dataset.combatant ?? stillToAct(table).now[0]?.id;
    if (kind === 'group' && id && id in table.members) notify('Choose a foe first, with J and K.');
    else if (id) onTask({ id, kind });
    else notify('Choose a card first, with J and K.');
  }

  useKeys((event) => {
    const key = plainKey(event).toLowerCase();
    const [step, tableTask, cardTask] = [STEPS[key], ON_TABLE[key], ON_CARD[key]];
    if (step) {
      const id = stepFocus(step, beside);
      if (beside && id) onTask({ id, kind: 'open' });
    }
    // The keypad beside the list takes D, H and T.
    else if (beside && (cardTask === 'open' || cardTask === 'treat')) return false;
    // A key held a moment too long must not end three turns.
    else if (event.repeat) return false;
    else if (tableTask) onTask({ id: null, kind: tableTask });
    else if (cardTask) onCard(cardTask);
    else if (key === 'e') void act(endTurn);
    else if (key === 'n') void act(nextRound);
    else if (key === 'a') void acceptAll(table.requests);
    else if (key === 'l' && table.pin) lock();
    else return false;
    return true;
  });
}
