import { verdictsOf } from "../checks/score.ts";
import { unfailable } from "../checks/unfailable.ts";
import type { ApiName } from "../core/apis.ts";
import type { Verdict } from "../core/assertion.ts";
import { DeadlineError } from "../core/deadline.ts";
import type { Case } from "../core/feature.ts";
import type { Json } from "../core/json.ts";
import { messageOf, textOf } from "../core/text.ts";
import { about, type Finding } from "./finding.ts";
import { EMPTY, probesFor } from "./probes.ts";

/** The result that an API gives for a text: an example may be just the corrected text, or just a language. */
export type ResultOf = (api: ApiName, input: string, reply: Json) => Json;

type Score = (example: Json) => Promise<Verdict[]>;

const AND = new Intl.ListFormat("en-GB");
const passes = (verdicts: Verdict[]): boolean => verdicts.every(({ pass }) => pass);

function broken(one: Case, on: string, error: unknown): Finding {
  return error instanceof DeadlineError
    ? about(one, "broken-check", `A check does not finish on ${on}`, "Look for a loop, or a pattern such as (a+)+.")
    : about(one, "broken-check", `A check throws on ${on}`, "Make it return a verdict.", messageOf(error));
}

async function tryExamples(one: Case, score: Score): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const list of ["good", "bad"] as const) {
    for (const [index, example] of one[list].entries()) {
      const name = `${list} example ${index + 1}`;
      let verdicts: Verdict[];
      try {
        verdicts = await score(example);
      } catch (error) {
        return [...findings, broken(one, name, error)];
      }
      if (list === "bad" && passes(verdicts)) {
        findings.push(about(one, "accepts-bad", `Every check accepts ${name}`, "Add or tighten a check."));
      }
      for (const [at, { pass, reason }] of list === "good" ? verdicts.entries() : []) {
        const what = `"${one.assertions[at]?.check}" rejects ${name}`;
        if (!pass) findings.push(about(one, "rejects-good", what, "Mend the check or the example.", reason));
      }
    }
  }
  return findings;
}

async function tryProbes(one: Case, score: Score): Promise<Finding[]> {
  const probes = probesFor(one);
  const accepted: string[] = [];
  const findings: Finding[] = [];
  for (const { name, output } of probes) {
    try {
      if (passes(await score(output))) accepted.push(name);
    } catch (error) {
      if (error instanceof DeadlineError) return [broken(one, name, error)];
      const fix = "Such a trial is an ERROR and enters no rate; return false to count it as a FAIL.";
      findings.push(about(one, "throws", `A check throws on ${name}`, fix, messageOf(error)));
    }
  }
  const what = `The checks accept ${AND.format(accepted)}`;
  // The built-in checks that read no output can fail all the same, by time or by a request.
  const opaque = one.assertions.some(({ check }) => check === "check" || check === "matches");
  if (opaque && accepted.length === probes.length && accepted.includes(EMPTY)) {
    return [about(one, "unfailable", what, 'Nothing that was tried fails the case. Add a "bad" example that does.')];
  }
  if (findings.length === probes.length && one.good.length === 0) {
    return [
      about(
        one,
        "throws",
        "A check throws on every output that was tried",
        'Add a "good" example to show that it works.',
      ),
    ];
  }
  const weak = about(one, "weak", what, 'Add a check for what a right answer says, and a "bad" example.');
  return [...findings.slice(0, 1), ...(accepted.length > 0 ? [weak] : [])];
}

/** Tries a case's checks on its examples and, where it has no bad one, on wrong outputs of our own. */
export async function lintChecks(one: Case, resultOf: ResultOf): Promise<Finding[]> {
  const { assertions, subject, input, expected } = one;
  if (assertions.length === 0) return [];
  if (await unfailable(one)) {
    return [about(one, "unfailable", "Nothing can fail this case", "Add a check that a wrong answer would fail.")];
  }
  const request = subject.kind === "api" && /proofreader|detector/.test(subject.request.api) && subject.request;
  const score: Score = (example) => {
    const output = request ? resultOf(request.api, textOf(request.input), example) : example;
    return verdictsOf(assertions, { output, input, expected, blocked: [] });
  };
  const findings = await tryExamples(one, score);
  return findings.length > 0 || one.bad.length > 0 ? findings : tryProbes(one, score);
}
