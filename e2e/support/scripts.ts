import { readdirSync, readFileSync } from 'node:fs';
import { DIST } from './site';

/** Matches the address of the built script that holds these words. Its name changes as code moves. */
export function scriptWith(words: string) {
  const names = readdirSync(`${DIST}/assets`).filter(
    (name) =>
      name.endsWith('.js') && readFileSync(`${DIST}/assets/${name}`, 'utf8').includes(words),
  );
  if (names.length !== 1) throw new Error(`${names.length} scripts hold “${words}”.`);
  return new RegExp(names[0]);
}
