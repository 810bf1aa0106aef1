import { describe, expect, test } from 'vitest';
import { PRESETS } from '../rules/options';
import { DAY, HOUR, NIGHT } from '../rules/time';
import { plainEffect } from '../sheet/effects/effect';
import { GEAR, USES } from '../sheet/lists';
import { keepEffect } from '../table/commands/effects';
import { gainLevel } from '../table/commands/growth';
import { giveRemedy } from '../table/commands/healers';
import { addCharacter, editCharacter } from '../table/commands/party';
import { raise } from '../table/commands/raise';
import { addRows, spendUse } from '../table/commands/sheet';
import { bringBack, resetSlot, savePregens } from '../table/commands/slot';
import { nextRound, passTime } from '../table/commands/time';
import { spare } from '../table/commands/truth';
import { begin, end } from '../table/effects/testing/moves';
import { framesOf } from '../exchange/codes';
import { cureParcel } from '../exchange/parcel';
import { readText } from '../exchange/read';
import { Device, dmDevice, phoneWith } from './testing/devices';
import { BRANNOC, cure, D20, effects, hit, pair, refusal } from './testing/pair';

describe('hit points and effects', () => {
  test('a phone’s damage and Bless outlast the table code, and then reach the DM', () => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(hit(id, 20));
    phone.must(begin(id, 'Bless'));
    dm.must(begin('Brannoc', 'Prone'));
    phone.take(dm.code());
    expect([phone.who().hp, effects(phone)]).toEqual([10, ['Prone', 'Bless']]);
    expect(phone.news).toEqual(['20 damage', 'Then Bless']);
    meet();
    expect([both(({ hp }) => hp), effects(dm)]).toEqual([
      [10, 10],
      ['Prone', 'Bless'],
    ]);
    expect(phone.news).toEqual([]);
  });

  test('a blow and a spell that both write down count once', () => {
    const { dm, phone, id, meet, both } = pair();
    for (const [device, who] of [
      [dm, 'Brannoc'],
      [phone, id],
    ] as const) {
      device.must(hit(who, 7));
      device.must(begin(who, 'Bear’s Endurance'));
    }
    meet();
    expect(both(({ hp, effects }) => [hp, effects.length])).toEqual([
      [33, 1],
      [33, 1],
    ]);
  });

  test('the phone takes the DM’s clock and expiries, whatever rounds it has passed itself', () => {
    const { dm, phone } = pair();
    dm.must(begin('Brannoc', 'Haste', 3));
    phone.take(dm.code());
    for (const _ of [1, 2, 3]) phone.must(nextRound);
    dm.must(nextRound);
    dm.take(phone.code());
    phone.take(dm.code());
    expect(phone.view.clock).toMatchObject({ seconds: 6, round: 2 });
    expect(phone.who().effects).toMatchObject([{ name: 'Haste', duration: { secondsLeft: 12 } }]);
  });

  test('the same code again takes back a round that only the phone has passed', () => {
    const { dm, phone } = pair();
    const code = dm.code();
    phone.take(code);
    phone.must(nextRound);
    phone.take(code);
    expect(phone.view.clock).toEqual(dm.view.clock);
    expect(phone.scan(code)).toEqual(refusal(/up to date/));
  });

  test('an effect that a player has made and kept stops no code, and outlasts the DM’s rules', () => {
    const { dm, phone } = pair();
    phone.must(keepEffect(plainEffect('Lucky')));
    dm.must(keepEffect(plainEffect('Hexed')));
    phone.take(dm.code());
    phone.take(dm.code(true));
    expect(phone.view.effects.map(({ name }) => name)).toEqual(['Lucky', 'Hexed']);
  });

  test('an effect ends on both, whichever ends it', () => {
    const { dm, phone, id, meet } = pair();
    phone.must(begin(id, 'Bless'));
    dm.must(begin('Brannoc', 'Prone'));
    meet();
    dm.must(end('Brannoc', 'Bless'));
    phone.must(end(id, 'Prone'));
    meet();
    phone.must(begin(id, 'Haste'));
    dm.take(phone.code());
    phone.must(end(id, 'Haste'));
    phone.take(dm.code());
    meet();
    expect([effects(dm), effects(phone)]).toEqual([[], []]);
  });

  test.each([
    [0, 13],
    [4, 13],
    [8, 16],
  ])('four days on the phone and %i on the DM’s device heal once', (days, hp) => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(hit(id, 20));
    meet();
    phone.must(passTime(4 * DAY));
    if (days > 0) dm.must(passTime(days * DAY));
    meet();
    expect(both((who) => who.hp)).toEqual([hp, hp]);
  });

  test('a night on the phone ends fatigue on both, and leaves durations to the DM’s clock', () => {
    const { dm, phone, meet } = pair();
    for (const name of ['Fatigued', 'Bless']) dm.must(begin('Brannoc', name));
    meet();
    phone.must(passTime(NIGHT, true));
    dm.must(passTime(NIGHT));
    dm.must(begin('Brannoc', 'Bless'));
    meet();
    expect([effects(dm), effects(phone)]).toEqual([['Bless'], ['Bless']]);
  });

  test('an effect that the DM has not heard of runs down by the DM’s clock', () => {
    const { dm, phone, id, meet } = pair();
    phone.must(begin(id, 'Haste', 3));
    for (const left of [18, 12, 6]) {
      dm.must(nextRound);
      phone.take(dm.code());
      expect(phone.who().effects[0]!.duration!.secondsLeft).toBe(left);
    }
    meet();
    expect(dm.who().effects[0]!.duration!.secondsLeft).toBe(6);
  });

  test.each([
    ['theirs', 29],
    ['mine', 28],
  ])('a phone that only talks offers its present state, and the DM chooses: %s', (choice, hp) => {
    const { dm, phone, id, meet, both } = pair();
    for (let at = 0; at <= 400; at++) phone.must((at % 2 === 0 ? hit : cure)(id, 1));
    expect(phone.who().outbox!.actions).toHaveLength(300);
    expect(phone.code()).toHaveLength(1);
    dm.must(hit('Brannoc', 2));
    expect(dm.scan(phone.code())).toMatchObject({
      question: { lines: [expect.stringMatching(/present state/), 'Hit points: 28 → 29'] },
    });
    meet(choice);
    expect([...both((who) => who.hp), phone.news]).toEqual([hp, hp, []]);
  });

  test.each([
    [NIGHT, 'before', [], 0],
    [NIGHT, 'since', ['Bless'], 1],
    [HOUR, 'before', [], 1],
  ])('%i seconds that the DM passed reach the phone: %s', (seconds, choice, running, used) => {
    const { dm, phone, id } = pair();
    phone.must(addRows(id, USES, { ...USES.fresh('turn', 'Turn undead'), perDay: 3 }));
    phone.must(spendUse(id, 'turn'));
    phone.must(begin(id, 'Bless'));
    dm.must(passTime(seconds, seconds === NIGHT));
    phone.take(dm.code(), choice);
    expect([effects(phone), phone.who().sheet.uses[0]?.used]).toEqual([running, used]);
  });
});

describe('lasting figures', () => {
  const killAndRaise = (dm: Device) => {
    dm.must(hit('Brannoc', 99));
    dm.must(raise('Brannoc', { spell: 'Raise Dead', pays: true, face: 1, hpLost: 6 }));
  };

  test('Con changed to 18 and back on the phone does not outweigh a raising', () => {
    const { dm, phone, id, meet, both } = pair(PRESETS.combined);
    for (const con of [18, 16]) phone.must(editCharacter(id, 'Con', { con }));
    killAndRaise(dm);
    meet('both', 'both');
    expect(both(({ character }) => character.con)).toEqual([15, 15]);
  });

  test('a level gained on the phone and one lost to raising both count', () => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(gainLevel(id, 0, 5));
    killAndRaise(dm);
    meet('both', 'dm');
    expect(both(({ body }) => [body.level, body.maxHp])).toEqual([
      [5, 32],
      [5, 32],
    ]);
  });

  test('a change that the DM sends and undoes is undone on both', () => {
    const { dm, phone, both } = pair();
    dm.must(editCharacter('Brannoc', 'Con', { con: 12 }));
    phone.take(dm.code());
    dm.undo();
    phone.take(dm.code());
    dm.take(phone.code());
    expect(both(({ character }) => character.con)).toEqual([16, 16]);
  });

  test('an injury and a condition of the DM’s outlast the player’s sheet', () => {
    const { dm, phone, both } = pair();
    dm.must(hit('Brannoc', 99));
    dm.must(spare('Brannoc', 'Lost an eye', true));
    dm.must(begin('Brannoc', 'Prone'));
    dm.take(phone.sheet());
    phone.take(dm.code());
    const kept = [['Lost an eye'], 1];
    expect(both(({ character, effects }) => [character.injuries, effects.length])).toEqual([
      kept,
      kept,
    ]);
  });
});

test('a code from before a reset is named as the last slot’s', () => {
  const { dm, phone, id, meet } = pair();
  dm.must(savePregens);
  phone.must(hit(id, 9));
  meet();
  const old = dm.code();
  dm.must(resetSlot);
  for (const code of [phone.code(), phone.sheet()])
    expect(dm.scan(code)).toEqual(refusal(/last slot/));
  expect(phone.scan(dm.code())).toEqual(refusal(/last slot’s Brannoc/));
  phone.take(dm.sheet());
  expect(phone.who().hp).toBe(30);
  expect(phone.scan(old)).toEqual(refusal(/last slot/));
});

test('two codes that are pasted together are named', () => {
  const { dm, phone } = pair();
  expect(() => readText([...dm.code(), ...phone.code()].join('\n'))).toThrow(/2 different codes/);
});

test('a cure for a friend is one still code, taken once on their phone and the DM’s', () => {
  const { dm, phone, id, meet } = pair();
  const healer = new Device(D20, [{ name: 'Dunna', maxHp: 9, con: 9 }], 'elsewhere', 'healer');
  healer.must(addRows('Dunna', GEAR, GEAR.fresh('potion', 'Potion of cure light wounds')));
  healer.must(giveRemedy('Dunna', 'item.potion', null, 6));
  const code = framesOf(cureParcel(healer.who().handover.cures[0]!))!;
  expect(code).toHaveLength(1);
  phone.must(hit(id, 20));
  phone.take(code);
  meet();
  for (const device of [phone, dm]) {
    expect(device.scan(code)).toEqual(refusal(/taken already/));
    expect(device.who().hp).toBe(16);
  }
});

test('a cure’s code is put away once the DM has heard of it, or an hour has passed', () => {
  const dm = dmDevice(D20, [BRANNOC, { name: 'Dunna', maxHp: 9, con: 9 }]);
  const [friend, healer] = [phoneWith(dm, 'Brannoc'), phoneWith(dm, 'Dunna')];
  const { id } = healer.who();
  const potions = { ...GEAR.fresh('potion', 'Potion of cure light wounds'), quantity: 2 };
  const waiting = () => healer.who().handover.cures[0] ?? null;
  healer.must(addRows(id, GEAR, potions));
  healer.must(giveRemedy(id, 'item.potion', null, 6));
  friend.take(framesOf(cureParcel(waiting()!))!);
  dm.must(nextRound);
  healer.take(dm.code());
  expect(waiting()).not.toBeNull();
  dm.take(friend.code());
  healer.take(dm.code());
  expect(waiting()).toBeNull();

  healer.must(giveRemedy(id, 'item.potion', null, 6));
  dm.must(passTime(HOUR));
  healer.take(dm.code());
  expect(waiting()).toBeNull();
});

test('a second cure for a friend waits beside the first', () => {
  const { phone: healer, id } = pair();
  const friend = new Device(D20, [{ name: 'Dunna', maxHp: 20, con: 9 }], 'elsewhere', 'friend');
  friend.must(hit('Dunna', 15));
  for (const points of [6, 8]) healer.must(giveRemedy(id, 'item.potion', null, points));
  for (const each of healer.who().handover.cures) friend.take(framesOf(cureParcel(each))!);
  expect([friend.who().hp, healer.who().sheet.gear[0]!.quantity]).toEqual([19, 1]);
});

test.each([
  ['a cure', (id: string) => cure(id, 15), 25],
  ['four days', () => passTime(4 * DAY), 13],
])('a guest who is brought back after a reset keeps %s from the phone', (_, healing, hp) => {
  const dm = dmDevice(D20, [{ name: 'Aldith', maxHp: 9, con: 9 }]);
  dm.must(savePregens);
  const phone = new Device(D20, [BRANNOC], 'elsewhere', 'guest');
  dm.take(phone.sheet());
  const { id } = dm.who('Brannoc');
  dm.must(hit(id, 20));
  phone.take(dm.code());
  dm.must(resetSlot);
  phone.must(healing('Brannoc'));
  dm.must(bringBack(id));
  phone.take(dm.code());
  expect(phone.who().hp).toBe(hp);
  dm.take(phone.code());
  expect(dm.who('Brannoc').hp).toBe(hp);
});

test('on a phone with two of the last slot’s pregens, the one that is scanned again plays', () => {
  const { dm, phone, id } = pair();
  dm.must(addCharacter('Aldith', { name: 'Aldith', maxHp: 9, con: 9 }));
  dm.must(savePregens);
  phone.take(dm.sheet('Aldith'));
  for (const who of phone.view.party) phone.must(hit(who.id, 4));
  dm.must(resetSlot);
  phone.take(dm.sheet('Brannoc'));
  phone.must(hit(id, 7));
  dm.take(phone.code());
  dm.must(hit('Brannoc', 1));
  phone.take(dm.code());
  const party = [dm, phone].map(({ view }) => view.party.map(({ hp }) => hp));
  expect(party).toEqual([
    [22, 9],
    [22, 5],
  ]);
});

test('a new phone carries on from the old one’s file, and nothing counts twice', () => {
  const { dm, phone, id } = pair();
  phone.must(hit(id, 3));
  dm.take(phone.code());
  phone.must(hit(id, 4));
  const other = new Device(D20, [], 'elsewhere', 'other');
  other.take(phone.sheet());
  other.must(hit(other.who().id, 5));
  dm.take(other.code());
  other.take(dm.code());
  expect([dm.who().hp, other.who().hp]).toEqual([18, 18]);
});
