/**
 * Sizes a costly test, such as its number of generated cases. `npm test` does a fifth of the work,
 * and `npm run test:slow` does all of it.
 */
export function effort(full: number) {
  return import.meta.env.MODE === 'slow' ? full : Math.ceil(full / 5);
}
