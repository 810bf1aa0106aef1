import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { item } from '../editions/sampleRows';
import { MAX_GEAR } from './limits';
import { CharacterSchema, SheetSchema } from './schema';
import { EMPTY_SHEET } from './sheet';
import { anyCharacter, anySheet } from './testing/arbitraries';

const throughJson = (data: unknown) => JSON.parse(JSON.stringify(data));
const gear = (length: number) => Array.from({ length }, (_, at) => item(`Item ${at}`, 1));

test('any character and sheet come back whole from JSON', () => {
  fc.assert(
    fc.property(anyCharacter, anySheet, (character, sheet) => {
      expect(v.parse(CharacterSchema, throughJson(character))).toEqual(character);
      expect(v.parse(SheetSchema, throughJson(sheet))).toEqual(sheet);
    }),
  );
});

test('an empty sheet and a full pack are valid', () => {
  expect(v.is(SheetSchema, EMPTY_SHEET)).toBe(true);
  expect(v.is(SheetSchema, { ...EMPTY_SHEET, gear: gear(MAX_GEAR) })).toBe(true);
});

test.each([
  ['too much gear', { gear: gear(MAX_GEAR + 1) }],
  ['one id twice', { gear: [...gear(1), ...gear(1)] }],
  ['half an item', { gear: [item('Rope', 1, 0.5)] }],
  ['a negative weight', { gear: [item('Rope', -1)] }],
  ['an item that is nowhere', { gear: [{ ...item('Rope', 1), place: 'lost' }] }],
  ['an override in words', { overrides: { 'd20.ac': 'high' } }],
])('a sheet with %s is refused', (_, fault) => {
  expect(v.is(SheetSchema, { ...EMPTY_SHEET, ...fault })).toBe(false);
});
