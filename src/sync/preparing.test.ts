import { expect, test } from 'vitest';
import { CATALOG } from '../editions/d20/catalog';
import { chooseDomain, prepareSpell, saveSpellSet } from '../table/commands/prepare';
import type { CharacterView } from '../table/view/view';
import { D20, pair } from './testing/pair';

const prepare = (id: string, name: string) =>
  prepareSpell(id, { id: `1 ${name}`, name, level: 1, prepared: 0, used: 0 }, 1, CATALOG);

const chosen = ({ sheet }: CharacterView) => ({
  spells: sheet.spells.map(({ name, prepared }) => `${prepared} ${name}`).sort(),
  domains: sheet.domains,
  sets: sheet.spellSets?.map(({ name }) => name),
});

test('spells, domains and sets that are chosen on either device reach the other', () => {
  const { dm, phone, id, both } = pair(D20, {
    classes: [{ name: 'Cleric', level: 3, experience: 0 }],
  });
  phone.must(prepare(id, 'Bless'));
  phone.must(chooseDomain(id, 0, 'Fire'));
  phone.must(saveSpellSet(id, 'Town', CATALOG));
  dm.must(prepare('Brannoc', 'Bless'));
  dm.must(prepare('Brannoc', 'Doom'));
  dm.take(phone.sheet());
  phone.take(dm.sheet());
  // The two cures were on the sheet from the start.
  const all = {
    spells: ['1 Bless', '1 Doom', '2 Cure Light Wounds'],
    domains: ['Fire'],
    sets: ['Town'],
  };
  expect(both(chosen)).toEqual([all, all]);
});
