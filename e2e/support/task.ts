import { defineConfig } from '@playwright/test';
import base from '../playwright.config';

/** For what runs by hand and not in CI: one thing at a time, for as long as it takes. */
export function taskConfig(testMatch: string) {
  return defineConfig({
    ...base,
    testMatch,
    outputDir: '../../test-results',
    workers: 1,
    timeout: 1_800_000,
  });
}
