import { z } from "zod";
import type { Json } from "../../core/json.ts";
import { bounds, describeBounds, oneOrMany, within } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { agree, canonical, detectLanguage } from "../text/detect-language.ts";

function isTag(written: string): boolean {
  try {
    return /^[a-z]{2,3}(?:-|$)/.test(canonical(written));
  } catch {
    return false;
  }
}

const tag = z.string().refine(isTag, "Write a language tag, such as en, ja or pt-BR.").transform(canonical);

const detection = z.object({ detectedLanguage: z.string(), confidence: z.number().optional() });

function topDetection(output: Json): z.infer<typeof detection> | undefined {
  return Array.isArray(output) ? detection.safeParse(output[0]).data : undefined;
}

export const languageChecks = [
  defineCheck({
    name: "language",
    summary: "The output is written in one of these languages, or it is the detector's result and this is on top.",
    argument: oneOrMany(tag),
    example: "ja",
    async run(text, wanted, { output }) {
      const found = topDetection(output)?.detectedLanguage ?? (await detectLanguage(text, wanted));
      const pass = isTag(found) && wanted.some((one) => agree(one, canonical(found)));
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
