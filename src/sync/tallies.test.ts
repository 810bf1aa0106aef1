// Spells, potions, coins and experience, between two devices.
import { expect, test } from 'vitest';
import { NIGHT } from '../rules/time';
import { GEAR } from '../sheet/lists';
import { giveRemedy } from '../table/commands/healers';
import { addCharacter, editCharacter } from '../table/commands/party';
import { gainCoins, spendCoins } from '../table/commands/gear';
import { addRows, castSpell, editRow, editSheet, renewUses } from '../table/commands/sheet';
import { passTime } from '../table/commands/time';
import type { CharacterView } from '../table/view/view';
import { experience, hit, pair } from './testing/pair';

const counts = ({ sheet, character }: CharacterView) => ({
  potions: sheet.gear[0]!.quantity,
  cast: sheet.spells[0]!.used,
  gp: sheet.coins.gp,
  experience: character.classes[0]!.experience,
});
const oneFewer = (id: string) =>
  editRow(id, GEAR, 'potion', (row) => ({ ...row, quantity: row.quantity - 1 }));

test.each(['phone', 'dm', 'both'])(
  'a spell cast again after a night on the %s is spent, whatever sheets are swapped',
  (rests) => {
    const { dm, phone, id, both } = pair();
    const swap = () => [dm.take(phone.sheet()), phone.take(dm.sheet())];
    phone.must(castSpell(id, 'cure'));
    swap();
    if (rests !== 'phone') dm.must(passTime(NIGHT, true));
    if (rests === 'dm') phone.take(dm.code());
    else phone.must(passTime(NIGHT, true));
    phone.must(castSpell(id, 'cure'));
    swap();
    expect(both((who) => counts(who).cast)).toEqual([1, 1]);
  },
);

test('one of the same potion on each device is two, and so are coins spent', () => {
  const { dm, phone, meet, both } = pair();
  for (const device of [dm, phone]) {
    device.must(oneFewer(device.who().id));
    device.must(spendCoins(device.who().id, [['gp', 10]]));
  }
  meet();
  expect(both(counts)).toMatchObject([
    { potions: 1, gp: 30 },
    { potions: 1, gp: 30 },
  ]);
});

test('one cure on each device, for different patients, is two', () => {
  const { dm, phone, id, meet, both } = pair();
  dm.must(addCharacter('Aldith', { name: 'Aldith', maxHp: 20, con: 10 }));
  dm.must(hit('Aldith', 9));
  phone.must(hit(id, 9));
  dm.must(giveRemedy('Brannoc', 'spell.cure', 'Aldith', 7));
  phone.must(giveRemedy(id, 'spell.cure', id, 7));
  meet();
  expect(both((who) => counts(who).cast)).toEqual([2, 2]);
});

test('an award that both write down counts once, even before the DM has scanned', () => {
  const { dm, phone, meet, both } = pair();
  for (const device of [dm, phone]) device.must(experience(device.who().id, 500));
  phone.take(dm.code());
  expect(counts(phone.who()).experience).toBe(500);
  meet();
  expect(both((who) => counts(who).experience)).toEqual([500, 500]);
});

test('Catch up alone brings experience, coins, and what the DM spent, and then the DM’s undo', () => {
  const { dm, phone, id } = pair();
  phone.must(spendCoins(id, [['gp', 5]]));
  dm.must(castSpell('Brannoc', 'cure'));
  dm.must(oneFewer('Brannoc'));
  dm.must(gainCoins('Brannoc', [['gp', 100]]));
  dm.must(experience('Brannoc', 1250));
  phone.take(dm.code());
  expect(counts(phone.who())).toEqual({ potions: 2, cast: 1, gp: 145, experience: 1250 });
  dm.undo();
  phone.take(dm.code());
  expect(counts(phone.who())).toEqual({ potions: 2, cast: 1, gp: 145, experience: 0 });
});

test('a night renews what the DM knew of, and the player says if the rest came before it', () => {
  const { dm, phone, id, meet, both } = pair();
  phone.must(castSpell(id, 'cure'));
  meet();
  dm.must(passTime(NIGHT, true));
  phone.take(dm.code());
  expect(counts(phone.who()).cast).toBe(0);

  phone.must(castSpell(id, 'cure'));
  dm.must(passTime(NIGHT, true));
  phone.take(dm.code(), 'before');
  meet();
  expect(both((who) => counts(who).cast)).toEqual([0, 0]);
});

test('a night on both devices does not renew what the DM spent after it', () => {
  const { dm, phone, id, meet, both } = pair();
  phone.must(castSpell(id, 'cure'));
  phone.must(renewUses(id));
  dm.must(passTime(NIGHT, true));
  dm.must(giveRemedy('Brannoc', 'spell.cure', 'Brannoc', 7));
  meet();
  expect(both((who) => counts(who).cast)).toEqual([1, 1]);
});

test('a potion that only the phone has is spent once, whenever its sheet comes', () => {
  const { dm, phone, id, meet } = pair();
  phone.must(addRows(id, GEAR, { ...GEAR.fresh('oil', 'Oil'), quantity: 5 }));
  const burn = editRow(id, GEAR, 'oil', (row) => ({ ...row, quantity: row.quantity - 1 }));
  phone.must(burn);
  meet();
  phone.must(burn);
  dm.take(phone.sheet());
  expect(dm.who().sheet.gear[1]).toMatchObject({ name: 'Oil', quantity: 3 });
  phone.undo();
  meet();
  expect([dm, phone].map((device) => device.who().sheet.gear[1]!.quantity)).toEqual([4, 4]);
});

test('a use or a slot that gets its row when first spent travels both ways', () => {
  const { dm, phone, id, meet, both } = pair();
  const rage = { id: 'Rage', name: 'Rage', perDay: 0, used: 1 };
  const slot = { level: 2, perDay: 0, used: 1 };
  phone.must(editSheet(id, 'uses', (sheet) => ({ ...sheet, uses: [rage] })));
  dm.must(editSheet('Brannoc', 'slots', (sheet) => ({ ...sheet, slots: [slot] })));
  meet();
  expect(both(({ sheet }) => [sheet.uses, sheet.slots])).toEqual([
    [[rage], [slot]],
    [[rage], [slot]],
  ]);
});

test('a class keeps its experience when it is renamed, and when it is deleted and brought back', () => {
  const { dm, phone, id, meet, both } = pair();
  dm.must(experience('Brannoc', 900));
  meet();
  phone.must(
    editCharacter(id, 'class', ({ classes }) => ({ classes: [{ ...classes[0]!, name: 'Druid' }] })),
  );
  phone.must(editCharacter(id, 'class', { classes: [] }));
  dm.take(phone.code());
  phone.undo();
  meet();
  const druid = [{ name: 'Druid', level: 5, experience: 900 }];
  expect(both(({ character }) => character.classes)).toEqual([druid, druid]);
});
