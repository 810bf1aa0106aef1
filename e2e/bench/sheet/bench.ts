// A sheet with 200 items and 100 spells, from each tap or key to its paint once it is stored.
import { test } from '@playwright/test';
import { App } from '../../support/app';
import sample from '../../support/first-format-sheet.json' with { type: 'json' };
import { plantSheet, tab } from '../../support/sheet';
import { serve } from '../../support/site';
import { launch, median, timeTap } from '../timing';

const many = (length: number, name: string, rest: (index: number) => object) =>
  Array.from({ length }, (_, index) => ({
    id: String(index),
    name: `${name} ${index}`,
    ...rest(index),
  }));

async function medianOf(trial: () => Promise<number>) {
  const times = [];
  for (let round = 0; round < 15; round++) times.push(await trial());
  return Math.round(median(times));
}

test('long lists', async ({ context }) => {
  const site = await serve();
  const app = await App.install(await context.newPage(), site.url);
  await site.stop();
  await app.firstCharacter(['Hoarder', 30, 12]);
  await plantSheet(app, {
    ...sample,
    gear: many(200, 'Item', () => ({ quantity: 50, weight: 0.5 })),
    spells: many(100, 'Spell', (index) => ({ level: index % 10, prepared: 50, used: 0 })),
  });
  await app.page.close();
  const { page, cdp } = await launch(context, site.url, 1);
  app.page = page;
  await app.openSheet('Hoarder');
  await tab(app, 'Notes');

  const time = (press: string, watch: string, before?: string) =>
    medianOf(() => timeTap({ page, cdp }, { before, press, watch }));
  const ms: Record<string, number> = {};
  ms['open Spells'] = await time('Spells', '[role=main] h2', 'Notes');
  ms['cast a spell'] = await time('Cast', '[role=main] li');
  ms['open Gear'] = await time('Gear', '[role=main] h2', 'Notes');
  ms['count an item'] = await time('−', '[role=main] li');
  await app.tap(/^Item 0 /);
  await app.field('Name').click();
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  ms['type a letter'] = await medianOf(() =>
    page.evaluate(async () => {
      await new Promise((idle) => setTimeout(idle, 150));
      const text = () => document.querySelector('[role=main] li')?.textContent;
      const was = text();
      const painted = window.painted(() => text() !== was);
      const start = performance.now();
      document.execCommand('insertText', false, 'x');
      return (await painted) - start;
    }),
  );
  console.table(ms);
});
