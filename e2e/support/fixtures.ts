import { test as base, expect, type BrowserContext } from '@playwright/test';
import { App } from './app';
import { serve, type Site } from './site';

interface Fixtures {
  site: Site;
  /** Another phone, with storage of its own, that has visited the site once. */
  device: (options?: object) => Promise<App>;
  /** A phone that has visited the site once. Where service workers are allowed, it is then offline. */
  app: App;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  device: async ({ browser, site, serviceWorkers }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(site.url))
          faults.push(`Left the origin: ${url}`);
      });
      const page = await context.newPage();
      return serviceWorkers === 'allow' ? App.install(page, site.url) : App.visit(page, site.url);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  app: async ({ device, site, serviceWorkers }, use) => {
    const app = await device();
    if (serviceWorkers === 'allow') await site.stop();
    await use(app);
  },
});

export { expect };
