import type { Json } from "../../core/json.ts";

/** The texts and numbers inside a value, one a line, without the keys, quotes and escapes of its JSON. */
export function sourceText(value: Json | undefined): string {
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? Object.values(value).map(sourceText).join("\n") : String(value);
}
