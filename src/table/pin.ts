export const PIN_DIGITS = { min: 4, max: 8 } as const;

/** Never the digits themselves. */
export interface Pin {
  salt: string;
  hash: string;
  /** So that the last digit can unlock, with no further tap. */
  length: number;
}

export function pinProblem(digits: string): string | null {
  const { min, max } = PIN_DIGITS;
  const fits = /^\d*$/.test(digits) && digits.length >= min && digits.length <= max;
  return fits ? null : `Use ${min} to ${max} digits.`;
}
