// Seeds are stored in Node first. Dexie looks for IndexedDB as it loads, so this must come before it.
import 'fake-indexeddb/auto';
import { defineConfig } from '@playwright/test';
import { LAUNCH, PHONE } from './support/browser';

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  // A starved machine can miss a timeout. A test that needs this is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    ...PHONE,
    launchOptions: LAUNCH,
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Storing the whole app costs more than most tests do. Those of offline use allow it.
    serviceWorkers: 'block',
  },
});
