import { expect, test } from 'vitest';
import { rollSwing, swingLine, type Swing } from './attackRolls';

const damage = (dice: string) => ({ kind: 'damage', label: 'Axe', dice, bonus: 4 }) as const;
const AXE: Swing = {
  toHit: { kind: 'd20', label: 'Axe attack', bonus: 11, naturals: true },
  damages: [damage('1d8')],
  critical: { from: 19, times: 3 },
  extraDice: [],
};

/** Every face must be used. */
function rolled(swing: Swing, ...faces: number[]) {
  const result = rollSwing(swing, () => faces.shift() ?? expect.fail('It asked for another die'));
  expect(faces).toEqual([]);
  return result;
}

test('an attack is rolled with its damage', () => {
  expect(swingLine(rolled(AXE, 18, 5))).toBe(
    'Axe attack: d20 (18) + 11 = 29. Damage 9: 1d8 (5) + 4 = 9',
  );
});

test('a natural 1 rolls no damage', () => {
  expect(rolled(AXE, 1)).toMatchObject({ toHit: { success: false }, damages: [] });
});

test('a critical multiplies the weapon’s dice and bonus, and not the extra dice', () => {
  const swing = { ...AXE, extraDice: ['+1d6 fire', '2d6 sneak attack'] };
  expect(rolled(swing, 19, 12, 5, 6, 1, 2, 3, 8)).toMatchObject({
    confirmation: { total: 23 },
    damages: [{ usual: { total: 9 + 6 + 3 }, critical: { total: 18 + 7 + 12 } }],
  });
});

test('a natural 1 to confirm is no critical', () => {
  expect(rolled(AXE, 20, 1, 5).damages).toMatchObject([{ usual: { total: 9 }, critical: null }]);
});

test('an extra that is not dice is told, and adds nothing', () => {
  expect(rolled({ ...AXE, extraDice: ['poison'] }, 10, 5).damages[0]!.usual).toEqual({
    total: 9,
    working: '1d8 (5) + 4 = 9, and poison',
  });
});

test('in AD&D a 20 is no threat, and the damage against large foes is named', () => {
  const toHit = { kind: 'thac0', label: 'Axe attack', bonus: 0, thac0: 15 } as const;
  const swing = { ...AXE, toHit, critical: null, damages: [damage('1d8'), damage('1d12')] };
  expect(swingLine(rolled(swing, 20, 2, 12))).toBe(
    'Axe attack: d20 (20) with THAC0 15: natural 20, hits. Damage 6: 1d8 (2) + 4 = 6. Against large foes 16: 1d12 (12) + 4 = 16',
  );
});
