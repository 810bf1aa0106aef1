import { expect, test } from 'vitest';
import { CATALOG } from '../editions/d20/catalog';
import { gainLevel } from '../table/commands/growth';
import { editSheet } from '../table/commands/sheet';
import type { CharacterView } from '../table/view/view';
import { D20, hit, pair } from './testing/pair';

const chosen = {
  'ability point': new Map([['Constitution', 1]]),
  'skill point': new Map([['Heal', 2]]),
  feat: new Map([['Toughness', 1]]),
};
const CLERIC = { con: 15, classes: [{ name: 'Cleric', level: 11, experience: 66_000 }] };

const figures = ({ body, hp, sheet }: CharacterView) => ({
  level: body.level,
  con: body.con,
  hp: [hp, body.maxHp],
  rows: [...sheet.d20.skills, ...sheet.d20.features].map(({ name }) => name),
  notes: sheet.notes,
});

/** 30, then 4 and 2 for the die and the old Con, 12 for the new Con, and 3 for Toughness. */
const RISEN = { level: 12, con: 16, hp: [44, 51], rows: ['Heal', 'Toughness'], notes: 'Owes 5 gp' };

test.each([
  ['phone', false],
  ['phone', true],
  ['dm', false],
  ['dm', true],
] as const)(
  'a level and its choices, gained on the %s, meet a wound and an edit from the other device (short codes first: %s)',
  (where, shortFirst) => {
    const { dm, phone, id, meet, both } = pair(D20, CLERIC);
    const [here, own, there, other] =
      where === 'phone' ? [phone, id, dm, 'Brannoc'] : [dm, 'Brannoc', phone, id];
    here.must(gainLevel(own, 0, 4, false, { chosen, catalog: CATALOG }));
    there.must(hit(other, 7));
    there.must(editSheet(other, 'notes', (sheet) => ({ ...sheet, notes: RISEN.notes })));
    if (shortFirst) meet();
    // Skills and feats are rows of the sheet, so they go only with the whole of it.
    dm.take(phone.sheet());
    phone.take(dm.sheet());
    expect(both(figures)).toEqual([RISEN, RISEN]);
  },
);
