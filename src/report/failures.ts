import type { Assessment, CaseResult } from "../analysis/assessment.ts";
import { outOf } from "../analysis/figures.ts";
import type { CaseRecord, CaseRun, Run } from "../core/run.ts";
import type { Trial } from "../core/trial.ts";
import { quoted } from "./wording.ts";

/** A labelled line of text. Its text is anyone's. */
export type Fact = [label: string, text: string];

/** A case with a FAIL among its trials. */
export interface Failure {
  one: CaseRun;
  result: CaseResult;
  /** The first that failed. */
  trial: Trial;
  /** The failed gates that it counts against. */
  gates: string[];
}

/** By the position of a case, the failed gates that it counts against. */
export function blamedGates({ gates }: Assessment): Map<number, string[]> {
  const blamed = new Map<number, string[]>();
  for (const { name, evidence } of gates.filter(({ status }) => status === "failed")) {
    for (const { position } of evidence) blamed.set(position, [...(blamed.get(position) ?? []), name]);
  }
  return blamed;
}

/** Those that fail a gate come first, then the newly failing, then the lowest rates. */
export function worstFirst(a: Pick<Failure, "result" | "gates">, b: Pick<Failure, "result" | "gates">): number {
  const weight = ({ result, gates }: typeof a): number =>
    (gates.length > 0 ? 4 : 0) + (result.reference?.change === "newly-failing" ? 2 : 0) - (result.rate ?? 1);
  return weight(b) - weight(a);
}

export function failuresOf(run: Run, assessment: Assessment): Failure[] {
  const blamed = blamedGates(assessment);
  return run.cases
    .flatMap((one, position) => {
      const trial = one.trials.find(({ outcome }) => outcome === "fail");
      const result = assessment.cases[position] as CaseResult;
      return trial ? [{ one, result, trial, gates: blamed.get(position) ?? [] }] : [];
    })
    .sort(worstFirst);
}

/** "passed 3 of 10; the reference, 30 of 30". */
export function scoreOf(result: CaseResult): string {
  const { reference } = result;
  return `passed ${outOf(result)}${reference?.pairing === "same" ? `; the reference, ${outOf(reference.before)}` : ""}`;
}

/** Why a trial did not pass: its fault, or each assertion that failed with its clause. */
export function reasonsOf({ assertions, capture }: CaseRecord, trial: Trial): Fact[] {
  const explained = (what: string, why: string): Fact => ["Reason", capture === "metrics" ? what : `${what} → ${why}`];
  if (trial.fault) return [explained(trial.fault.name, trial.fault.message)];
  return assertions.flatMap(({ label, clause }, index): Fact[] => {
    const verdict = "verdicts" in trial ? trial.verdicts[index] : undefined;
    if (!verdict || verdict.pass) return [];
    return [explained(label, verdict.reason), ...(clause ? [["Clause", clause] satisfies Fact] : [])];
  });
}

/** The rule, the output and the reasons of one trial. */
export function factsOf(one: CaseRecord, trial: Trial): Fact[] {
  const facts: [string, string | undefined][] = [
    ["Rule", one.rule ?? one.name],
    ["Output", one.capture === "metrics" ? "(withheld)" : trial.output === undefined ? "" : quoted(trial.output)],
    ...reasonsOf(one, trial),
  ];
  return facts.filter((fact): fact is Fact => Boolean(fact[1]));
}
