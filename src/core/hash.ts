import { createHash } from "node:crypto";
import { sortedJson } from "./sorted-json.ts";

/** A short digest of a JSON value, the same whatever the order of its keys. */
export function hash(value: unknown): string {
  return createHash("sha256").update(sortedJson(value)).digest("hex").slice(0, 16);
}
