import { createHash } from "node:crypto";

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short digest of a JSON value, the same whatever the order of its keys. */
export function hash(value: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify(value ?? null, sortKeys))
    .digest("hex")
    .slice(0, 16);
}
