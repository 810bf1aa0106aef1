import { describe, expect, test } from 'vitest';
import { PRESETS } from '../rules/options';
import { DAY } from '../rules/time';
import { take } from '../table/commands/actions';
import { enterDmReport } from '../table/commands/report';
import { nextRound, passTime } from '../table/commands/time';
import { downBy } from '../table/commands/truth';
import { begin, end } from '../table/effects/testing/moves';
import { Device, phoneWith } from './testing/devices';
import { BRANNOC, countDice, cure, D20, effects, hit, pair, refusal } from './testing/pair';

describe('drops', () => {
  test('a second drop is a new one, and the old state does not come back', () => {
    const { dm, phone, id, meet } = pair(PRESETS.combined);
    phone.must(hit(id, 34));
    meet();
    expect(phone.who().visibleState).toBe('fair');
    phone.must(cure(id, 10));
    phone.must(hit(id, 9));
    dm.must(nextRound);
    phone.take(dm.code());
    expect(phone.who()).toMatchObject({ visibleState: 'down', downBy: 3 });
    const dice = countDice(dm, 100);
    meet();
    expect(dice.count).toBeGreaterThan(0);
    expect([dm.vitals('Brannoc').hp, phone.news]).toEqual([-3, []]);
    expect(dm.vitals('Brannoc').state.kind).toBe('critical');
  });

  test('every blow, cure and first aid waits in order, and counts once however often it is shown', () => {
    const { dm, phone, id } = pair();
    phone.must(hit(id, 34));
    const early = phone.code();
    dm.take(early);
    phone.must(take(id, { kind: 'firstAid', success: false }));
    phone.must(hit(id, 20));
    expect(phone.news).toEqual([
      'Down by 4, Con 16',
      expect.stringMatching(/^Then First aid/),
      'Then 20 damage',
    ]);
    expect(phone.code()).toHaveLength(1);
    expect(dm.vitals('Brannoc').state.kind).toBe('dying');
    dm.take(phone.code());
    expect(dm.vitals('Brannoc').state.kind).toBe('dead');
    for (const code of [early, phone.code()]) expect(dm.scan(code)).toEqual(refusal(/already/));
    phone.take(dm.code());
    expect(phone.who()).toMatchObject({ visibleState: 'unconscious', announced: null });
    expect(phone.news).toEqual([]);
  });

  test('a drop that the DM entered by voice, and cured, counts once', () => {
    const { dm, phone, id, meet, both } = pair(PRESETS.combined);
    phone.must(hit(id, 33));
    dm.must(downBy('Brannoc', 3));
    dm.must(cure('Brannoc', 9));
    const dice = countDice(dm, 100);
    meet();
    expect([dice.count, ...both(({ hp }) => hp)]).toEqual([0, 6, 6]);
  });

  test('a later blow that both enter counts once', () => {
    const { dm, phone, id, meet } = pair(PRESETS.book35);
    phone.must(hit(id, 32));
    meet();
    for (const amount of [3, 1]) phone.must(hit(id, amount));
    dm.must(hit('Brannoc', 3));
    meet();
    expect(dm.vitals('Brannoc').hp).toBe(-6);
  });

  test('after a drop that went by voice alone, the next one by code is new', () => {
    const { dm, phone, id } = pair(PRESETS.book35);
    phone.must(hit(id, 33));
    dm.must(downBy('Brannoc', 3));
    dm.must(cure('Brannoc', 9));
    phone.must(enterDmReport(id, { state: 'up', hp: 6, staggered: false }));
    phone.must(hit(id, 9));
    dm.take(phone.code());
    expect(dm.vitals('Brannoc')).toMatchObject({ hp: -3, state: { kind: 'dying' } });
  });

  test('a drop that the DM entered by voice is not played again on the phone', () => {
    const { dm, phone, id } = pair(PRESETS.combined);
    phone.must(hit(id, 4));
    phone.must(hit(id, 29));
    dm.must(downBy('Brannoc', 3));
    phone.take(dm.code());
    expect([phone.who().visibleState, phone.who().hp, phone.news]).toEqual(['fair', -3, []]);
  });

  test('a rage before a drop that went by voice wakes nobody when its code comes', () => {
    const { dm, phone, id, meet } = pair();
    phone.must(begin(id, 'Barbarian rage'));
    phone.must(hit(id, 44));
    dm.must(downBy('Brannoc', 4));
    phone.must(enterDmReport(id, { state: 'unconscious', hp: 0, stabilized: false }));
    expect(phone.news).toEqual(['Barbarian rage']);
    meet();
    expect([dm.vitals('Brannoc').state.kind, effects(dm)]).toEqual(['dying', ['Barbarian rage']]);
  });

  test.each([
    ['both', 0],
    ['theirs', 6],
    ['mine', 30],
  ])('the DM is asked about a word that was never entered here: %s', (choice, hp) => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(hit(id, 34));
    phone.must(enterDmReport(id, { state: 'up', hp: 6, staggered: false }));
    phone.take(dm.code());
    expect(phone.who().hp).toBe(6);
    meet(choice);
    expect(both((who) => who.hp)).toEqual([hp, hp]);
  });

  test('a drop that was mistyped, scanned and typed again is asked about', () => {
    const { dm, phone, id, meet } = pair(PRESETS.book35);
    phone.must(hit(id, 74));
    dm.take(phone.code());
    phone.undo();
    phone.must(hit(id, 34));
    meet('back');
    expect(dm.vitals('Brannoc')).toMatchObject({ hp: -4, state: { kind: 'dying' } });
  });

  test('a cure on the DM’s device that the phone missed is not lost to its drop', () => {
    const { dm, phone, id, meet, both } = pair();
    phone.must(hit(id, 20));
    meet();
    dm.must(cure('Brannoc', 8));
    phone.must(hit(id, 13));
    meet();
    expect(both(({ hp }) => hp)).toEqual([5, 5]);
  });

  test('a rage that ends on the phone drops them once', () => {
    const { dm, phone, id, meet } = pair(PRESETS.book35);
    phone.must(begin(id, 'Barbarian rage'));
    phone.must(hit(id, 35));
    meet();
    phone.must(end(id));
    meet();
    expect([dm.vitals('Brannoc').hp, effects(dm), effects(phone)]).toEqual([
      -5,
      ['Fatigued by rage'],
      ['Fatigued by rage'],
    ]);
  });

  test('when the DM undoes a scan, the phone has its news again', () => {
    const { dm, phone, id, meet } = pair();
    phone.must(begin(id, 'Bless'));
    phone.must(hit(id, 34));
    meet();
    dm.undo();
    phone.take(dm.code());
    expect(phone.news).toEqual(['Bless', 'Then down by 4, Con 16']);
    meet();
    expect([dm.vitals('Brannoc').state.kind, effects(dm)]).toEqual(['dying', ['Bless']]);
  });

  test('a phone whose clock was a year ahead is heard like any other', () => {
    const { dm, phone, id, meet } = pair();
    phone.must(passTime(365 * DAY));
    meet();
    phone.must(hit(id, 34));
    meet();
    expect(dm.vitals('Brannoc').state.kind).toBe('dying');
  });

  test('a DM who has not chosen who rolls is asked, and stays behind the screen', () => {
    const dm = new Device(D20, [BRANNOC], null, 'dm');
    const phone = phoneWith(dm, 'Brannoc');
    phone.must(hit(phone.who().id, 34));
    expect(dm.scan(phone.code())).toMatchObject({ question: { kind: 'roller', stay: true } });
  });
});
