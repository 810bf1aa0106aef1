/** The cause of a failed read or write, in a player's words. */
export function failureText(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = 'inner' in error && error.inner instanceof Error ? error.inner : error;
  if (cause.name === 'QuotaExceededError') return 'This device’s storage is full.';
  return cause.message;
}
