import { distance } from "fastest-levenshtein";
import { z } from "zod";
import { withinDeadline } from "../../core/deadline.ts";
import { count } from "../../core/text.ts";
import { boundsRules, boundsShape, describeBounds, within } from "../arguments.ts";
import { type Check, defineCheck } from "../define.ts";
import { countCharacters } from "../text/layout.ts";
import { sourceText } from "../text/source.ts";

/** Up to this product of two lengths, the distance takes a few milliseconds. */
const QUICK = 1e8;

/** What two texts share at their ends costs nothing, and is most of a proofread text. */
function editDistance(a: string, b: string): number {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [left, right] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  const measure = (): number => distance(left, right);
  return left.length * right.length <= QUICK ? measure() : withinDeadline("The edit distance", measure);
}

function lengthAgainstInput(than: "shorter" | "longer"): Check {
  const shorter = than === "shorter";
  return defineCheck({
    name: `${than}_than_input`,
    summary: `The output has ${shorter ? "fewer" : "more"} characters than the input. With a number such as \`${shorter ? 0.5 : 2}\`, at ${shorter ? "most" : "least"} that many times the input's.`,
    argument: z.union([z.literal(true), z.number().positive()]),
    example: true,
    run(text, factor, { input }) {
      const [found, source] = [countCharacters(text), countCharacters(sourceText(input))];
      const margin = (shorter ? 1 : -1) * (source * Number(factor) - found);
      const reason = `${count(found, "character")}, and the input has ${source}`;
      return { pass: factor === true ? margin > 0 : margin >= 0, reason };
    },
  });
}

export const distanceChecks = [
  lengthAgainstInput("shorter"),
  lengthAgainstInput("longer"),
  defineCheck({
    name: "edit_distance",
    summary: "At most this many characters differ from the input. `{ min, max, from }` sets bounds or another text.",
    argument: z.union([
      z
        .int()
        .nonnegative()
        .transform((max) => ({ max, from: undefined })),
      z.strictObject({ ...boundsShape, from: z.string().optional() }).check(...boundsRules),
    ]),
    example: 5,
    run(text, { from, ...wanted }, { input }) {
      const edits = editDistance((from ?? sourceText(input)).trim().normalize(), text.trim().normalize());
      return { pass: within(edits, wanted), reason: `${count(edits, "edit")}, expected ${describeBounds(wanted)}` };
    },
  }),
];
