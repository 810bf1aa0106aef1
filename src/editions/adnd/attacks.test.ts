import { expect, test } from 'vitest';
import { carrying, pasted, person, SECOND, under } from '../../character/testing/picking';
import { withOption } from '../../sheet/combatOptions';
import { rollCheck } from '../../sheet/rolls';
import type { Stats } from '../../sheet/sheet';
import { adndAttacks } from './attacks';
import { adndCombatOptions } from './combatOptions';
import { weaponPicks } from './picks';
import { WEAPONS } from './proficiencies';

const using = (who: Stats, option: string) => ({ ...who, sheet: withOption(who.sheet, option, 1) });
const options = (who: Stats) => adndCombatOptions(who).map(({ name }) => name);
const lines = (who: Stats) =>
  adndAttacks(who).map(
    ({ toHit, damages, aRound }) => `${toHit.text} ${damages[0]!.text} ${aRound}`,
  );

function specialist(level: number, weapon: string) {
  const who = carrying(person('adnd', { Fighter: level }, { str: 17, dex: 16 }), weapon);
  return { ...who, sheet: pasted(who, WEAPONS, weaponPicks(who, SECOND), `${weapon} specialist`) };
}

test('a backstab multiplies the weapon’s damage and not its bonuses, and only in melee', () => {
  const thief = carrying(person('adnd1', { Thief: 5 }, { str: 16 }), 'Short sword +1, Sling');
  const [sword, sling] = adndAttacks(using(thief, 'Backstab'));
  expect(sword!.toHit).toMatchObject({ value: 5, effects: [['Backstab', 4, true]] });
  expect(sword!.damages.map(({ check }) => rollCheck(check, (sides) => sides).total)).toEqual([
    20, 26,
  ]);
  expect([sling!.toHit.value, sling!.damages[0]!.text]).toEqual([0, '1d4+1']);
});

test('only a thief can backstab, even if the option was left on', () => {
  const fighter = carrying(person('adnd', { Fighter: 5 }), 'Long sword');
  expect(options(fighter)).toEqual([]);
  expect(lines(using(fighter, 'Backstab'))).toEqual(['+0 1d8 1']);
});

test('a specialist’s bow gains 2 at point-blank range alone', () => {
  const archer = specialist(1, 'Long bow');
  expect(archer.sheet.adnd.weapons).toMatchObject([{ name: 'Long bow', slots: 3 }]);
  expect(options(archer)).toEqual(['Point blank']);
  expect(adndAttacks(archer)[0]!.toHit).toMatchObject({
    value: 1,
    notes: ['+2 within 30 ft (specialization)'],
  });
  expect(adndAttacks(using(archer, 'Point blank'))[0]!.toHit).toMatchObject({
    value: 3,
    notes: [],
  });
});

test('a thrown dagger takes Dex and a rate of fire, and leaves a specialist’s melee bonuses', () => {
  const who = specialist(7, 'Dagger');
  expect([...lines(who), ...lines(using(who, 'Throw'))]).toEqual(['+2 1d4+3 2', '+2 1d4+1 4']);
});

test('Haste doubles the attacks, and Slow halves them', () => {
  const who = specialist(1, 'Long sword');
  const rates = [who, under(who, 'Haste'), under(who, 'Slow')].map(
    (each) => adndAttacks(each)[0]!.aRound,
  );
  expect(rates).toEqual(['3/2', '3', '3/4']);
});

test('a bow that is made for Strength takes as much as it is made for', () => {
  expect(lines(carrying(person('adnd', { Fighter: 1 }, { str: 18 }), 'Long bow (Str +1)'))).toEqual(
    ['+1 1d6+1 2'],
  );
});
