import { ALL_POINTS, gradeOf, type Source } from '../../rules/sources';
import type { Action } from '../../table/actions';

export function cureFrom(source: Source, points: number): Action {
  const amount = source.points(1) === ALL_POINTS ? 'all' : points;
  return { kind: 'heal', amount, grade: gradeOf(source, points), source: source.name };
}

export function pointsText(source: Source): string {
  const points = source.points(1);
  if (points === ALL_POINTS) return 'Every lost point';
  if (points === null) return 'From a daily pool';
  if (!source.byLevel) return points;
  return points.includes('d') ? points.replace(/\+1$/, ' + level') : `${points} × level`;
}

export function sourceDetail(source: Source): string {
  return `${pointsText(source)} · ${source.grade ? `${source.grade} grade` : 'graded by its points'}`;
}
