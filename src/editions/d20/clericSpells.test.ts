import { expect, test } from 'vitest';
import { wordsOf } from '../../common/words';
import { spellsOn } from '../../sheet/spells/listed';
import { CLERIC_SPELLS } from './clericSpells';
import { SPELLS } from './spells';

test('the names of a cleric’s spells are those of the full list, level for level', () => {
  const named = CLERIC_SPELLS.flatMap((row, level) =>
    row.split('; ').map((name) => `${level} ${wordsOf(name)}`),
  );
  const listed = spellsOn(SPELLS, 'Cleric').map(([{ name }, level]) => `${level} ${wordsOf(name)}`);
  expect(named.sort()).toEqual(listed.sort());
});
