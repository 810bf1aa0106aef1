// One chain of migrations serves the database, files and codes.
import { TO_FORMAT_2 } from './format2';
import { TO_FORMAT_3 } from './format3';

/** Takes each stored shape from one format to the next. Its input may be damaged in any way. */
export type Migration = Record<'table' | 'entry' | 'head' | 'parcel', (old: unknown) => unknown>;

/** The first step starts from format 1, and the last ends at `FORMAT`. */
const CHAIN: Migration[] = [TO_FORMAT_2, TO_FORMAT_3];

export function migrated(shape: keyof Migration, value: unknown, format: number): unknown {
  if (!Number.isInteger(format) || format < 1) return value;
  return CHAIN.slice(format - 1).reduce((old, step) => step[shape](old), value);
}
