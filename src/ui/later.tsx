import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

const loaders: (() => Promise<unknown>)[] = [];

/**
 * A component whose code loads when it is first shown. React's own `lazy` holds a fallback for
 * 300 ms, which is far longer than reading a chunk from the offline cache.
 */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | null = null;
  const fetch = async (): Promise<ComponentType<Props>> => (loaded = await load());
  loaders.push(fetch);

  return function Later(props: Props): ReactNode {
    const [Loaded, setLoaded] = useState(() => loaded);
    useEffect(() => {
      fetch().then(
        (component) => setLoaded(() => component),
        (error: unknown) =>
          // Thrown from an updater, it reaches the error boundary.
          setLoaded(() => {
            throw error;
          }),
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}

/** Loads every such component, and those that they add in turn. */
export async function loadEverything(): Promise<void> {
  for (const load of loaders) await load();
}
