// Finding a name in a list, however it is spaced, ordered or cut short.
export interface Named {
  name: string;
  /** Other names that mean it. */
  also?: string[];
}

const FILLER = new Set(['of', 'and', 'the']);

function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

function singular(word: string): string {
  return word.replace(/(?<=..[cs]h|ss)es$|(?<=..[^s])s$/, '');
}

/** Two names are one if they differ only in their spaces, or only in the order of their words. */
function keysOf(name: string): string[] {
  const words = wordsIn(name)
    .filter((word) => !FILLER.has(word))
    .map(singular);
  return words.length > 0 ? [words.join(''), words.toSorted().join(' ')] : [];
}

export function isSameName(one: string, other: string): boolean {
  const keys = keysOf(other);
  return keysOf(one).some((key) => keys.includes(key));
}

const indexes = new WeakMap<Named[], Map<string, Named>>();

/** The first with that name, or failing that, the first that it is another name for. */
export function findNamed<T extends Named>(all: T[], name: string): T | undefined {
  let index = indexes.get(all);
  if (!index) {
    const keyed = (each: T, names: string[] = []): [string, T][] =>
      names.flatMap(keysOf).map((key) => [key, each]);
    const own = all.flatMap((each) => keyed(each, [each.name]));
    // "Sling bullets" and "Sling (bullet)" have the same keys, and each must find itself.
    const exact = all.map((each): [string, T] => [`=${each.name.toLowerCase()}`, each]);
    index = new Map([...exact, ...own, ...all.flatMap((each) => keyed(each, each.also))].reverse());
    indexes.set(all, index);
  }
  return [`=${name.toLowerCase()}`, ...keysOf(name)]
    .map((key) => index.get(key) as T | undefined)
    .find(Boolean);
}

/** Lower is closer, and -1 is no match. */
function closeness(name: string, typed: string[]): number {
  const words = wordsIn(name);
  const [whole, sought] = [words.join(''), typed.join('')];
  const left = [...words];
  const startsWords = typed.every((start) => {
    const at = left.findIndex((word) => word.startsWith(start));
    return at >= 0 && left.splice(at, 1);
  });
  const initials = words.map(([first]) => first).join('');
  return [
    whole === sought,
    whole.startsWith(sought),
    startsWords || (sought.length > 2 && initials === sought),
    sought.length > 3 && whole.includes(sought),
  ].indexOf(true);
}

/** "long s" finds Longsword, "prot ev" Protection from Evil, and "clw" Cure Light Wounds. */
export function closestTo<T extends Named>(all: T[], text: string, most: number): T[] {
  const typed = wordsIn(text);
  if (typed.length === 0) return [];
  const meant = findNamed(all, text);
  return all
    .map((each): [T, number] => [each, each === meant ? 0 : closeness(each.name, typed)])
    .filter(([, rank]) => rank >= 0)
    .sort(([, a], [, b]) => a - b)
    .slice(0, most)
    .map(([each]) => each);
}
