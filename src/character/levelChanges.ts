// What a level does to a sheet's figures, found by working them out before and after.
import { GROWTH } from '../editions/growth';
import { sheetRulesOf } from '../editions/sheetRules';
import type { Stats } from '../sheet/sheet';
import { atRest } from '../sheet/worked';

export interface Change {
  label: string;
  /** Null for something new. */
  from: string | null;
  to: string;
}

function figuresOf(now: Stats): Map<string, string> {
  const who = atRest(now);
  const rules = sheetRulesOf(who);
  const hands = rules.layOnHands(who);
  const numbers = [
    rules.attacking(who)[0],
    ...rules.armorClasses(who).slice(0, 1),
    ...rules.saves(who),
    rules.movement(who),
    ...(rules.turning(who)?.numbers.slice(0, 1) ?? []),
    ...(hands.value > 0 ? [hands] : []),
    ...GROWTH[who.edition].figures(who),
    ...rules
      .casters(who)
      .flatMap(({ levels }) => levels.flatMap(({ perDay }) => (perDay.value > 0 ? perDay : []))),
  ];
  return new Map([
    ...numbers.map(({ label, text }) => [label, text] as const),
    ...rules.features(who).map(({ name, detail }) => [name, detail] as const),
  ]);
}

export function levelChanges(before: Stats, after: Stats): Change[] {
  const was = figuresOf(before);
  return [...figuresOf(after)].flatMap(([label, to]) =>
    was.get(label) === to ? [] : { label, from: was.get(label) ?? null, to },
  );
}
