import { addFoes, FIVE, nextRound } from './support/fight';
import { expect, test } from './support/fixtures';

test('after a new round’s initiative, rows out of view are in order too', async ({ app }) => {
  await app.dmTable('Combined', FIVE.slice(0, 2), { realDice: false });
  await addFoes(app, '30 orcs, 2d8');
  await app.task('Initiative');
  await app.tap(/^Roll/);
  await app.noDialog();
  await nextRound(app, 2);
  const rows = app.page.getByRole('article');
  await expect(async () => {
    const names = await rows.getByRole('heading').allTextContents();
    const scores = await rows.getByRole('img', { name: /^Initiative/ }).allTextContents();
    expect([new Set(names).size, scores.length]).toEqual([32, 32]);
    expect(scores).toEqual(scores.toSorted((a, b) => Number(a) - Number(b)));
  }).toPass({ timeout: 5000 });
  await expect(rows.first()).toBeInViewport();
});
