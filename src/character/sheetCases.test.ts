// Characters built from names, against figures worked out by hand. SHEET_CASES names another file.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../editions/editions';
import { checkAdnd } from './testing/adndCases';
import { checkD20 } from './testing/d20Cases';

const own = ['d20'].map((name) => new URL(`../editions/${name}/cases.json`, import.meta.url));
const CHECKS = { adnd: checkAdnd, d20: checkD20 };

describe.each(process.env.SHEET_CASES ? [process.env.SHEET_CASES] : own)('%s', (file) => {
  const cases = JSON.parse(new TextDecoder().decode(readFileSync(file)));

  it.each(cases)('$name', async (given) => {
    expect(Object.keys(EDITIONS)).toContain(given.edition);
    await CHECKS[EDITIONS[given.edition].family](given);
  });
});
