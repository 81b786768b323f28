import { z } from "zod";
import type { Verdict } from "../../core/assertion.ts";
import { type Json, parsedJson } from "../../core/json.ts";
import { oneOrMany, phrase } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { differenceOf, jsonOf } from "../json-value.ts";
import { bareLabel } from "../text/fold.ts";
import { quote, quoteAll, quoteDifference, shorten } from "../text/quote.ts";

const anyJson = z.unknown().pipe(parsedJson);

function isNothing(value: Json): boolean {
  return value === null || value === "";
}

function show(value: Json | undefined): string {
  if (value === undefined) return "nothing";
  return typeof value === "string" ? quote(value) : shorten(JSON.stringify(value));
}

function compared(pass: boolean, found: string, wanted: string): Verdict {
  return { pass, reason: pass ? `found ${found}` : `found ${found}, expected ${wanted}` };
}

function compareJson(found: Json, wanted: Json): Verdict {
  const difference = differenceOf(found, wanted);
  if (!difference) return compared(true, show(found), "");
  const place = difference.place === "$" ? "" : ` at ${difference.place}`;
  return compared(false, show(difference.found) + place, show(difference.wanted));
}

function compareText(found: string, wanted: string): Verdict {
  return compared(found === wanted, ...quoteDifference(found, wanted));
}

function equals(text: string, wanted: Json, output: Json): Verdict {
  if (output === null || wanted === null) return compareJson(output, wanted);
  // A spreadsheet's cell can hold a structure only as its text.
  const value = typeof wanted !== "string" ? wanted : /^\s*[[{]/.test(wanted) ? jsonOf(wanted).value : undefined;
  if (value === undefined) return compareText(text.trim().normalize(), String(wanted).trim().normalize());
  const json = jsonOf(output);
  return compareJson(json.problem === undefined ? json.value : text, value);
}

export const equalityChecks = [
  defineCheck({
    name: "equals",
    summary:
      "The output is this text, apart from white space around it. A number, list or mapping is compared as JSON.",
    argument: anyJson,
    example: "yes",
    empty: "decides",
    allowsAbstention: isNothing,
    run: (text, wanted, { output }) => equals(text, wanted, output),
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
      return asText && output !== null ? compareText(text, String(wanted)) : compareJson(output, wanted);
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
      run: (text, { labels, wanted }) => compared(labels.has(tidy(text)), quote(text), wanted),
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
