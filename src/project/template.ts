import type { Json } from "../core/json.ts";
import { suggest } from "../core/suggest.ts";
import type { Site } from "./site.ts";
import { isRecord } from "./source.ts";

// A backslash keeps the braces, for a prompt that speaks of placeholders.
const PLACEHOLDER = /(\\?)\{\{\s*([\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]{0,200})\}\}/gu;

function lookUp(name: string, input: Json): Json | undefined {
  if (isRecord(input) && Object.hasOwn(input, name)) return input[name];
  const keys = name.split(".");
  let value: Json | undefined = input;
  for (const key of keys[0] === "input" ? keys.slice(1) : keys) {
    value =
      typeof value === "object" && value && Object.hasOwn(value, key)
        ? (value as Record<string, Json>)[key]
        : undefined;
  }
  return value;
}

export function asText(value: Json): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].flatMap(([, escaped, name = ""]) => (escaped ? [] : name.trim()));
}

/** Fills in `{{input}}` and the input's own keys. It is given nothing else, so no answer can reach a request. */
export function fillTemplate(template: string, input: Json): string {
  return template.replace(PLACEHOLDER, (whole, escaped: string, name: string) =>
    escaped ? whole.slice(1) : asText(lookUp(name.trim(), input) ?? ""),
  );
}

/** The placeholders for which an input has no value. */
export function lacking(template: string, input: Json): string[] {
  return placeholdersOf(template).filter((name) => lookUp(name, input) === undefined);
}

/** Reports, at the case, each placeholder for which its input has no value. */
export function checkTemplate(template: string, input: Json, site: Site): void {
  for (const name of lacking(template, input)) {
    const keys = isRecord(input) && !site.isPrivate ? Object.keys(input) : [];
    const fix = /^(expected|assertions|good|bad|mock|rule)$/.test(name)
      ? "A template sees only the input, so that the model is never shown the answer."
      : suggest(name, ["input", ...keys]);
    site.report(`This case's input has no value for the placeholder ${site.quote(`{{${name}}}`)}. ${fix}`);
  }
}
