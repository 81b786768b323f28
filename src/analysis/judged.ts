import { keyOf } from "../core/feature.ts";
import type { Standing } from "../core/judgement.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { count } from "../core/text.ts";
import { confusionOf, refutation } from "./agreement.ts";
import { percent } from "./figures.ts";
import { groupBy } from "./group-by.ts";
import { type Answer, type CaseRubric, describeAnswers, passed, rubricsOf } from "./judged-case.ts";
import { estimate, type JudgedRange } from "./judged-estimate.ts";

/** One rubric on one feature. No gate reads it. */
export interface JudgedRate {
  feature: string;
  rubric: string;
  sentence: boolean;
  /** The keys of its cases that have an output. */
  cases: string[];
  standing: Standing;
  /** Null unless a judge that counts, or a person, has answered. */
  rate: JudgedRange | null;
  /** Trials with neither a decision nor a verdict that counts. */
  undecided: number;
  /** For people: the rate or its absence; what it rests on; the counts. */
  text: { rate: string; basis: string; answers: string };
}

function standingOf({ judge }: Run, { rubric, sentence }: CaseRubric, answers: Answer[]): Standing {
  if (!judge) return { counts: false, reason: "no judge has graded this run" };
  if (sentence) return { counts: false, reason: "a bare sentence has no labels to validate it on" };
  const standing = judge.rubrics[rubric]?.standing ?? { counts: false, reason: "it has not been validated" };
  if (!standing.counts) return standing;
  // A decision covers every trial that gave its output, and is one piece of evidence.
  const decided = new Map(answers.flatMap(({ decision, judgement }) => (decision ? [[decision, judgement]] : [])));
  const rows = [...decided].map(([one, judgement]) => ({ pass: one.outcome === "pass", verdict: passed(judgement) }));
  const refuted = refutation(confusionOf(rows));
  return refuted ? { counts: false, reason: `against people's decisions in this run, ${refuted}` } : standing;
}

function describeRate(rate: JudgedRange | null, undecided: number): string {
  if (!rate) return "no rate";
  const interval = `95% interval ${percent(rate.interval.low)} to ${percent(rate.interval.high)}`;
  if (undecided === 0) return `${percent(rate.low)} (${interval})`;
  return `${percent(rate.low)} to ${percent(rate.high)} until a person decides ${count(undecided, "trial")} (${interval})`;
}

export function judgedRates(run: Run): JudgedRate[] {
  const asked = run.cases.flatMap((one) =>
    rubricsOf(one).flatMap((use) =>
      use.answers.length > 0 ? [{ ...use, feature: one.feature, key: keyOf(one) }] : [],
    ),
  );
  const byRubric = groupBy(asked, ({ sentence, rubric }) => [`${sentence} ${rubric}`]);
  return [...byRubric.values()].flatMap((uses) => {
    const first = uses[0] as CaseRubric;
    const { rubric, sentence } = first;
    const all = uses.flatMap(({ answers }) => answers);
    const standing = standingOf(run, first, all);
    const basis = standing.counts
      ? `${run.judge?.model}, corrected for its errors on ${standing.labels}`
      : `Only people's decisions count: ${standing.reason}`;
    return [...groupBy(uses, ({ feature }) => [feature])].map(([feature, members]) => {
      const cases = members.map(({ answers }) => answers);
      const rate = estimate(cases, standing.counts ? standing.confusion : undefined);
      const { length: undecided } = cases
        .flat()
        .filter(({ decision, judgement }) => !decision && !(standing.counts && passed(judgement) !== undefined));
      const answers = describeAnswers(cases.flat(), standing.counts);
      const text = { rate: describeRate(rate, undecided), basis, answers };
      return { feature, rubric, sentence, cases: members.map(({ key }) => key), standing, rate, undecided, text };
    });
  });
}

/** A line for each rubric of a case, as the dashboard's column shows it. */
export function judgeColumn(run: Run, one: CaseRun): string {
  return rubricsOf(one)
    .map((use) => `${use.rubric}: ${describeAnswers(use.answers, standingOf(run, use, use.answers).counts)}`)
    .join("\n");
}
