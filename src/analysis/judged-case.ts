import type { RubricUse } from "../core/assertion.ts";
import type { Decision, Judgement } from "../core/judgement.ts";
import type { CaseRun } from "../core/run.ts";
import type { Trial } from "../core/trial.ts";
import { planned } from "./tally.ts";

/** What the judge and a person said of one trial on one rubric. */
export interface Answer {
  n: number;
  judgement?: Judgement;
  decision?: Decision;
}

export interface CaseRubric extends RubricUse {
  /** Its place in the case's `rubrics`. */
  index: number;
  answers: Answer[];
}

/** The trials about which rubrics are asked: the planned ones that gave an output and did not abstain. */
export function gradable(one: CaseRun): Trial[] {
  const abstained = new Set(one.judgements.flatMap(({ outcome, trials }) => (outcome === "abstained" ? trials : [])));
  return planned(one).filter(({ n, fault, output }) => !fault && output !== null && !abstained.has(n));
}

function latest<A extends Judgement | Decision>(all: A[], rubric: number): Map<number, A> {
  return new Map(all.flatMap((one) => (one.rubric === rubric ? one.trials.map((n) => [n, one] as const) : [])));
}

export function rubricsOf(one: CaseRun): CaseRubric[] {
  if (one.rubrics.length === 0) return [];
  const trials = gradable(one);
  return one.rubrics.map((use, index) => {
    const [judgements, decisions] = [latest(one.judgements, index), latest(one.decisions, index)];
    const answers = trials.map(({ n }) => ({ n, judgement: judgements.get(n), decision: decisions.get(n) }));
    return { ...use, index, answers };
  });
}

/** True for PASS and false for FAIL. Anything else is no verdict. */
export function passed(answer?: { outcome: string }): boolean | undefined {
  return answer?.outcome === "pass" || answer?.outcome === "fail" ? answer.outcome === "pass" : undefined;
}

/** "judge: 7 PASS, 2 in doubt; person: 1 FAIL". */
export function describeAnswers(answers: readonly Answer[], counts: boolean): string {
  const words = { pass: "PASS", fail: "FAIL", doubt: "in doubt", error: "ERROR" };
  const list = (who: string, outcomes: (string | undefined)[]): string[] => {
    const parts = Object.entries(words).flatMap(([outcome, word]) => {
      const { length } = outcomes.filter((one) => one === outcome);
      return length > 0 ? [`${length} ${word}`] : [];
    });
    return parts.length > 0 ? [`${who}: ${parts.join(", ")}`] : [];
  };
  const judged = answers.map(({ judgement }) => judgement?.outcome);
  const decided = answers.map(({ decision }) => decision?.outcome);
  return (
    [...list(counts ? "judge" : "unvalidated judge", judged), ...list("person", decided)].join("; ") || "not graded"
  );
}
