import { LIMITS } from "../core/limits.ts";
import { InputError } from "../core/problem.ts";
import { SIZE_LIMIT, type Source } from "./source.ts";

/** What one value counts for, beside its text, so that a flood of empty ones reaches the limit too. */
const VALUE_BYTES = 8;

/**
 * Refuses what JSON cannot hold, and what is too deep or too large once its aliases are written out.
 * Only an assertion may be a function or a RegExp.
 */
export function requirePlainData({ value, file, locate }: Source): void {
  const path: PropertyKey[] = [];
  let bytes = 0;

  function refuse(message: string): never {
    throw new InputError({ file, ...locate(path), message });
  }

  function visit(inner: unknown): void {
    bytes += typeof inner === "string" ? Math.max(VALUE_BYTES, inner.length) : VALUE_BYTES;
    if (bytes > LIMITS.fileBytes) refuse(`With every alias written out, this file is over ${SIZE_LIMIT}.`);
    if (path.length > LIMITS.nesting) refuse(`This is nested deeper than the limit of ${LIMITS.nesting} levels.`);
    if (!isPlain(inner, path)) refuse("Only text, finite numbers, true, false, null, lists and plain objects go here.");
    if (typeof inner !== "object" || inner === null) return;
    for (const key of Array.isArray(inner) ? inner.keys() : Object.keys(inner)) {
      path.push(key);
      if (typeof key === "string" && key.length > VALUE_BYTES) bytes += key.length;
      visit((inner as Record<PropertyKey, unknown>)[key]);
      path.pop();
    }
  }

  visit(value);
}

function isPlain(value: unknown, path: PropertyKey[]): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value === "function") return path.at(-1) === "check" || path.at(-2) === "assertions";
  if (value instanceof RegExp) return path.includes("assertions") || path.includes("matches");
  if (typeof value !== "object") return typeof value !== "bigint" && typeof value !== "symbol";
  return value === null || Array.isArray(value) || Object.prototype.toString.call(value) === "[object Object]";
}
