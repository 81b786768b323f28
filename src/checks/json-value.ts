import type { Json } from "../core/json.ts";
import { child, isContainer, placeOf } from "./json-path.ts";
import { quote } from "./text/quote.ts";

interface Difference {
  place: string;
  found?: Json;
  wanted?: Json;
}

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

/** The first place at which two JSON values differ, whatever the order of their keys. */
export function differenceOf(found: Json | undefined, wanted: Json | undefined, place = "$"): Difference | undefined {
  if (!isContainer(found) || !isContainer(wanted) || Array.isArray(found) !== Array.isArray(wanted)) {
    return found === wanted ? undefined : { place, found, wanted };
  }
  for (const key of new Set([...Object.keys(wanted), ...Object.keys(found)])) {
    const difference = differenceOf(child(found, key), child(wanted, key), placeOf(place, found, key));
    if (difference) return difference;
  }
  return undefined;
}
