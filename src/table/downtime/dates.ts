import { keysOf } from '../../common/words';
import type { Forecast, Stage } from '../../rules/healing/forecast';
import type { EditionName } from '../../rules/rulebooks';
import { waitText } from '../../rules/time';
import type { Clock } from '../schema/setup';
import { dayOf } from '../setup';

export interface StageDate {
  stage: Stage;
  /** "in 13 to 16 days". */
  wait: string;
  /** "day 14 to 17". */
  date: string;
}

function rangeText(soonest: string, latest: string): string {
  if (soonest === latest) return soonest;
  const [, figure, unit] = /^(\d+) (\w+?)s?$/.exec(soonest) ?? [];
  return `${unit && new RegExp(`^\\d+ ${unit}s$`).test(latest) ? figure : soonest} to ${latest}`;
}

/** A forecast in words, with a range wherever dice are still to come. */
export function datesOf(
  { best, worst }: Forecast,
  clock: Clock,
  edition: EditionName,
): StageDate[] {
  return keysOf(best.stages as Record<Stage, number>).flatMap((stage) => {
    // A cure can skip a stage with one set of dice and not with the other. It has no date then.
    const [a, b] = [best.stages[stage], worst.stages[stage]];
    if (a === undefined || b === undefined) return [];
    const [soonest, latest] = [Math.min(a, b), Math.max(a, b)];
    const day = (wait: number): string => `${dayOf({ ...clock, seconds: clock.seconds + wait })}`;
    return {
      stage,
      wait: `in ${rangeText(waitText(soonest, edition), waitText(latest, edition))}`,
      date: `day ${[...new Set([day(soonest), day(latest)])].join(' to ')}`,
    };
  });
}
