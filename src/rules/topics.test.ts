import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Topic } from './dying/rule';
import { PRESETS } from './options';
import { cardTopicsOf, topicsOf } from './topics';

const MANUAL = new URL('../../docs/rules.md', import.meta.url);
const DRAWN = /(?<=<!-- From src\/rules\/topics\.ts.*-->\n\n)[^]*(?=\n\n<!-- End -->)/;

function markdown({ title, rules, rulings }: Topic) {
  const parts = [`## ${title}`, rules.join(' '), `**Rulings.** ${rulings.join(' ')}`];
  return parts.filter(Boolean).join('\n\n');
}

test('the manual has the rules page of every preset, word for word', async () => {
  const { kerrick, clark, book35, bookAdnd, combined } = PRESETS;
  const all = [kerrick, clark, book35, bookAdnd, combined].map((each) =>
    topicsOf(each).map(markdown),
  );
  // Each dying rule's own topics, and then those that they share.
  const topics = new Set([
    ...all.flatMap((each) => each.slice(0, 2)),
    ...all.flatMap((each) => each.slice(2, -2)),
    ...all.flatMap((each) => each.slice(-2, -1)),
    ...all.flat(),
  ]);
  const manual = readFileSync(MANUAL, 'utf8');
  expect(manual).toMatch(DRAWN);
  await expect(manual.replace(DRAWN, [...topics].join('\n\n'))).toMatchFileSnapshot(
    MANUAL.pathname,
  );
});

test.each(Object.values(PRESETS))('under $preset the card is part of the rules page', (rules) => {
  const sentences = (topics: Topic[]) => topics.flatMap((each) => [...each.rules, ...each.rulings]);
  const card = sentences(cardTopicsOf(rules));
  expect(sentences(topicsOf(rules))).toEqual(expect.arrayContaining(card));
  for (const subject of [
    /maximum.*can drop or kill/,
    /massive damage/,
    /Damage each round/,
    /Ending a fight/,
  ])
    expect(card).toContainEqual(expect.stringMatching(subject));
});

test('the page follows a table’s own choice about massive damage', () => {
  const text = (massiveDamage) => JSON.stringify(topicsOf({ ...PRESETS.kerrick, massiveDamage }));
  expect(text(true)).toContain('The app reminds the DM');
  expect(text(false)).not.toContain('The app reminds the DM');
});
