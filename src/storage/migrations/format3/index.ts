// Format 2 to format 3, one part after another.
import type { Migration } from '../chain';
import { fields, inTurn, type Step } from '../steps';
import { SHEETS_TO_FORMAT_3 } from './sheet';
import { SYNC } from './sync';

const PARTS: Migration[] = [SHEETS_TO_FORMAT_3, SYNC];

function each(shape: keyof Migration): Step {
  return inTurn(...PARTS.map((part) => part[shape]));
}

export const TO_FORMAT_3: Migration = {
  table: each('table'),
  entry: each('entry'),
  head: each('head'),
  parcel: inTurn(each('parcel'), fields({ format: () => 3 })),
};
