import type { Json } from "./json.ts";

/** The text of an input or output: the Proofreader's corrected text, the detector's top language, or else JSON. */
export function textOf(value: Json | undefined): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return String(value);
  const text = Array.isArray(value) ? field(value[0], "detectedLanguage") : field(value, "correctedInput");
  return typeof text === "string" ? text : JSON.stringify(value);
}

function field(value: Json | undefined, key: string): Json | undefined {
  return value && typeof value === "object" && !Array.isArray(value) ? value[key] : undefined;
}

/** Spells out control and direction characters, so that text cannot steer a terminal. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** "1 case", "2 cases". */
export function count(n: number, noun: string): string {
  return `${n} ${noun}${n === 1 ? "" : "s"}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const MOST_NAMED = 6;

/** "a, b, c, d, e, f and 2 more". */
export function someOf(names: string[], separator = ", "): string {
  const rest = names.length - MOST_NAMED;
  return `${names.slice(0, MOST_NAMED).join(separator)}${rest > 0 ? ` and ${rest} more` : ""}`;
}
