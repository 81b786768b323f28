import { measureAgreement } from "../analysis/agreement.ts";
import { fitThreshold } from "../analysis/agreement-calibration.ts";
import type { Json } from "../core/json.ts";
import { textOf } from "../core/text.ts";
import type { Content, Label } from "./labels/label.ts";

function words(value: Json | undefined): string[] {
  return (
    textOf(value)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function shareIn(part: Json | undefined, whole: Json | undefined): number {
  const [sought, known] = [words(part), new Set(words(whole))];
  return sought.filter((word) => known.has(word)).length / Math.max(1, sought.length);
}

const MEASURES: Record<string, (content: Content) => number> = {
  "the output's words that are in the input": ({ input, output }) => shareIn(output, input),
  "the expected words that are in the output": ({ expected = null, output }) =>
    Math.max(0, ...[expected].flat().map((answer) => shareIn(answer, output))),
  "the output's length": ({ output }) => words(output).length,
  "the difference in length from the input": ({ input, output }) =>
    Math.abs(Math.log((words(output).length + 1) / (words(input).length + 1))),
  "words of courtesy": ({ output }) =>
    words(output).filter((word) => /^(thanks?|please|sorry|could|would|hi|hello|good|great|nice)$/.test(word)).length,
};

export interface PlainRule {
  name: string;
  passes(content: Content): boolean;
}

/** The best threshold on one simple measure of the text: what a judge must beat to be worth its time. */
export function fitPlainRule(labels: Label[]): PlainRule {
  const rules = Object.entries(MEASURES).flatMap(([name, measure]) =>
    [1, -1].map((sign) => {
      const threshold = fitThreshold(labels.map((label) => ({ pass: label.pass, score: sign * measure(label) })));
      const passes = (content: Content): boolean => sign * measure(content) > threshold;
      const { agreement } = measureAgreement(labels.map((label) => ({ pass: label.pass, verdict: passes(label) })));
      return { name, passes, agreement: agreement ?? 0 };
    }),
  );
  return rules.reduce((best, rule) => (rule.agreement > best.agreement ? rule : best));
}
