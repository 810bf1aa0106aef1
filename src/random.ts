// The app's only source of chance. The pure folders are handed these functions.

function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** Unbiased: the uneven top of the range is thrown away. */
export function draw(sides: number): number {
  const limit = 2 ** 32 - (2 ** 32 % sides);
  let word = randomWord();
  while (word >= limit) word = randomWord();
  return (word % sides) + 1;
}

/** 64 bits, and short enough for a QR code. `randomUUID` is missing on plain HTTP. */
export function newId(): string {
  return [randomWord(), randomWord()].map((word) => word.toString(36).padStart(7, '0')).join('');
}
