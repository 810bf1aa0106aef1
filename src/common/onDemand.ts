// Every `import()` is listed here, which the linter enforces. An update that another tab takes
// removes this version's files, so a tab loads them all before it lets that happen.

const loaders: (() => Promise<unknown>)[] = [];

/** Code that loads when it is first asked for. Call it at the top of a module, so that it is listed. */
export function onDemand<T>(fetch: () => Promise<T>): () => Promise<T> {
  loaders.push(fetch);
  return fetch;
}

/** Loads all such code, and whatever it adds in turn. */
export async function loadEverything(): Promise<void> {
  for (const load of loaders) await load();
}
