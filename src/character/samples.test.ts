import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { keysOf } from '../common/words';
import { sheetRulesOf } from '../editions/sheetRules';
import { newCharacter } from '../sheet/character';
import { readEntry } from '../sheet/picking/reading';
import { CharacterSchema, SheetSchema } from '../sheet/schema';
import { GEAR } from '../sheet/lists';
import { gearPicks } from './picking/items';
import { SAMPLE_PARTIES } from './samples';
import { spellLevels } from './spells';

const samples = keysOf(SAMPLE_PARTIES).flatMap((edition) =>
  SAMPLE_PARTIES[edition].map(({ basics, sheet }) => ({
    character: newCharacter('id', 0, basics),
    sheet,
    edition,
    effects: [],
  })),
);

describe.each(samples)('the sample $character.name', (who) => {
  test('is valid', () => {
    expect(v.is(CharacterSchema, who.character)).toBe(true);
    expect(v.parse(SheetSchema, who.sheet)).toEqual(who.sheet);
  });

  test('has only gear that the lists know, or that gives its weight', async () => {
    const picks = gearPicks(who, await sheetRulesOf(who).catalog());
    const names = who.sheet.gear.filter(({ weight }) => weight === 0).map(({ name }) => name);
    expect(names.filter((name) => !readEntry(GEAR, picks, name).choice)).toEqual([]);
  });

  test('has the spells that their class allows', () => {
    expect(
      spellLevels(who).filter(({ room, lacksDomainSpell }) => room || lacksDomainSpell),
    ).toEqual([]);
  });
});
