import { expect, test } from 'vitest';
import { item, spell } from '../editions/sampleRows';
import { sheetRulesOf } from '../editions/sheetRules';
import { coinValue } from './coins';
import { spellLevels, withSlots } from './spells';
import { person, sheetWith, stats } from './testing/people';

const coins = { pp: 2, gp: 10, ep: 1, sp: 1, cp: 1 };

test('gear and coins weigh what they add up to, fractions included', () => {
  const sheet = sheetWith({ gear: [item('Arrows', 0.1, 3), item('Rope', 10)], coins });
  const who = stats(person(), sheet, 'adnd');
  expect(sheetRulesOf(who).load(who).weight.working).toBe(
    'gear 10.3 + coins (50 to the pound) 0.3 = 10.6',
  );
});

test('platinum is worth twice as much in 3.5', () => {
  expect(coinValue(stats(person(), sheetWith({ coins }), 'adnd')).value).toBe(20.61);
  expect(coinValue(stats(person(), sheetWith({ coins }), '3.5')).value).toBe(30.61);
});

test('spells and slots are gathered by level', () => {
  const spells = [spell(2, 'Aid'), { ...spell(1, 'Bless', 3), used: 2 }, spell(1, 'Light')];
  expect(
    spellLevels(
      stats(person(), withSlots(sheetWith({ spells }), { level: 0, perDay: 4, used: 1 }), '3.5'),
    ),
  ).toMatchObject([
    { level: 0, prepared: 0, slots: { perDay: 4 } },
    { level: 1, prepared: 4, used: 2 },
    { level: 2, prepared: 1, used: 0 },
  ]);
});
