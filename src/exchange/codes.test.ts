import fc from 'fast-check';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { seededDraw } from '../table/testing/game';
import { framesOf, framesOfBytes, type Series } from './codes';
import { characterParcel, partyParcel } from './parcel';
import { readCode, readText, type Reading } from './read';
import { NOW, sampleGame } from './testing/tables';

const { view } = sampleGame();
const parcel = characterParcel(view, view.party[1]!, NOW);
const frames = framesOf(parcel)!;

function scanAll(texts: string[]) {
  const readings: Reading[] = [];
  let series: Series | null = null;
  for (const text of texts) {
    const reading = readCode(text, series);
    series = reading.kind === 'series' ? reading : null;
    readings.push(reading);
  }
  return readings;
}

test('a sample sheet takes at most 5 frames of QR version 15, and the table code 1', () => {
  for (const edition of ['adnd', '3.5'] as const) {
    const sample = sampleGame(edition).view;
    for (const who of sample.party) {
      const series = framesOf(characterParcel(sample, who, NOW))!;
      expect(series.length).toBeLessThanOrEqual(5);
      for (const frame of series)
        expect(encode(frame, { ecc: 'L' }).version).toBeLessThanOrEqual(15);
    }
    expect(framesOf(partyParcel(sample))).toHaveLength(1);
  }
});

test('a series is read in any order, with repeats, and is whole only at its last new frame', () => {
  const orders = fc.shuffledSubarray(frames, { minLength: frames.length });
  fc.assert(
    fc.property(orders, (order) => {
      const readings = scanAll([order[0]!, ...order]);
      expect(readings.pop()).toEqual({ ...parcel, byCode: true });
      expect(new Set(readings.map(({ kind }) => kind))).toEqual(new Set(['series']));
    }),
  );
});

test('a frame of another series starts afresh, and is never mixed in', () => {
  const other = framesOf(characterParcel(view, view.party[1]!, NOW + 1))!;
  expect(scanAll([...frames.slice(1), ...other]).at(-1)).toMatchObject({ madeAt: NOW + 1 });
});

test('a pasted code survives a message around it and broken lines', () => {
  const wrapped = frames.join('\n').replace(/(.{70})/g, '$1\r\n');
  expect(readText(`Here is Brannoc:\n${wrapped}\nSee you!`)).toMatchObject({ who: parcel.who });
});

test.each([
  ['https://example.org/', 'That code is not from Not Quite Dead.'],
  [frames[0]!.slice(0, 200), 'This code is cut short.'],
  [frames[0]!.replace('NQD2', 'NQD3'), 'This code is from a newer version of the app.'],
  ['NQD1:00000000:1/101:AAAA;', 'A code has at most 100 parts.'],
  ['NQD1:00000000:3/2:AAAA;', 'This code is damaged.'],
  [frames.join('').replace(/.\.$/, '/.'), 'This code is damaged.'],
  [framesOfBytes(new TextEncoder().encode('[3,7]')).join(''), 'This code is damaged.'],
  [framesOfBytes(new TextEncoder().encode('[3,[1,1,5]]')).join(''), 'This is damaged at from'],
  [framesOfBytes(new TextEncoder().encode('[9,0]')).join(''), 'from a newer version'],
  [framesOfBytes(new Uint8Array(20e6)).join(''), 'unpacks to more than the limit of 1 MB.'],
  [framesOfBytes(new TextEncoder().encode('{"a":1}')).join(''), 'not a file from Not Quite Dead'],
])('a bad code is refused with its cause (%#)', (text, cause) => {
  expect(() => readCode(text, null)).toThrow(cause);
});

test('a sheet too large for a code is not offered as one', () => {
  const draw = seededDraw(1);
  const noise = (length: number) =>
    Array.from({ length }, () => String.fromCharCode(0x4e00 + draw(20_000))).join('');
  const sheet = { ...parcel.who.sheet, notes: noise(20_000) };
  expect(framesOf({ ...parcel, who: { ...parcel.who, sheet } })).toBeNull();
});
