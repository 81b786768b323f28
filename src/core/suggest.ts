import { closest, distance } from "fastest-levenshtein";

const MOST_LISTED = 12;

/** The sentence that follows "Unknown …": the nearest known name if one is near, else the names to choose from. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return "There are none.";
  const nearest = closest(name.toLowerCase(), known);
  if (distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 3)) {
    return `Did you mean "${nearest}"?`;
  }
  return `Choose from: ${known.slice(0, MOST_LISTED).join(", ")}${known.length > MOST_LISTED ? ", …" : "."}`;
}
