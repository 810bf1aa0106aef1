import { RULEBOOKS, type EditionName, type SourceRow } from '../rulebooks';
import type { Grade } from './grades';
import type { SourceChanges } from './schema';

export interface Source {
  id: string;
  name: string;
  kind: SourceRow[2];
  /** Null where it follows from the points given. */
  grade: Grade | null;
  /** Whether `points` reads the caster's level. */
  byLevel: boolean;
  /** Dice notation; 'all' for every lost point; null where the healer chooses the amount. */
  points: (level: number) => string | null;
}

export const NO_SOURCE_CHANGES: SourceChanges = { grades: {}, added: [] };

export function sourcesOf(edition: EditionName, changes: SourceChanges): Source[] {
  const added = changes.added.map(({ id, name, grade, dice }): SourceRow => [
    id,
    name,
    'custom',
    grade,
    dice,
  ]);
  return [...RULEBOOKS[edition].sources, ...added].map(([id, name, kind, grade, points]) => ({
    id,
    name,
    kind,
    grade: changes.grades[id] ?? grade,
    byLevel: typeof points === 'function',
    points: typeof points === 'function' ? points : () => points,
  }));
}

export function gradeOf(source: Pick<Source, 'grade'>, points: number): Grade {
  if (source.grade) return source.grade;
  if (points < 10) return 'light';
  return points < 16 ? 'serious' : 'critical';
}
