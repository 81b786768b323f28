import { z } from "zod";
import type { Json } from "../../core/json.ts";
import { bounds, describeBounds, oneOrMany, within } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { NANO_LANGUAGES } from "../text/languages.ts";

const tag = z
  .string()
  .regex(/^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i, "Write a language tag, such as en, ja or pt-BR.")
  .transform((written) => written.toLowerCase().replaceAll("_", "-"));

const NOT_PROSE = /<\/?[a-z][^<>]*>|https?:\/\/[!-~]+|`[^`\n]+`|\{\{?\w+\}\}?/gi;
const CLOSE = 0.9;

const detection = z.object({ detectedLanguage: z.string(), confidence: z.number().optional() });

function topDetection(output: Json): z.infer<typeof detection> | undefined {
  return Array.isArray(output) ? detection.safeParse(output[0]).data : undefined;
}

/** "pt" and "pt-BR" agree; "zh-Hans" and "zh-Hant" do not. */
function agree(a: string, b: string): boolean {
  return `${a}-`.startsWith(`${b}-`) || `${b}-`.startsWith(`${a}-`);
}

async function languageOfText(text: string, wanted: string[]): Promise<string> {
  const { eld } = await import("eld/medium");
  const known = Object.values(eld.info().Languages);
  const unknown = wanted.find((one) => !known.some((code) => agree(code, one)));
  if (unknown) throw new Error(`The language check cannot recognise "${unknown}". It knows ${known.join(", ")}.`);
  const result = eld.detect(text.replace(NOT_PROSE, " "));
  if (result.isReliable()) return result.language;
  // A few words may fit two related languages about equally. Then the one that the model is likely to write wins.
  const ranked = Object.entries(result.getScores()).sort(([, a], [, b]) => b - a);
  const likely = ranked
    .slice(0, 2)
    .find(([code]) => NANO_LANGUAGES.includes(code) || wanted.some((one) => agree(code, one)));
  return likely && likely[1] >= CLOSE * (ranked[0]?.[1] ?? 0) ? likely[0] : result.language;
}

export const languageChecks = [
  defineCheck({
    name: "language",
    summary: "The output is written in one of these languages, or it is the detector's result and this is on top.",
    argument: oneOrMany(tag),
    example: "ja",
    async run(text, wanted, { output }) {
      const found = topDetection(output)?.detectedLanguage ?? (await languageOfText(text, wanted));
      const pass = wanted.some((one) => agree(one, found.toLowerCase()));
      return { pass, reason: `found ${found || "no language"}${pass ? "" : `, expected ${wanted.join(" or ")}`}` };
    },
  }),
  defineCheck({
    name: "confidence",
    summary: "The detector's confidence in its top language is at least this, or within `{ min, max }`.",
    argument: z.union([
      z
        .number()
        .min(0)
        .max(1)
        .transform((min) => ({ min })),
      bounds,
    ]),
    example: 0.8,
    run(_text, wanted, { output }) {
      const { detectedLanguage, confidence } = topDetection(output) ?? {};
      if (confidence === undefined) return { pass: false, reason: "the output is not a detector's result" };
      const reason = `${detectedLanguage} at ${+confidence.toFixed(4)}, expected ${describeBounds(wanted)}`;
      return { pass: within(confidence, wanted), reason };
    },
  }),
];
