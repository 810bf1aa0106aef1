/** The same text for equal data, whatever the order of its keys, which the database does not keep. */
export function sortedJson(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
