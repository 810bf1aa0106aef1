import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

export const SCRIPT_BUDGET = 150_000;

/**
 * The gzipped bytes of every script that the page has loaded, until it asks for Armor Class. The
 * screen is in use by then, and does not wait for that.
 */
export async function scriptSize(page: Page) {
  const all = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  );
  const until = all.find(({ name }) => name.includes('/armorText-'))?.startTime ?? Infinity;
  const addresses = all.filter(({ startTime }) => startTime < until).map(({ name }) => name);
  const paths = new Set(
    addresses.map((address) => new URL(address).pathname).filter((path) => path.endsWith('.js')),
  );
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(DIST + path)).length, 0);
}
