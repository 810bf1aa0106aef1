import { Fragment } from 'react';
import { expect, test } from 'vitest';
import { withFiguresInPlace } from './rightToLeft';

const [SARAH, DAVID, OMAR] = ['שרה', 'דוד', 'عمر'];

/** With a bar for each mark. */
function drawn(children, type = 'p') {
  return [withFiguresInPlace(type, { children }).children]
    .flat(2)
    .join('')
    .replaceAll('\u200E', '|');
}

test.each([
  [`${SARAH}: 17 damage.`, `${SARAH}|: 17 damage.`],
  [`${OMAR} 15, ${DAVID} 10`, `${OMAR}| 15, ${DAVID}| 10`],
  [`${SARAH} ${DAVID} (3)`, `${SARAH} ${DAVID}| (3)`],
  [`${SARAH}: ${DAVID}`, `${SARAH}|: ${DAVID}|`],
  [`${SARAH} 3 ${DAVID}, ${OMAR}.`, `${SARAH} 3 ${DAVID}, ${OMAR}|.`],
  [[[SARAH], ' ', 12], `${SARAH}| 12`],
])('figures stay on their own side of the words in %j', (children, text) => {
  expect(drawn(children)).toBe(text);
  expect(drawn(children, Fragment)).toBe(text);
});

test('a name alone is set apart with no mark', () => {
  expect(withFiguresInPlace('b', { children: SARAH })).toEqual({ children: SARAH, dir: 'ltr' });
});

test('prose, and lines with no such letters, are left as they are', () => {
  for (const props of [{ children: `${SARAH}: 3`, dir: 'auto' }, { children: ['Sarah: ', 3] }])
    expect(withFiguresInPlace('p', props)).toBe(props);
});
