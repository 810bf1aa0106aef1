// Every edition, under the name that tables store. The compiler finds what a new one lacks.
import type { EditionName } from '../rules/rulebooks';
import type { Edition } from '../sheet/edition';
import { adndEdition } from './adnd/edition';
import { ADND1 } from './adnd1/figures';
import { ADND2 } from './adnd2/figures';
import { d20 } from './d20/edition';

export const EDITIONS: Record<EditionName, Edition> = {
  adnd: adndEdition(ADND2),
  adnd1: adndEdition(ADND1),
  '3.5': d20,
};
