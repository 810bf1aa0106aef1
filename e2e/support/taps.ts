import { expect, test, type Locator } from '@playwright/test';
import type { App } from './app';

/** Counts every press on the page, a field's focus included. */
export async function withinTaps(app: App, most: number, job: string, steps: () => Promise<void>) {
  const presses = await app.page.evaluateHandle(() => {
    const seen = { count: 0 };
    addEventListener('pointerdown', () => seen.count++, true);
    return seen;
  });
  await steps();
  const taps = await presses.evaluate(({ count }) => count);
  test.info().annotations.push({ type: job, description: `${taps} taps` });
  expect(taps, job).toBeGreaterThan(0);
  expect(taps, job).toBeLessThanOrEqual(most);
}

export const POINTERS = ['finger', 'mouse'] as const;

/**
 * Two presses on one spot, 200 ms apart by their own clock, however slow the machine.
 * @param between Waits for what the first half does, so that the second meets its result.
 */
export async function doubleTap(
  control: Locator,
  between: () => Promise<unknown>,
  pointer: (typeof POINTERS)[number] = 'finger',
) {
  // Waits until it is in view, still and uncovered.
  await control.hover();
  const box = (await control.boundingBox())!;
  const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const page = control.page();
  const cdp = await page.context().newCDPSession(page);

  async function press(timestamp: number, clickCount: number) {
    const lifted = { timestamp: timestamp + 0.02 };
    if (pointer === 'finger') {
      await cdp.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [spot],
        timestamp,
      });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], ...lifted });
    } else {
      const click = { ...spot, button: 'left', clickCount } as const;
      await cdp.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click, timestamp });
      await cdp.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click, ...lifted });
    }
  }

  const start = Date.now() / 1000;
  await press(start, 1);
  await between();
  await press(start + 0.2, 2);
}
