import { expect, test } from 'vitest';
import { joined, type Chunk } from './chunks';

const chunk = (name: string, size: number, ...imports: Chunk[]): Chunk => ({
  name,
  size,
  modules: [name],
  imports: new Set(imports),
  // Screens are named with a capital, and what they share is not.
  entries: /^[A-Z]/.test(name) ? [name] : [],
});
const files = (most: number, ...lazy: Chunk[]) =>
  joined(chunk('launch', 100), lazy, { most, firstScreens: /Home/, data: /Catalog/ })
    .map(({ modules }) => modules.toSorted().join('+'))
    .toSorted();

test('a first screen and game data take in nothing that they do not need', () => {
  const form = chunk('form', 1);
  const lazy = [
    form,
    chunk('Home', 2, form),
    chunk('Catalog', 1),
    chunk('Log', 3),
    chunk('Dice', 4, form),
  ];
  expect(files(1, ...lazy)).toEqual(['Catalog', 'Dice+Log', 'Home+form', 'launch']);
});

test('no two files come to import each other', () => {
  const low = chunk('low', 1);
  const middle = chunk('middle', 50, low);
  expect(files(3, low, middle, chunk('Top', 2, middle))).toEqual(['Top', 'launch', 'low+middle']);
});

test('no screen comes to load game data that it does not use', () => {
  const catalog = chunk('Catalog', 1);
  const lazy = [catalog, chunk('Samples', 2, catalog), chunk('Sheet', 3)];
  expect(files(1, ...lazy)).toEqual(['Catalog', 'Samples', 'Sheet', 'launch']);
});
