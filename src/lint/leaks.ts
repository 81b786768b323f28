import { bareLabel, fold } from "../checks/text/fold.ts";
import { quote } from "../checks/text/quote.ts";
import { sentencesOf } from "../checks/text/sentences.ts";
import { sourceText } from "../checks/text/source.ts";
import { countWord, wordsOf } from "../checks/text/words.ts";
import type { Case } from "../core/feature.ts";
import type { Json } from "../core/json.ts";
import { about, type Finding } from "./finding.ts";

/** A sentence with one of these sets a condition or offers a choice, and leaves the answer to the model. */
const CHOICE = /\b(?:if|when|unless|otherwise|or|either|one of|wenn|oder|si|sinon|ou)\b|\||または|場合|いずれか/;
/** Fewer words than this can meet by chance. */
const DISTINCT_WORDS = 4;

function spoken(value: Json | undefined): string[] {
  if (value === null || typeof value !== "object") return typeof value === "string" ? [value] : [];
  return Array.isArray(value) ? value.flatMap(spoken) : spoken(value.content ?? value.value);
}

/** All the text that the model is sent. What a `code:` or `app:` subject sends is known only once it runs. */
function promptOf({ subject }: Case): string {
  if (subject.kind !== "api") return "";
  const { options, callOptions, input } = subject.request;
  return spoken([
    options.initialPrompts ?? null,
    options.sharedContext ?? null,
    callOptions.context ?? null,
    subject.turns,
    input,
  ]).join("\n");
}

function argumentsOf({ assertions }: Case, checks: RegExp): string[] {
  return assertions
    .flatMap(({ check, argument }) => (checks.test(check) ? [argument].flat() : []))
    .flatMap((value) => (typeof value === "string" || typeof value === "number" ? bareLabel(String(value)) : []))
    .filter((phrase) => /[\p{L}\p{N}]/u.test(phrase));
}

function answersOf(one: Case): string[] {
  const examples = one.good.filter((text) => typeof text === "string" && wordsOf(text).length >= DISTINCT_WORDS);
  const whole = [one.expected, ...examples].flatMap((text) =>
    typeof text === "string" && text.trim() ? bareLabel(text) : [],
  );
  return [...whole, ...argumentsOf(one, /^equals/)];
}

function isOffered(phrase: string, instructions: string, rivals: string[]): boolean {
  if (rivals.some((rival) => !rival.includes(phrase) && !phrase.includes(rival) && countWord(instructions, rival) > 0))
    return true;
  return sentencesOf(instructions).some((sentence) => {
    const around = fold(sentence).split(phrase);
    const listed =
      wordsOf(phrase).length < DISTINCT_WORDS &&
      /:.*(?:,.*,|\/)|^ ?$/.test(around.join("").slice(0, 500).replace(/["'`]/g, ""));
    return around.length > 1 && (CHOICE.test(around.join(" ")) || listed);
  });
}

/** Finds what the checks or the judge look for in what the model is told, for the cases of one feature. */
export function lintLeaks(cases: Case[], rubricTexts: Map<string, string>): Finding[] {
  const uses = new Map<string, number>();
  const sought = cases.map((one) => ({ one, answers: answersOf(one), parts: argumentsOf(one, /^contains/) }));
  for (const { answers, parts } of sought) {
    for (const phrase of new Set([...answers, ...parts])) uses.set(phrase, (uses.get(phrase) ?? 0) + 1);
  }
  const labels = [...uses]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 20)
    .map(([phrase]) => phrase);

  return sought.flatMap(({ one, answers, parts }) => {
    const prompt = promptOf(one);
    const folded = fold(prompt);
    const rubric = one.rubrics
      .flatMap(({ rubric, sentence }) => (sentence ? rubric : sentencesOf(rubricTexts.get(rubric) ?? "")))
      .find((text) => wordsOf(text).length >= DISTINCT_WORDS && folded.includes(bareLabel(text)));
    if (rubric)
      return about(one, "leak", "The prompt contains a rubric", "Word one of them differently.", quote(rubric));

    const source = sourceText(one.input);
    if (prompt === source) return [];
    const instructions = source
      .split("\n")
      .reduce((rest, line) => (line.length > 20 ? rest.replace(line, " ") : rest), prompt);
    const rivals = [...labels, ...argumentsOf(one, /^one_of/)];
    // What every case must contain is the feature's format, which the prompt has to spell out.
    const own = parts.filter((phrase) => cases.length === 1 || (uses.get(phrase) ?? 0) < cases.length);
    const leaked = [...answers, ...own].find(
      (phrase) =>
        folded.includes(phrase) &&
        countWord(source, phrase) === 0 &&
        countWord(instructions, phrase) > 0 &&
        !isOffered(phrase, instructions, rivals),
    );
    const fix = "The model can pass by copying it, so take it out of the prompt.";
    return leaked ? about(one, "leak", "The prompt contains what the checks expect", fix, quote(leaked)) : [];
  });
}
