import { expect, test } from 'vitest';
import { effectFrom } from '../../character/effects';
import { person, sheetWith, stats } from '../../character/testing/people';
import type { Stats } from '../../sheet/sheet';
import { featureEffect } from './effects';

function rageFor(bearer: Stats) {
  return effectFrom(featureEffect(bearer, 'Rage')!, {
    edition: '3.5',
    level: 7,
    bearer,
    draw: () => 1,
  });
}

test('a rage begun during another lasts as long as the first', () => {
  const calm = stats(person('Barbarian 7'), sheetWith({}), '3.5');
  const first = rageFor(calm);
  expect(rageFor({ ...calm, effects: [{ id: 'rage', ...first }] }).duration).toEqual(
    first.duration,
  );
});
