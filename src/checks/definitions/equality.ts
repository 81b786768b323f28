import { z } from "zod";
import type { Verdict } from "../../core/assertion.ts";
import { type Json, parsedJson } from "../../core/json.ts";
import { oneOrMany, phrase } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { jsonOf, sameJson } from "../json-value.ts";
import { bareLabel } from "../text/fold.ts";
import { quote, quoteAll } from "../text/quote.ts";

const anyJson = z.unknown().pipe(parsedJson);

function isNothing(value: Json): boolean {
  return value === null || value === "";
}

function show(value: Json): string {
  return value === null ? "an abstention" : quote(typeof value === "string" ? value : JSON.stringify(value));
}

function compared(pass: boolean, found: Json, wanted: string): Verdict {
  return { pass, reason: pass ? `found ${show(found)}` : `found ${show(found)}, expected ${wanted}` };
}

function isEqual(output: Json, text: string, wanted: Json): boolean {
  if (output === null || wanted === null) return output === wanted;
  if (typeof wanted !== "string") return sameJson(jsonOf(output).value, wanted);
  if (text.trim().normalize() === wanted.trim().normalize()) return true;
  // A spreadsheet's cell can hold a structure only as its text.
  return /^\s*[[{]/.test(wanted) && typeof output !== "string" && sameJson(output, jsonOf(wanted).value);
}

export const equalityChecks = [
  defineCheck({
    name: "equals",
    summary: "The output is this text, apart from white space around it. Any other value is compared as JSON.",
    argument: anyJson,
    example: "yes",
    empty: "decides",
    allowsAbstention: isNothing,
    run: (text, wanted, { output }) => compared(isEqual(output, text, wanted), output && text, show(wanted)),
  }),
  defineCheck({
    name: "equals_exact",
    summary: "The output is this text, character for character, or this very JSON value.",
    argument: anyJson,
    example: "yes",
    empty: "decides",
    allowsAbstention: isNothing,
    run(text, wanted, { output }) {
      const asText = typeof output === "string" ? typeof wanted !== "object" : typeof wanted === "string";
      const pass = asText && output !== null ? text === String(wanted) : sameJson(output, wanted);
      return compared(pass, output && text, show(wanted));
    },
  }),
  ...[
    { name: "one_of", tidy: bareLabel, how: "apart from case, quotes and closing punctuation" },
    { name: "one_of_exact", tidy: String, how: "character for character" },
  ].map(({ name, tidy, how }) =>
    defineCheck({
      name,
      summary: `The whole output is one of these, ${how}.`,
      argument: oneOrMany(phrase).transform((all) => ({
        labels: new Set(all.map((one) => tidy(one))),
        wanted: `one of ${quoteAll(all)}`,
      })),
      example: ["yes", "no"],
      run: (text, { labels, wanted }) => compared(labels.has(tidy(text)), text, wanted),
    }),
  ),
  defineCheck({
    name: "abstains",
    summary: "The subject returned `null` or blank text. With `false`, it returned anything else.",
    argument: z.boolean(),
    example: true,
    empty: "decides",
    allowsAbstention: (wanted) => wanted,
    run(text, wanted) {
      const abstained = text.trim() === "";
      return { pass: abstained === wanted, reason: abstained ? "abstained" : `answered ${quote(text)}` };
    },
  }),
];
