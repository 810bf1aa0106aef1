import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { person } from '../character/testing/people';
import { PRESETS } from '../rules/options';
import { DAY, HOUR, NIGHT } from '../rules/time';
import { plainEffect } from '../sheet/effects/effect';
import { GEAR, USES } from '../sheet/lists';
import { keepEffect } from '../table/commands/effects';
import { gainLevel } from '../table/commands/growth';
import { giveRemedy } from '../table/commands/healers';
import { editCharacter } from '../table/commands/party';
import { raise } from '../table/commands/raise';
import { addRows, spendUse } from '../table/commands/sheet';
import { resetSlot, savePregens } from '../table/commands/slot';
import { nextRound, passTime } from '../table/commands/time';
import { spare, tellTheTable } from '../table/commands/truth';
import { begin, end } from '../table/effects/testing/moves';
import { newsOf } from '../table/handover/news';
import { framesOf } from './codes';
import { cureParcel, partyParcel } from './parcel';
import { readText } from './read';
import { Device, dmDevice, phoneWith } from './testing/devices';
import { BRANNOC, D20, effects, hit, pair, refusal } from './testing/pair';

describe('hit points and effects', () => {
  test('a phone’s damage and Bless outlast the table code, and then reach the DM', () => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(hit(id, 20));
    phone.must(begin(id, 'Bless'));
    dm.must(begin('Brannoc', 'Prone'));
    phone.take(dm.code());
    expect([phone.who().hp, effects(phone)]).toEqual([10, ['Bless', 'Prone']]);
    expect(newsOf(phone.who(), phone.view)).toEqual(['10 of 30 hit points', 'New: Bless']);
    meet();
    expect([both(({ hp }) => hp), effects(dm)]).toEqual([
      [10, 10],
      ['Prone', 'Bless'],
    ]);
    expect(newsOf(phone.who(), phone.view)).toEqual([]);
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

  test.each([
    ['mine', 23],
    ['theirs', 25],
    ['both', 18],
  ])('different blows are asked about: %s', (choice, hp) => {
    const { dm, phone, id, meet, both } = pair();
    dm.must(hit('Brannoc', 7));
    phone.must(hit(id, 5));
    expect(dm.scan(phone.code()).kind).toBe('question');
    meet(choice);
    expect(both((who) => who.hp)).toEqual([hp, hp]);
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

  test('a wound that the DM never heard of can heal by the DM’s days', () => {
    const { dm, phone, id } = pair();
    phone.must(hit(id, 20));
    dm.must(passTime(4 * DAY));
    phone.take(dm.code(), 'before');
    expect(phone.who().hp).toBe(13);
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
    meet();
    expect(both(({ character }) => character.con)).toEqual([15, 15]);
  });

  test('a level gained on the phone and one lost to raising both count', () => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(gainLevel(id, 0, 5));
    killAndRaise(dm);
    meet('both');
    expect(both(({ body }) => [body.level, body.maxHp])).toEqual([
      [5, 32],
      [5, 32],
    ]);
  });

  test('a change that the DM sends and undoes is undone on both', () => {
    const { dm, phone, meet, both } = pair();
    dm.must(editCharacter('Brannoc', 'Con', { con: 12 }));
    phone.take(dm.code());
    dm.undo();
    phone.take(dm.code());
    meet();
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
  const code = framesOf(cureParcel(healer.who().handover.cure!))!;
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
  const waiting = () => healer.who().handover.cure;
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

test('six characters with their effects, each with a phone, make one still frame', () => {
  const names = ['Aldith', 'Brannoc', 'Corvin', 'Dunna', 'Elric', 'Fenna'];
  const classes = ['Fighter 7', 'Cleric 7', 'Rogue 6', 'Wizard 7', 'Barbarian 7', 'Druid 6'];
  const own = [
    'Bull’s Strength',
    'Shield of Faith',
    'Invisible',
    'Mage Armor',
    'Barbarian rage',
    'Barkskin',
  ];
  const dm = dmDevice(
    D20,
    names.map((name, index) => ({
      name,
      maxHp: 31 + 7 * index,
      con: 10 + index,
      classes: person(classes[index]).classes,
    })),
  );
  dm.draw = () => 11;
  names.forEach((name, index) => {
    const phone = phoneWith(dm, name);
    phone.must(begin(phone.who().id, own[index]!, 7));
    phone.must(hit(phone.who().id, index < 2 ? 42 : 9 + index));
    dm.take(phone.code());
    for (const spell of ['Bless', 'Haste']) dm.must(begin(name, spell, 7));
  });
  for (const _ of [1, 2]) dm.must(nextRound);
  dm.must(tellTheTable('Aldith'));

  expect(dm.code()).toHaveLength(1);
  expect(readText(dm.code()[0]!)).toEqual({
    ...partyParcel(dm.view),
    number: expect.any(Number),
    byCode: true,
  });
});

test('codes of format 1 are taken, and ask where the two devices differ', () => {
  const fixture = (name: string) => [
    readFileSync(new URL(`fixtures/format-1/${name}`, import.meta.url), 'utf8'),
  ];
  const phone = new Device(PRESETS.combined, [], 'elsewhere', 'phone');
  phone.take(fixture('character-code.txt'));
  const { id, hp } = phone.who();
  phone.must(hit(id, 1));
  expect(phone.scan(fixture('party-code.txt')).kind).toBe('question');
  phone.take(fixture('party-code.txt'), 'theirs');
  expect(phone.who().hp).toBe(hp);
});
