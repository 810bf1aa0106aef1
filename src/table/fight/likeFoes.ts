// Foes that share a name but for the number are one group, with one row and one turn.
import { stoppedBy } from '../../sheet/effects/effect';
import type { Fight, Foe } from '../schema/fight';
import { splitName } from './foes';

export function kindOf({ name }: { name: string }): string {
  return splitName(name)[0];
}

/** In the order in which each kind first came. A foe alone is a group of one. */
export function groupsOf(foes: Foe[]): Foe[][] {
  const groups = new Map<string, Foe[]>();
  for (const foe of foes) groups.set(kindOf(foe), [...(groups.get(kindOf(foe)) ?? []), foe]);
  return [...groups.values()];
}

/** Empty for an id that is no foe's. */
export function groupWith({ foes }: Fight, id: string): Foe[] {
  return groupsOf(foes).find((group) => group.some((foe) => foe.id === id)) ?? [];
}

export function isAble({ hp, effects }: Foe): boolean {
  return hp > 0 && !stoppedBy(effects);
}

const PLURALS: [RegExp, string][] = [
  [/(folk|kin|fish|sheep|deer|drow|dead|duergar|sahuagin|djinn|[^su]s)$/i, '$1'],
  [/(wol|el|dwar|thie)f$/i, '$1ves'],
  [/(?<!hu|sha|cai)(m)an$/i, '$1en'],
  [/(?<![aeiou])y$/i, 'ies'],
  [/(ch|sh|s|x|z)$/i, '$1es'],
];

/** "Orcs", "Wolves", "Priests of Set". */
export function plural(kind: string): string {
  return kind.replace(/^.*?(?=[- ](?:of|at|with|in)[- ]|,| \(|$)/i, (noun) => {
    const rule = PLURALS.find(([ending]) => ending.test(noun));
    return rule ? noun.replace(...rule) : `${noun}s`;
  });
}

/** "Orcs", or the name of a foe alone. */
export function nameOfAll([first, ...rest]: { name: string }[]): string {
  if (!first) return '';
  return rest.length === 0 ? first.name : plural(kindOf(first));
}
