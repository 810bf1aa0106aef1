// A picture of the dates that the cards below it give as text.
import type { ReactNode } from 'react';
import { cutTo, fitsLength } from '../../../../common/text';
import type { EditionName } from '../../../../editions/editions';
import { DAY, HOUR, roundSeconds, spanText } from '../../../../rules/time';
import type { Course } from '../../../../table/downtime/course';
import type { Clock } from '../../../../table/schema/setup';
import { dayOf } from '../../../../table/setup';

export interface Line {
  id: string;
  name: string;
  maxHp: number;
  best: Course;
  worst: Course;
  /** A text colour. */
  color: string;
}

const [WIDTH, LEFT, RIGHT, PLOT] = [340, 36, 332, 150];
const ROW = 13;
const LETTER = 6.2;
const LONGEST_NAME = 14;
/** Deep wounds are drawn no lower than this share of full health. */
const FLOOR = -0.5;

interface Label {
  line: Line;
  text: string;
  x: number;
  half: number;
  row: number;
}

function shortName(name: string): string {
  return fitsLength(name, LONGEST_NAME) ? name : `${cutTo(name, LONGEST_NAME - 1)}…`;
}

/** Each name stands over the end of its line, and moves up a row if another is in the way. */
function labelsFor(lines: Line[], xOf: (seconds: number) => number): Label[] {
  const labels: Label[] = [];
  for (const line of lines) {
    const text = shortName(line.name);
    const half = (text.length * LETTER) / 2 + 3;
    const x = Math.min(WIDTH - half, Math.max(half, xOf(line.best.stages.whole ?? 0)));
    const near = labels.filter((other) => Math.abs(other.x - x) < other.half + half);
    let row = 0;
    while (near.some((other) => other.row === row)) row++;
    labels.push({ line, text, x, half, row });
  }
  return labels;
}

interface Props {
  lines: Line[];
  clock: Clock;
  edition: EditionName;
}

export function RecoveryChart({ lines, clock, edition }: Props): ReactNode {
  const end = Math.max(...lines.map(({ worst }) => worst.stages.whole ?? 0));
  const unit = end >= HOUR ? DAY : roundSeconds(edition);
  // An even number of them, so that the middle mark falls on a whole one.
  const span = 2 * unit * Math.ceil(end / unit / 2);
  const markText = (seconds: number): string => {
    if (unit !== DAY) return seconds === 0 ? 'now' : spanText(seconds, edition);
    return seconds === 0 ? 'today' : `day ${dayOf(clock) + seconds / DAY}`;
  };
  const starts = lines.map(({ best, maxHp }) => (best.path[0]?.hp ?? 0) / maxHp);
  const lowest = Math.max(FLOOR, Math.min(0, ...starts));
  const xOf = (seconds: number): number => LEFT + ((RIGHT - LEFT) * seconds) / span;
  const labels = labelsFor(lines, xOf);
  const top = 6 + ROW * (1 + Math.max(...labels.map(({ row }) => row)));
  const yOf = (share: number): number =>
    top + (PLOT * (1 - Math.max(lowest, share))) / (1 - lowest);
  const pointsOf = ({ path, stages }: Course, maxHp: number): string[] =>
    path
      .filter(({ at }) => at <= (stages.whole ?? 0))
      .map(({ at, hp }) => `${xOf(at).toFixed(1)},${yOf(hp / maxHp).toFixed(1)}`);

  return (
    <svg
      role="img"
      aria-label={`Hit points over the next ${spanText(span, edition)}. The same dates follow as text.`}
      viewBox={`0 0 ${WIDTH} ${top + PLOT + 20}`}
      className="mx-auto w-full max-w-lg"
      fontSize={11}
    >
      {[1, 0.5, 0].map((share) => (
        <g key={share}>
          <line x1={LEFT} x2={RIGHT} y1={yOf(share)} y2={yOf(share)} className="stroke-line" />
          <text x={LEFT - 4} y={yOf(share) + 4} textAnchor="end" className="fill-soft">
            {share === 0 ? '0' : `${100 * share}%`}
          </text>
        </g>
      ))}
      {(['start', 'middle', 'end'] as const).map((anchor, half) => (
        <text
          key={anchor}
          x={xOf((half * span) / 2)}
          y={top + PLOT + 16}
          textAnchor={anchor}
          className="fill-soft"
        >
          {markText((half * span) / 2)}
        </text>
      ))}
      {labels.map(({ line, text, x, row }) => {
        const { id, maxHp, color } = line;
        const [best, worst] = [pointsOf(line.best, maxHp), pointsOf(line.worst, maxHp)];
        return (
          <g key={id} className={color} fill="currentColor">
            <polygon points={[...best, ...worst.toReversed()].join(' ')} opacity={0.22} />
            <g fill="none" stroke="currentColor" strokeLinecap="round" strokeLinejoin="round">
              <polyline points={worst.join(' ')} strokeWidth={1.25} strokeDasharray="3 4" />
              <polyline points={best.join(' ')} strokeWidth={2.25} />
            </g>
            <text x={x} y={top - 6 - ROW * row} textAnchor="middle" fontWeight={500}>
              {text}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
