import { z } from "zod";
import type { Evidence, Verdict } from "../../core/assertion.ts";
import { oneOrMany, phrase } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { jsonOf } from "../json-value.ts";
import { datesIn } from "../mentions/dates.ts";
import { modalsIn, negationsIn } from "../mentions/grammar.ts";
import { type Mention, unmatched } from "../mentions/mention.ts";
import { numbersIn } from "../mentions/numbers.ts";
import { markupIn, placeholdersIn, urlsIn } from "../mentions/syntax.ts";
import { straightenQuotes } from "../text/fold.ts";
import { quoteAll } from "../text/quote.ts";
import { sourceText } from "../text/source.ts";
import { countWord } from "../text/words.ts";

const FINDERS = {
  numbers: numbersIn,
  dates: datesIn,
  urls: urlsIn,
  negations: negationsIn,
  modals: modalsIn,
  markup: markupIn,
  placeholders: placeholdersIn,
};
type Kind = keyof typeof FINDERS;

/** A number that is said twice need be kept only once; a negation or a tag must be kept each time. */
const COUNTED: Kind[] = ["negations", "markup", "placeholders"];
const KINDS = Object.keys(FINDERS) as Kind[];
const kinds = oneOrMany(z.enum(KINDS));

function mentionsOf(kind: Kind, text: string): Mention[] {
  // Full-width digits become digits, and "m²" must not become "m2".
  return FINDERS[kind](straightenQuotes(text.replace(/[²³¹]/g, "").normalize("NFKC")));
}

/** A case's trials are scored one after another, so its input is read once. */
let last: { text: string; found: Partial<Record<Kind, Mention[]>> } | undefined;

function inputMentions(kind: Kind, text: string): Mention[] {
  if (last?.text !== text) last = { text, found: {} };
  last.found[kind] ??= mentionsOf(kind, text);
  return last.found[kind];
}

/** In a JSON answer only the values speak. */
function answerText(text: string): string {
  return /^\s*[[{]/.test(text) ? sourceText(jsonOf(text).value ?? text) : text;
}

function compare(verb: "lost" | "invented", text: string, wanted: Kind[], { input }: Evidence): Verdict {
  const [source, answer] = [sourceText(input), answerText(text)];
  const faults = wanted.flatMap((kind) => {
    const before = inputMentions(kind, source);
    if (verb === "lost" && before.length === 0) return [];
    const after = mentionsOf(kind, answer);
    const odd = verb === "lost" ? unmatched(before, after, COUNTED.includes(kind)) : unmatched(after, before, false);
    return odd.length > 0 ? `${verb} ${kind}: ${quoteAll([...new Set(odd.map((one) => one.text))])}` : [];
  });
  return { pass: faults.length === 0, reason: faults.join("; ") || `${verb} no ${wanted.join(" or ")}` };
}

export const faithfulnessChecks = [
  defineCheck({
    name: "preserves",
    summary: `The output keeps all of the input's ${KINDS.map((kind) => `\`${kind}\``).join(", ")}: those that you name.`,
    argument: kinds,
    example: ["numbers", "negations"],
    run: (text, wanted, evidence) => compare("lost", text, wanted, evidence),
  }),
  defineCheck({
    name: "no_invented",
    summary: "The output has none that the input lacks. It takes the same kinds as `preserves`.",
    argument: kinds,
    example: ["numbers", "dates", "urls"],
    run: (text, wanted, evidence) => compare("invented", text, wanted, evidence),
  }),
  defineCheck({
    name: "preserves_terms",
    summary: "Each of these words or phrases that is in the input is in the output too, in any case.",
    argument: oneOrMany(phrase),
    example: ["Gemini Nano", "read-only"],
    run(text, terms, { input }) {
      const source = sourceText(input);
      const present = terms.filter((term) => countWord(source, term) > 0);
      const lost = present.filter((term) => countWord(text, term) === 0);
      if (lost.length > 0) return { pass: false, reason: `lost ${quoteAll(lost)}` };
      return { pass: true, reason: present.length > 0 ? `kept ${quoteAll(present)}` : "the input has none of them" };
    },
  }),
];
