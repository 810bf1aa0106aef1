// Tables to measure, in the app and in the baseline.
import react from '@vitejs/plugin-react';
import { expect, type BrowserContext } from '@playwright/test';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { SAMPLE_PARTIES } from '../../src/character/samples';
import { newId } from '../../src/random';
import { startingRules } from '../../src/rules/options';
import { makePin } from '../../src/storage/pin';
import { take } from '../../src/table/commands/actions';
import { addCharacter } from '../../src/table/commands/party';
import { chooseRoller } from '../../src/table/commands/setup';
import { begin } from '../../src/table/effects/testing/moves';
import { tablePath } from '../../src/ui/state/paths';
import { App, PIN } from '../support/app';
import { putRows, storedRows } from '../support/database';
import { seedTable } from '../support/seed';
import { files, serve } from '../support/site';

const HP = 9000;
const CASTER_LEVEL = 5;
const LONGER_THAN_THE_RUN = { duration: { secondsLeft: 6000, inRounds: true } };

/**
 * The sample's full sheets, repeated up to `size`, with a PIN and `entries` hits in the log.
 * Each is wounded and has two effects, so that every round has work for everyone.
 */
export async function seedApp(context: BrowserContext, size: number, entries: number) {
  const site = await serve();
  const app = await App.install(await context.newPage(), site.url);
  await site.stop();

  const samples = SAMPLE_PARTIES.adnd;
  const party = Array.from({ length: size }, (_, index) => {
    const { basics, sheet } = samples[index % samples.length];
    const name = index < samples.length ? basics.name : `${basics.name} ${index}`;
    return { id: newId(), basics: { ...basics, name, maxHp: HP }, sheet };
  });
  const tableId = await seedTable(app.page, {
    name: 'AD&D 2e sample',
    rules: startingRules('adnd'),
    setUp: party.flatMap(({ id, basics, sheet }) => [
      addCharacter(id, basics, sheet),
      begin(id, 'Bless', CASTER_LEVEL, LONGER_THAN_THE_RUN),
      begin(id, 'Prayer', CASTER_LEVEL, LONGER_THAN_THE_RUN),
    ]),
    actions: [
      ...party.map(({ id }) => take(id, { kind: 'damage', amount: 1 })),
      chooseRoller('dm', makePin(PIN)),
    ],
  });

  // Playing so long a log would take many minutes, so its first hit is copied.
  const { heads, journal } = await storedRows(app.page);
  for (let from = heads[0].lastSeq + 1; from <= entries; from += 10_000) {
    const length = Math.min(10_000, entries - from + 1);
    await putRows(
      app.page,
      'journal',
      Array.from({ length }, (_, index) => ({ ...journal[0], seq: from + index })),
    );
  }
  await putRows(app.page, 'heads', [{ ...heads[0], lastSeq: entries }]);

  // A launch goes to the table that was open last.
  await app.open(tablePath(tableId));
  await expect(app.card('Aldith')).toBeVisible();
  await app.page.close();
  return {
    url: site.url,
    party: party.map(({ id, basics: { name } }) => ({ id, name, hp: HP, maxHp: HP })),
  };
}

export async function seedBaseline(context: BrowserContext, outDir: string, party: unknown[]) {
  const root = fileURLToPath(new URL('baseline', import.meta.url));
  const plugins = [react(), VitePWA({ injectRegister: 'inline', manifest: false })];
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins,
    build: { outDir, emptyOutDir: true },
  });
  const site = await serve(files(outDir));
  const page = await context.newPage();
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await putRows(page, 'characters', party, 'baseline');
  await page.close();
  await site.stop();
  return site.url;
}
