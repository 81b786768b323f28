import type { Json, JsonObject } from "../core/json.ts";

const STEP = /\.?([^.[\]]+)|\[(-?\d+|\*)\]|\["([^"]*)"\]|\['([^']*)'\]/gy;

/** The keys of a path such as `$.stops[0].city`, `tags[*]` or `["a.b"]`. */
export function parsePath(written: string): string[] {
  const path = written.trim().replace(/^\$(?=[.[]|$)/, "");
  const steps = [...path.matchAll(STEP)];
  if (steps.map(([step]) => step).join("") !== path) throw new Error("Write a path such as stops[0].city or tags[*].");
  return steps.map((step) => step.slice(1).find((key) => key !== undefined) ?? "");
}

export function isContainer(value: Json | undefined): value is Json[] | JsonObject {
  return typeof value === "object" && value !== null;
}

export function placeOf(parent: string, value: Json | undefined, key: string): string {
  return parent + (Array.isArray(value) ? `[${key}]` : `.${key}`);
}

export function child(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value) && /^-?\d+$/.test(key)) return value.at(Number(key));
  // An array's own keys include "length".
  return isContainer(value) && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

/** Every value that a path leads to; `found` is missing where it leads nowhere. */
export function valuesAt(value: Json | undefined, path: string[], place = "$"): { place: string; found?: Json }[] {
  const [step, ...rest] = path;
  if (step === undefined) return [{ place, found: value }];
  const keys = step === "*" && isContainer(value) ? Object.keys(value) : [step];
  return keys.flatMap((key) => valuesAt(child(value, key), rest, placeOf(place, value, key)));
}
