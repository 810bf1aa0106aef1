import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

declare const axe: typeof Axe;

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function violations(page: Page, options: Axe.RunOptions) {
  // Loading axe costs more than running it, so a page loads it once.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(AXE);
  return page.evaluate(async (chosen) => {
    const results = await axe.run({ ...chosen, resultTypes: ['violations'] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
    );
  }, options);
}

/** Whatever sticks out sideways from the page, unless it sits in a strip made to scroll that way. */
export function overflowing(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const out = width > 1 && (left < -1 || right > document.documentElement.clientWidth + 1);
        return (
          out &&
          element.checkVisibility({ visibilityProperty: true }) &&
          !element.parentElement?.closest('.overflow-x-auto, svg')
        );
      })
      .map((element) => element.outerHTML.slice(0, 160))
      .slice(0, 3),
  );
}

/** What is on screen now has no axe violation, light or dark, and fits 320 px and 200% text. */
export async function audit({ page }: { page: Page }, what = 'the screen') {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the two.
    const found = await violations(
      page,
      colorScheme === 'dark' ? { runOnly: ['color-contrast'] } : {},
    );
    expect(found, `axe on ${what}, ${colorScheme}`).toEqual([]);
  }

  const size = page.viewportSize()!;
  if (size.width >= 1024) return expect(await overflowing(page), what).toEqual([]);
  const setText = (fontSize: string) =>
    page.evaluate((to) => (document.documentElement.style.fontSize = to), fontSize);
  await setText('200%');
  expect(await overflowing(page), `${what} with 200% text`).toEqual([]);
  await setText('');
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await overflowing(page), `${what} at 320 px`).toEqual([]);
  await page.setViewportSize(size);
}
