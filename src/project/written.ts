import type { z } from "zod";
import type { Site } from "./site.ts";
import { isRecord } from "./source.ts";
import { validate } from "./validate.ts";

/** A feature or a case as the user wrote it, less any keys that were at fault. */
export interface Written<T> {
  site: Site;
  value: T;
  sound: boolean;
}

/** Anything but a plain no counts, so that a mistyped yes hides the content of its own error message. */
export function marksPrivate(value: unknown): boolean {
  return isRecord(value) && (value.private ?? false) !== false;
}

/** A key with nothing after it is as good as left out, but `null` is a fine input or expected output. */
function withoutBlanks(value: unknown, known: object): unknown {
  if (!isRecord(value) || !Object.values(value).some((inner) => inner === null || inner === undefined)) return value;
  const isBlank = (key: string): boolean =>
    value[key] === undefined || (value[key] === null && key in known && key !== "input" && key !== "expected");
  return Object.fromEntries(Object.entries(value).filter(([key]) => !isBlank(key)));
}

/** A case has a handful of some eighty keys, so trying only those is several times quicker than the whole schema. */
function byItsKeys(shape: Record<string, z.ZodType>, value: unknown): object | undefined {
  if (!isRecord(value)) return undefined;
  const parsed: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const result = Object.hasOwn(shape, key) ? shape[key]?.safeParse(value[key]) : undefined;
    if (!result?.success) return undefined;
    parsed[key] = result.data;
  }
  return parsed;
}

/** Every key of `schema` is optional. */
export function readWritten<S extends z.ZodObject>(schema: S, site: Site): Written<Partial<z.infer<S>>> {
  const before = site.problems.reports;
  const given = withoutBlanks(site.value, schema.shape);
  const value = (byItsKeys(schema.shape, given) ?? validate(schema, site, given) ?? {}) as Partial<z.infer<S>>;
  return { site, value, sound: site.problems.reports === before };
}

export function listOf<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** One spelling of a name, whether it was typed as a number or its accents are separate characters. */
export function nameOf(value: string | number): string {
  return String(value).trim().normalize();
}

/** A name that is fit for an id or a file. */
export function slugOf(text: string): string {
  const words = nameOf(text)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["case"];
  return [...words.slice(0, 8).join("-")].slice(0, 60).join("");
}
