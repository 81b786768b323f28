import { z } from "zod";
import { boundsRules, boundsShape, describeBounds, oneOrMany, phrase, within } from "../arguments.ts";
import { type Check, defineCheck } from "../define.ts";
import { pattern } from "../pattern.ts";
import { fold, straightenQuotes } from "../text/fold.ts";
import { quote, quoteAll, quoteEnd, quotePieces } from "../text/quote.ts";
import { countWord } from "../text/words.ts";

function containing(name: string, summary: string, wanted: boolean, tidy: (text: string) => string): Check {
  return defineCheck({
    name,
    summary,
    argument: oneOrMany(phrase.transform((written) => ({ written, sought: tidy(written) }))),
    example: wanted ? ["lid", "two minutes"] : "guarantee",
    run(text, phrases) {
      const tidied = tidy(text);
      const wrong = phrases.filter(({ sought }) => tidied.includes(sought) !== wanted);
      const pass = wrong.length === 0;
      const listed = quoteAll((pass ? phrases : wrong).map(({ written }) => written));
      return { pass, reason: `${pass === wanted ? "found" : "did not find"} ${listed}` };
    },
  });
}

function atEdge(name: string, verb: "starts" | "ends", example: string): Check {
  return defineCheck({
    name,
    summary: `The output ${verb} with one of these, in any case.`,
    argument: oneOrMany(phrase.refine((written) => written.trim() !== "", "The text is blank.")),
    example,
    run(text, phrases) {
      const folded = fold(text).trim();
      const found = phrases.find((one) => folded[`${verb}With`](fold(one).trim()));
      if (found) return { pass: true, reason: `${verb} with ${quote(found)}` };
      const edge = verb === "starts" ? quote(text.trim()) : quoteEnd(text.trim());
      return { pass: false, reason: `${verb} with ${edge}, expected ${quoteAll(phrases)}` };
    },
  });
}

const occurrences = z
  .strictObject({ text: phrase.optional(), word: phrase.optional(), pattern: pattern.optional(), ...boundsShape })
  .refine((one) => [one.text, one.word, one.pattern].filter(Boolean).length === 1, 'Give "text", "word" or "pattern".')
  .check(...boundsRules);

export const phraseChecks = [
  containing("contains", "The output contains all of these, in any case.", true, fold),
  containing("contains_exact", "The output contains all of these, character for character.", true, String),
  containing("not_contains", "The output contains none of these, in any case.", false, fold),
  containing("not_contains_exact", "The output contains none of these, character for character.", false, String),
  defineCheck({
    name: "matches",
    summary: "Each of these regular expressions matches somewhere. Write `/…/i` for flags.",
    argument: oneOrMany(pattern),
    example: "/(not|never|n't) open/i",
    empty: "reads",
    vacuous: (patterns) => patterns.every(({ universal }) => universal),
    run(text, patterns) {
      const found: string[] = [];
      for (const [index, { first }] of patterns.entries()) {
        let match = first(text);
        if (match === undefined) {
          const tidied = straightenQuotes(text.trim().normalize());
          if (tidied !== text) match = first(tidied);
        }
        if (match === undefined) {
          const which = patterns.length > 1 ? ` for pattern ${index + 1}` : "";
          return { pass: false, reason: `no match${which} in ${quote(text)}` };
        }
        found.push(match);
      }
      return { pass: true, reason: `found ${quotePieces(text, found)}` };
    },
  }),
  atEdge("starts_with", "starts", "Dear"),
  atEdge("ends_with", "ends", "?"),
  defineCheck({
    name: "occurs",
    summary: "A `text` or a whole `word`, in any case, or a `pattern` occurs between `min` and `max` times.",
    argument: occurrences,
    example: { word: "sorry", max: 1 },
    run(output, { text, word = "", pattern, ...wanted }) {
      const matches = pattern?.all(output).filter(Boolean);
      const times = matches?.length ?? (text ? fold(output).split(fold(text)).length - 1 : countWord(output, word));
      const what = matches
        ? `matches${times ? ` (${quotePieces(output, matches)})` : ""}`
        : `of ${quote(text ?? word)}`;
      return { pass: within(times, wanted), reason: `found ${times} ${what}, expected ${describeBounds(wanted)}` };
    },
  }),
];
