import { z } from "zod";
import type { CheckFunction } from "../checks/function.ts";
import { CHECK_NAMES } from "../checks/registry.ts";
import { API_NAMES, STATES } from "../core/apis.ts";
import { parsedJson, parsedJsonObject } from "../core/json.ts";

export const many = <T extends z.ZodType>(one: T): z.ZodUnion<[z.ZodArray<T>, T]> => z.union([z.array(one), one]);
const text = z.string().trim().min(1);
const name = z.union([text, z.number()]);
const checkFunction = z.custom<CheckFunction>((value) => typeof value === "function", "it must be a function.");

/** What decides the request. A case's own replaces its feature's, but options are merged. */
export const setupSchema = z.object({
  api: z.enum(API_NAMES).describe("The built-in API to call. By default, prompt."),
  code: text.describe("Your own (input) => output, as ./file.ts or ./file.ts#name."),
  app: z
    .strictObject({
      url: z.url({ protocol: /^https?$/, error: "it must start with http:// or https://." }),
      drive: text.describe("Your own (page, input) => output, as ./file.ts or ./file.ts#name."),
      start: text.optional().describe("The command that serves the url when nothing answers there."),
    })
    .describe("The running app, driven by Playwright."),
  options: parsedJsonObject.describe("Passed to create()."),
  call_options: parsedJsonObject.describe("Passed to the call, such as { context }."),
  summaryType: z.enum(["tldr", "tl;dr", "key-points", "teaser", "headline"]).describe("The Summarizer's type."),
  prompt: z.string().describe("A template with {{input}} or the input's own keys."),
  system: z.string().describe("Prompt API: the system prompt, a template too."),
  response_schema: z.union([parsedJsonObject, text]).describe("Prompt API: a JSON Schema for the reply, or its file."),
  turns: many(z.string()).describe(
    "Prompt API: messages sent first in the same session. Their replies are not scored.",
  ),
  image: many(text).describe("Prompt API: image files sent with the prompt."),
  audio: many(text).describe("Prompt API: audio files sent with the prompt."),
});

const shared = {
  ...setupSchema.shape,
  state: z.enum(STATES).describe("The availability that the page reports."),
  allow_origins: many(text).describe("Other origins that the subject may reach."),
  slices: many(name).describe("Names by which rates are reported and gates select."),
  category: many(name).describe("One more slice."),
  assertions: z.custom<Assertions>().describe("Checks, rubrics and sentences."),
  check: checkFunction.describe("TypeScript and JavaScript: (output, expected) => boolean or { pass, reason }."),
  rubric: many(text).describe("A rubric for the judge, by its name."),
  mock: parsedJson.describe("What the mock plays: trial n takes reply n."),
  private: z.boolean().describe("Keeps the content out of everything that is written or shown."),
  provenance: text.describe("Where it came from, such as synthetic or a bug report."),
};
type Assertion = string | CheckFunction | { clause?: string; [check: string]: unknown };
type Assertions = Assertion | readonly Assertion[];

/** A check may also stand as a key of its own, as it does in a table. It is validated when it is compiled. */
const checks = Object.fromEntries(CHECK_NAMES.map((check) => [check, z.unknown()])) as object;

export const caseSchema = z
  .strictObject({
    id: name.describe("Pairs the case across runs. By default, a hash of its input."),
    feature: name.describe("The feature that it belongs to. By default, the file's."),
    name: z.union([z.string(), z.number()]).describe("A title for people."),
    rule: z.string().describe("What must hold, shown when the case fails."),
    notes: z.string().describe("For people."),
    input: parsedJson.describe("Text, or keys for the template, or the Prompt API's messages."),
    expected: parsedJson.describe("The right output. It must be equal, unless the case says otherwise how to compare."),
    good: parsedJson.describe("Outputs that the checks must accept."),
    bad: parsedJson.describe("Outputs that the checks must reject."),
    ...shared,
    ...checks,
  })
  .partial();

const baselineSchema = z.union([
  z.enum(["original", "first-sentence", "off"]),
  z
    .strictObject({ template: z.string(), constant: parsedJson, code: text })
    .partial()
    .refine((one) => Object.keys(one).length === 1, "it takes exactly one of template, constant and code."),
]);

export const featureSchema = z
  .strictObject({
    $schema: z.string(),
    feature: name.describe("Its name. By default, the file's."),
    description: z.string().describe("A note for people."),
    must: many(text).describe("What it must do."),
    must_not: many(text).describe("What it must never do."),
    may: many(text).describe("What it is free to do."),
    abstain_when: many(text).describe("When it must give no answer."),
    baseline: baselineSchema.describe("The non-AI alternative, scored by the same assertions."),
    cases: z.custom<CaseDefinition | readonly CaseDefinition[]>(),
    ...shared,
    ...checks,
  })
  .partial();

export type CaseDefinition = z.input<typeof caseSchema>;
export type FeatureDefinition = z.input<typeof featureSchema>;
