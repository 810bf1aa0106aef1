// Edits of a sheet. Each starts from the stored sheet, so quick edits and two tabs never undo each other.
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { Refusal, refuseIf } from '../../common/refusal';
import { renew, spend } from '../../sheet/costs';
import { SHOCK_KEY, withOverride, type Derived } from '../../sheet/derived';
import { GEAR, nameOf, SPELLS, USES, withoutRow, type List, type Row } from '../../sheet/lists';
import { SheetSchema, type Cost, type Sheet } from '../../sheet/schema';
import { castCost, slotsOf } from '../../sheet/spells';
import { hindrance } from '../health/healers';
import type { Command, Play } from '../play';
import { editCharacter, replaceSheet } from './party';

/** Stores only what an import would accept. @returns The character's name. */
function rewrite(play: Play, id: string, change: (stored: Sheet) => Sheet): string {
  const member = play.member(id);
  const sheet = change(member.sheet);
  const [issue] = v.safeParse(SheetSchema, sheet, { abortEarly: true }).issues ?? [];
  if (issue) {
    throw new Refusal(
      issue.type === 'check' ? `${issue.message}.` : 'That is outside what a sheet can hold.',
    );
  }
  replaceSheet(play, id, sheet);
  return member.character.name;
}

/** @param what The field, for the label: "race". */
export function editSheet(id: string, what: string, change: (stored: Sheet) => Sheet): Command {
  return (play) => `Edit ${rewrite(play, id, change)}’s ${what}`;
}

/** Null hands the number back to the arithmetic. */
export function override(
  id: string,
  { key, label }: Pick<Derived, 'key' | 'label'>,
  value: number | null,
): Command {
  if (key === SHOCK_KEY) return editCharacter(id, 'system shock', { shock: value });
  return editSheet(id, label, (sheet) => withOverride(sheet, key, value));
}

export function addRows<T extends Row>(id: string, list: List<T>, ...rows: T[]): Command {
  return (play) => {
    const name = rewrite(play, id, (sheet) =>
      list.withRows(sheet, [...list.rowsOf(sheet), ...rows]),
    );
    return `${name}: new ${list.noun}`;
  };
}

function rowIn<T extends Row>(play: Play, id: string, list: List<T>, rowId: string): T {
  const row = list.rowsOf(play.member(id).sheet).find((each) => each.id === rowId);
  if (!row) throw new Refusal(`That ${list.noun} is no longer on the sheet.`);
  return row;
}

export function editRow<T extends Row>(
  id: string,
  list: List<T>,
  rowId: string,
  change: (stored: T) => T,
): Command {
  return (play) => {
    const row = change(rowIn(play, id, list, rowId));
    return editSheet(id, nameOf(list, row), (sheet) =>
      list.withRows(
        sheet,
        list.rowsOf(sheet).map((each) => (each.id === rowId ? row : each)),
      ),
    )(play);
  };
}

export function removeRow<T extends Row>(id: string, list: List<T>, rowId: string): Command {
  return (play) => {
    const row = rowIn(play, id, list, rowId);
    return `Remove ${rewrite(play, id, (sheet) => withoutRow(sheet, list, rowId))}’s ${nameOf(list, row)}`;
  };
}

/** Clears away a new row that nothing was typed in. */
export function removeIfBlank<T extends Row>(id: string, list: List<T>, blank: T): Command {
  return editSheet(id, `blank ${list.noun}`, (sheet) =>
    list.rowsOf(sheet).some((row) => dequal(row, blank))
      ? withoutRow(sheet, list, blank.id)
      : sheet,
  );
}

function expend(play: Play, id: string, cost: Cost, deed: string): string {
  const hindered = hindrance(play.view(id));
  refuseIf(hindered && `${hindered}, and cannot do that.`);
  const label = `${rewrite(play, id, (sheet) => spend(sheet, cost))} ${deed}`;
  play.log(`${label}.`);
  return label;
}

export function castSpell(id: string, spellId: string): Command {
  return (play) => {
    const spell = rowIn(play, id, SPELLS, spellId);
    const cost = castCost(slotsOf(play.view(id)), spell);
    if (!cost) throw new Refusal('That spell is not prepared.');
    return expend(play, id, cost, `casts ${nameOf(SPELLS, spell)}`);
  };
}

export function spendUse(id: string, useId: string): Command {
  return (play) => {
    const name = nameOf(USES, rowIn(play, id, USES, useId));
    return expend(play, id, { kind: 'use', id: useId }, `uses ${name}`);
  };
}

export function spendCharge(id: string, itemId: string): Command {
  return (play) => {
    const name = nameOf(GEAR, rowIn(play, id, GEAR, itemId));
    return expend(play, id, { kind: 'charge', id: itemId }, `spends a charge of ${name}`);
  };
}

/** Passing the night is the DM's under a PIN, so a player can renew their own sheet. */
export function renewUses(id: string): Command {
  return (play) => {
    const name = rewrite(play, id, renew);
    play.record(id, { kind: 'renew' });
    play.log(`${name} renews spells and daily uses.`);
    return `Renew ${name}’s daily uses`;
  };
}

/** @param amount Below 0 to spend. */
export function changeCoins(id: string, coin: keyof Sheet['coins'], amount: number): Command {
  return (play) => {
    const held = play.member(id).sheet.coins[coin];
    refuseIf(held + amount < 0 && `The purse holds only ${held.toLocaleString('en')} ${coin}.`);
    const name = rewrite(play, id, (sheet) => ({
      ...sheet,
      coins: { ...sheet.coins, [coin]: held + amount },
    }));
    const label = `${name} ${amount < 0 ? 'spends' : 'gains'} ${Math.abs(amount).toLocaleString('en')} ${coin}`;
    play.log(`${label}.`);
    return label;
  };
}
