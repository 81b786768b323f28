import { z } from "zod";
import { count } from "../../core/text.ts";
import { defineCheck } from "../define.ts";
import { countBullets, countCharacters, countParagraphs } from "../text/layout.ts";
import { sentencesOf } from "../text/sentences.ts";
import { wordsOf } from "../text/words.ts";

const UNITS = [
  { unit: "word", measure: (text: string): number => wordsOf(text).length, few: 5, many: 40 },
  { unit: "sentence", measure: (text: string): number => sentencesOf(text).length, few: 2, many: 3 },
  { unit: "paragraph", measure: countParagraphs, few: 2, many: 1 },
  { unit: "bullet", measure: countBullets, few: 3, many: 5 },
  { unit: "character", measure: countCharacters, few: 20, many: 280 },
];

export const countChecks = UNITS.flatMap(({ unit, measure, few, many }) => [
  defineCheck({
    name: `max_${unit}s`,
    summary: `The output has at most this many ${unit}s.`,
    argument: z.int().nonnegative(),
    example: many,
    run(text, limit) {
      const found = measure(text);
      return { pass: found <= limit, reason: `${count(found, unit)}, limit ${limit}` };
    },
  }),
  defineCheck({
    name: `min_${unit}s`,
    summary: `The output has at least this many ${unit}s.`,
    argument: z.int().nonnegative(),
    example: few,
    empty: "reads",
    vacuous: (least) => least === 0,
    run(text, least) {
      const found = measure(text);
      return { pass: found >= least, reason: `${count(found, unit)}, minimum ${least}` };
    },
  }),
]);
