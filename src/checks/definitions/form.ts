import { z } from "zod";
import { on } from "../arguments.ts";
import { defineCheck } from "../define.ts";
import { quote, quoteAll } from "../text/quote.ts";
import { sentencesOf } from "../text/sentences.ts";

const FORMATTING: Record<string, RegExp> = {
  "a code fence": /^[ \t]*(?:```|~~~).*/m,
  "a heading": /^ {0,3}#{1,6}[ \t]+\S.*/m,
  "a horizontal rule": /^ {0,3}([-*_=])(?: ?\1){2,}[ \t]*$/m,
  "a bullet": /^[ \t]*[-*+][ \t]+\S.*/m,
  "a block quote": /^ {0,3}>[ \t]*[^\s\d=].*/m,
  "a table": /^[ \t]*(?:\|[ \t]*)?:?-{2,}:?[ \t]*\|.*/m,
  "bold text": /(?<!\d)\*\*[^\s*](?:[^*\n]*[^\s*])?\*\*|(?<!\w)__(?![a-z]+__)[^\s_](?:[^_\n]*[^\s_])?__(?!\w)/,
  emphasis: /(?<![\w*\\])\*[^\s*.](?:[^*\n]*[^\s*])?\*(?![\w*])|(?<![\w/])_[^\s_](?:[^_\n]*[^\s_])?_(?!\w)/,
  "struck text": /~~[^\s~][^~\n]*~~/,
  "inline code": /`[^`\n]+`(?!\w)/,
  "a link": /\[[^[\]\n]+\]\([^\s()[]+\)/,
  "an HTML tag": /<\/[a-z][a-z\d-]*>|<(?:br|hr|img)\b[^<>]*>/i,
};

function wordsWith(letter: RegExp, text: string): string[] {
  return letter.test(text) ? text.split(/\s+/).filter((word) => letter.test(word)) : [];
}

/** What breaks each letter case. "iPhone" may start a sentence. */
const MISFITS = {
  lower: (text: string): string[] => wordsWith(/[\p{Lu}\p{Lt}]/u, text),
  upper: (text: string): string[] => wordsWith(/(?!ß)\p{Ll}/u, text),
  sentence: (text: string): string[] =>
    /\p{Ll}/u.test(text) || !/\p{Lu}{2}/u.test(text)
      ? sentencesOf(text).filter((sentence) => /^[^\p{L}\p{N}]*\p{Ll}(?!\p{Ll}*\p{Lu})/u.test(sentence))
      : [text],
};

export const formChecks = [
  defineCheck({
    name: "letter_case",
    summary: "The letters are all `lower` or all `upper` case, or each `sentence` starts with a capital.",
    argument: z.enum(["lower", "upper", "sentence"]),
    example: "lower",
    run(text, wanted) {
      if (!/\p{L}/u.test(text)) return { pass: false, reason: `no letters in ${quote(text)}` };
      const misfits = MISFITS[wanted](text);
      const pass = misfits.length === 0;
      return { pass, reason: pass ? `${wanted} case` : `not ${wanted} case: ${quoteAll(misfits)}` };
    },
  }),
  defineCheck({
    name: "plain_text",
    summary: "The output has no Markdown or HTML. `•` and `1.` are plain; `-` and `*` bullets are not.",
    argument: on,
    example: true,
    run(text) {
      for (const [what, pattern] of Object.entries(FORMATTING)) {
        const found = pattern.exec(text);
        if (found) return { pass: false, reason: `found ${what}: ${quote(found[0].trim())}` };
      }
      return { pass: true, reason: "plain text" };
    },
  }),
];
