import { defineConfig } from '@playwright/test';
import base from '../playwright.config';
import { FULL_LAUNCH } from './browser';

/** For what runs apart from the specs: one thing at a time, for as long as it takes. */
export function taskConfig(testMatch: string) {
  return defineConfig({
    ...base,
    testMatch,
    outputDir: '../../test-results',
    use: { ...base.use, launchOptions: FULL_LAUNCH, serviceWorkers: 'allow' },
    workers: 1,
    timeout: 1_800_000,
  });
}
