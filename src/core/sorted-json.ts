function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A value as JSON, the same whatever the order of its keys. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value ?? null, sortKeys);
}
