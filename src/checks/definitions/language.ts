import { z } from "zod";
import type { Json } from "../../core/json.ts";
import { oneOrMany } from "../arguments.ts";
import { defineCheck } from "../define.ts";

const tag = z
  .string()
  .regex(/^[a-z]{2,3}(?:[-_][a-z\d]{2,8})*$/i, "Write a language tag, such as en, ja or pt-BR.")
  .transform((written) => written.toLowerCase().replaceAll("_", "-"));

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
  return eld.detect(text).language;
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
];
