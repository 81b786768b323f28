import { oneOrMany, phrase } from "../arguments.ts";
import { type Check, defineCheck } from "../define.ts";
import { pattern } from "../pattern.ts";
import { fold, straightenQuotes } from "../text/fold.ts";
import { quote, quoteAll } from "../text/quote.ts";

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
    takesEmpty: true,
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
      return { pass: true, reason: `found ${quoteAll(found)}` };
    },
  }),
];
