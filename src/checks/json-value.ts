import type { Json } from "../core/json.ts";
import { quote } from "./text/quote.ts";

/** The output as JSON: a text is parsed, and anything else is JSON already. */
export function jsonOf(output: Json): { value: Json; problem?: undefined } | { value?: undefined; problem: string } {
  if (typeof output !== "string") return { value: output };
  try {
    return { value: JSON.parse(output) };
  } catch {
    const fenced = output.includes("```");
    return { problem: `not JSON${fenced ? ", because of a code fence" : ""}: ${quote(output.trim())}` };
  }
}

/** Equality of JSON values, whatever the order of their keys. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const entries = Object.entries(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => sameJson(value, (b as Record<string, Json>)[key]))
  );
}
