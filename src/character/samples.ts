import { keysOf } from '../common/words';
import { CATALOG as ADND_CATALOG } from '../editions/adnd2/catalog';
import { ADND_PARTY } from '../editions/adnd2/sample';
import { CATALOG as D20_CATALOG } from '../editions/d20/catalog';
import { D20_PARTY } from '../editions/d20/sample';
import { picking, type Sample } from '../editions/sampleRows';
import type { EditionName } from '../rules/rulebooks';
import type { Catalog } from '../sheet/catalog';
import { newCharacter } from '../sheet/character';
import { PLACE_NAMES } from '../sheet/items/items';
import { GEAR } from '../sheet/lists';
import { gearPicks } from './picking/items';

type Built = Pick<Sample, 'basics' | 'sheet'>;

function built(party: Sample[], edition: EditionName, catalog: Catalog): Built[] {
  return party.map(({ basics, sheet, gear, picked }) => {
    const who = { character: newCharacter('sample', 0, basics), edition, effects: [] };
    const items = keysOf(PLACE_NAMES).map((place) =>
      picking(GEAR, gearPicks, gear[place] ?? '', { place }),
    );
    return {
      basics,
      sheet: [...items, ...picked].reduce(
        (was, pick) => pick({ ...who, sheet: was }, catalog),
        sheet,
      ),
    };
  });
}

export const SAMPLE_PARTIES = {
  adnd: built(ADND_PARTY, 'adnd', ADND_CATALOG),
  '3.5': built(D20_PARTY, '3.5', D20_CATALOG),
};
