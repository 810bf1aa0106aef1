// How stat blocks write what a foe is worth.
import { LIMITS, numberProblem } from '../../common/limits';

/** "65 + 3/hp", as first edition has it. */
export const PER_HIT_POINT =
  /(\d{1,3}(?:,\d{3})+|\d{1,6}) ?\+ ?(\d{1,3}) ?(?:\/|per) ?(?:h\.?p|hit points?)/i;

/** A whole number, or a sum with so much for each hit point. Undefined for anything else. */
export function readExperience(text: string): number | string | undefined {
  const plain = text.trim().replace(/,(?=\d{3}\b)/g, '');
  const [all, base, each] = PER_HIT_POINT.exec(plain) ?? [];
  if (all === plain) return `${base} + ${each}/hp`;
  const isWhole = /^\d+$/.test(plain) && !numberProblem(Number(plain), LIMITS.experience);
  return isWhole ? Number(plain) : undefined;
}

export const NOT_EXPERIENCE = 'Enter a whole number, or a sum such as 65 + 3/hp.';

export function experienceProblem(text: string): string | null {
  return readExperience(text) === undefined ? NOT_EXPERIENCE : null;
}

export function experienceAt(written: number | string, hitPoints: number): number {
  if (typeof written === 'number') return written;
  const [, base = '', each] = PER_HIT_POINT.exec(written) ?? [];
  return Number(base.replaceAll(',', '')) + Number(each) * hitPoints;
}

/** "3" or "1/2". */
const CHALLENGE = /^(?:1\/(?:10|[2-9])|[1-9]\d?)$/;

export function challengeProblem(text: string): string | null {
  return CHALLENGE.test(text) ? null : 'Enter a rating such as 3 or 1/2.';
}

export function challengeValue(written: string): number {
  const [top, bottom = 1] = written.split('/');
  return Number(top) / Number(bottom);
}

/** From a number, as other programs store it: 0.33 is "1/3". */
export function challengeText(value: number): string | undefined {
  const text = value < 1 ? `1/${Math.round(1 / value)}` : String(value);
  return CHALLENGE.test(text) ? text : undefined;
}
