import type { z } from "zod";
import { suggest } from "../core/suggest.ts";
import type { Site } from "./site.ts";
import { isRecord } from "./source.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a mapping of keys to values",
  record: "a mapping of keys to values",
};

/** An issue does not say which keys are known, so they travel as its message. */
function knownKeys(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === "unrecognized_keys" ? Object.keys((issue.inst as z.ZodObject).shape).join(" ") : undefined;
}

/** What a value would have to be, if the issue is that it is another kind of thing. */
function wanted(issue: Issue): string[] {
  if (issue.path.length > 0) return [];
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(wanted);
  if (issue.code === "invalid_value") return issue.values.map(String);
  return issue.code === "invalid_type" ? [KINDS[issue.expected] ?? issue.expected] : [];
}

function explain(issue: Issue, around: Site): void {
  const site = around.at(...issue.path);
  const { value } = site;
  const key = site.path.findLast((part) => typeof part === "string");
  const what = key === undefined ? "This" : `"${key}"`;
  if (issue.code === "unrecognized_keys") {
    for (const name of issue.keys) {
      site.at(name).report(`Unknown key ${site.quote(name)}. ${suggest(name, issue.message.split(" "))}`);
    }
    return;
  }
  if (issue.code === "invalid_union") {
    // The alternative that the user meant is the one with the fewest faults among those of the right kind.
    const [meant] = issue.errors
      .filter((issues) => issues.every((inner) => wanted(inner).length === 0 || isMisspelt(inner, value)))
      .sort((a, b) => a.length - b.length);
    for (const inner of meant ?? []) explain(inner, site);
    if (meant) return;
  }
  const kinds = [...new Set(wanted({ ...issue, path: [] }))];
  if (value === undefined) site.report(`${what} is missing.`);
  else if (isMisspelt(issue, value))
    site.report(`Unknown ${key} ${site.quote(String(value))}. ${suggest(String(value), kinds)}`);
  else if (kinds.includes("a number") && typeof value === "string")
    site.report(`${what} must be a number, such as 0.9, with no quotes or units.`);
  else if (kinds.length > 0) site.report(`${what} must be ${kinds.join(", or ")}.`);
  else if (issue.code === "too_big") site.report(`${what} must be at most ${issue.maximum}.`);
  else if (issue.code !== "too_small") site.report(`${what}: ${issue.message}`);
  else if (typeof value !== "number") site.report(`${what} must not be empty.`);
  else site.report(`${what} must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`);
}

function isMisspelt(issue: Issue, value: unknown): boolean {
  return issue.code === "invalid_value" && typeof value === "string";
}

/**
 * The value at a site, if it fits the schema. Otherwise its problems are reported, and the result is what fits
 * without the faulty keys, if anything does, so that the rest can still be checked.
 */
export function validate<T>(schema: z.ZodType<T>, site: Site, value: unknown = site.value): T | undefined {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const issues = schema.safeParse(value, { error: knownKeys }).error?.issues ?? [];
  for (const issue of issues) explain(issue, site);
  if (!isRecord(value)) return undefined;
  const faulty = new Set(issues.flatMap((issue) => issue.path[0] ?? ("keys" in issue ? issue.keys : [])));
  return schema.safeParse(Object.fromEntries(Object.entries(value).filter(([key]) => !faulty.has(key)))).data;
}
