// Characters built from names, against figures worked out by hand. SHEET_CASES names another file.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../editions/editions';
import { checkAdnd } from './testing/adndCases';
import { checkD20 } from './testing/d20Cases';
import { checkSpell } from './testing/spellCases';

const own = ['adnd/cases', 'd20/cases', 'spellCases'].map(
  (name) => new URL(`../editions/${name}.json`, import.meta.url),
);
const CHECKS = { adnd: checkAdnd, d20: checkD20 };

describe.each(process.env.SHEET_CASES ? [process.env.SHEET_CASES] : own)('%s', (file) => {
  const cases = JSON.parse(new TextDecoder().decode(readFileSync(file)));

  const named = cases.map((each) => ({
    name: `${each.spell} of a ${each.edition} ${each.class} ${each.level}`,
    ...each,
  }));

  it.each(named)('$name', async (given) => {
    expect(Object.keys(EDITIONS)).toContain(given.edition);
    await (given.spell ? checkSpell : CHECKS[EDITIONS[given.edition].family])(given);
  });
});
