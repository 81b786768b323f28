import { sentencesOf } from "../checks/text/sentences.ts";
import type { Baseline } from "../core/feature.ts";
import type { Json } from "../core/json.ts";
import { exceptionOf } from "../core/output.ts";
import { textOf } from "../core/text.ts";
import type { Attempt } from "../core/trial.ts";
import { fillTemplate } from "../project/template.ts";

function outputOf(baseline: Baseline, input: Json): Json {
  switch (baseline.kind) {
    case "original":
      return input;
    case "first-sentence":
      return sentencesOf(textOf(input))[0] ?? "";
    case "template":
      return fillTemplate(baseline.template, input);
    case "constant":
      return baseline.value;
    default:
      return null;
  }
}

/** What a baseline that needs no page gives for an input. It takes no time, and so meets any limit on latency. */
export function baselineAttempt(baseline: Baseline, input: Json): Attempt {
  try {
    return { output: outputOf(baseline, input) };
  } catch (error) {
    return { fault: { cause: "case", ...exceptionOf(error) } };
  }
}
