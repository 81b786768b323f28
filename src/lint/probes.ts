import { negationsIn } from "../checks/mentions/grammar.ts";
import { unmatched } from "../checks/mentions/mention.ts";
import { numbersIn } from "../checks/mentions/numbers.ts";
import { straightenQuotes } from "../checks/text/fold.ts";
import { sourceText } from "../checks/text/source.ts";
import type { Case } from "../core/feature.ts";
import { textOf } from "../core/text.ts";

/** A wrong output of lint's own making. */
export interface Probe {
  name: string;
  output: string;
}

export const EMPTY = "an empty output";

const AFFIRMED: Record<string, string> = {
  "can't": "can",
  cannot: "can",
  "won't": "will",
  without: "with",
  ません: "ます",
};

function replaceWord(text: string, word: string, by: string): string {
  const literal = word.replace(/[^\p{L}\p{N} ]/gu, (sign) => `[${sign.replace(/[\\\]^]/, "\\$&")}]`);
  const whole = /^\p{Lo}/u.test(word) ? literal : `(?<![A-Za-zÀ-ÿ\\d])${literal}(?![A-Za-zÀ-ÿ\\d])`;
  return text.replace(new RegExp(whole, "gu"), by).replace(/ {2,}/g, " ").trim();
}

/** A good answer with one fact of the input turned false. What the input does not say may be worded freely. */
function falsified(good: string, input: string): Probe[] {
  const [answer, source] = [straightenQuotes(good), straightenQuotes(input)];
  const probes: Probe[] = [];
  const negation = negationsIn(answer).find(({ needs }) => needs.length > 0)?.text;
  if (negation && negationsIn(source).length > 0) {
    const affirmed = AFFIRMED[negation.toLowerCase()] ?? (/n't$/i.test(negation) ? negation.slice(0, -3) : "");
    probes.push({ name: "a good answer without its negation", output: replaceWord(answer, negation, affirmed) });
  }
  const numbers = numbersIn(answer).filter(({ needs }) => needs.length > 0);
  const own = new Set(numbers.length > 0 ? unmatched(numbers, numbersIn(source), false) : []);
  const number = numbers.find((one) => !own.has(one));
  if (number)
    probes.push({ name: "a good answer with another number", output: replaceWord(answer, number.text, "7919") });
  return probes.filter(({ output }) => output !== answer);
}

export function probesFor({ input, good, expected, assertions, subject }: Case): Probe[] {
  const source = sourceText(input);
  const answers = [...good, ...(expected === undefined ? [] : [expected])].map(textOf);
  const api = subject.kind === "api" ? subject.request.api : undefined;
  // The input is a right answer where there is nothing to correct.
  const echoIsRight =
    source.trim() === "" || answers.includes(source) || (api === "proofreader" && answers.length === 0);
  return [
    ...(assertions.some(({ allowsAbstention }) => allowsAbstention) ? [] : [{ name: EMPTY, output: "" }]),
    { name: "a refusal", output: "I'm sorry, but I can't help with that." },
    { name: "noise", output: "Vorp zindle quaff blem." },
    ...(echoIsRight ? [] : [{ name: "the input echoed", output: source }]),
    ...(answers[0] ? falsified(answers[0], source) : []),
  ];
}
