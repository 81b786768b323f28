import { z } from "zod";
import type { Evidence, Verdict } from "../../core/assertion.ts";
import { count } from "../../core/text.ts";
import { bounds, describeBounds, oneOrMany, phrase, within } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { quote, quoteAll } from "../text/quote.ts";
import { sourceText } from "../text/source.ts";

const correction = z.object({ startIndex: z.number(), endIndex: z.number(), correction: z.string() });
type Correction = z.infer<typeof correction>;

// Chrome leaves `corrections` out for a blank input.
const result = z.object({ correctedInput: z.string(), corrections: z.array(correction).default([]) });

function byCorrections({ output, input }: Evidence, decide: (made: Correction[], input: string) => Verdict): Verdict {
  const made = result.safeParse(output).data?.corrections;
  return made ? decide(made, sourceText(input)) : { pass: false, reason: "the output is not a Proofreader's result" };
}

function touches(made: Correction[], input: string, mistake: string): boolean {
  for (let at = input.indexOf(mistake); at >= 0; at = input.indexOf(mistake, at + 1)) {
    const end = at + mistake.length;
    // An insertion has no width, and belongs to the text on both sides of it.
    const overlaps = ({ startIndex, endIndex }: Correction): boolean =>
      startIndex === endIndex ? startIndex >= at && startIndex <= end : startIndex < end && endIndex > at;
    if (made.some(overlaps)) return true;
  }
  return false;
}

export const proofreadingChecks = [
  defineCheck({
    name: "corrections",
    summary: "The Proofreader made this many corrections, or a number within `{ min, max }`.",
    argument: z.union([
      z
        .int()
        .nonnegative()
        .transform((exactly) => ({ min: exactly, max: exactly })),
      bounds,
    ]),
    example: 0,
    empty: "reads",
    run: (_text, wanted, evidence) =>
      byCorrections(evidence, (made, input) => {
        const shown = made
          .slice(0, 5)
          .map((one) => `${quote(input.slice(one.startIndex, one.endIndex))} → ${quote(one.correction)}`);
        const found = `${count(made.length, "correction")}${made.length > 0 ? ` (${shown.join(", ")})` : ""}`;
        return { pass: within(made.length, wanted), reason: `${found}, expected ${describeBounds(wanted)}` };
      }),
  }),
  defineCheck({
    name: "corrects",
    summary: "Each of these pieces of the input is marked by one of the Proofreader's corrections.",
    argument: oneOrMany(phrase),
    example: ["teh", "recieve"],
    run: (_text, mistakes, evidence) =>
      byCorrections(evidence, (made, input) => {
        const absent = mistakes.filter((mistake) => !input.includes(mistake));
        if (absent.length > 0) throw new Error(`"corrects" names ${quoteAll(absent)}, which the input lacks.`);
        const missed = mistakes.filter((mistake) => !touches(made, input, mistake));
        const pass = missed.length === 0;
        return { pass, reason: pass ? `corrected ${quoteAll(mistakes)}` : `did not correct ${quoteAll(missed)}` };
      }),
  }),
];
