// Names and numbers from the 3.5 System Reference Document (Wizards of the Coast), as copied in
// olimot/srd-v3.5.
import type { Catalog } from '../../sheet/catalog';
import { ARMOR, WEAPONS } from './lists/arms';
import { FEATS } from './lists/feats';
import { GEAR } from './lists/gear';
import { MAGIC_ITEMS } from './lists/magicItems';
import { SPELLS } from './spells';

export const CATALOG: Catalog = {
  items: [...WEAPONS, ...ARMOR, ...GEAR, ...MAGIC_ITEMS],
  feats: FEATS,
  spells: SPELLS,
  proficiencies: [],
};
