import { groupBy } from "../analysis/group-by.ts";
import { gradable } from "../analysis/judged-case.ts";
import type { RubricUse } from "../core/assertion.ts";
import { keyOf } from "../core/feature.ts";
import type { Json } from "../core/json.ts";
import type { Decision, Judgement } from "../core/judgement.ts";
import type { CaseRun } from "../core/run.ts";
import type { Content } from "./labels/label.ts";

/** A case's content as it was before the capture policy. `outputs[n]` is that of trial n. */
export interface Uncaptured {
  input: Json;
  expected?: Json;
  rubrics: RubricUse[];
  outputs: (Json | undefined)[];
}

/** One rubric about one output, however many trials gave it. */
export interface Question {
  one: CaseRun;
  key: string;
  use: RubricUse;
  /** The place of `use` among the case's rubrics. */
  rubric: number;
  trials: number[];
  content: Content;
}

/** None where the log withholds the outputs and `uncaptured` is not given. */
export function questionsOf(one: CaseRun, uncaptured?: Uncaptured): Question[] {
  const { input, expected, rubrics } = uncaptured ?? one;
  if (rubrics.length === 0) return [];
  const given = gradable(one).flatMap(({ n, output: logged }) => {
    const output = uncaptured ? uncaptured.outputs[n] : logged;
    return output === undefined ? [] : [{ n, output }];
  });
  const same = [...groupBy(given, ({ output }) => [JSON.stringify(output)]).values()];
  return rubrics.flatMap((use, rubric) =>
    same.map((trials) => ({
      one,
      key: keyOf(one),
      use,
      rubric,
      trials: trials.map(({ n }) => n),
      content: { input, expected, output: trials[0]?.output ?? null },
    })),
  );
}

/** The last of a case's judgements or decisions on a question, if it covers each of the question's trials. */
export function latestFor<A extends Judgement | Decision>({ rubric, trials }: Question, answers: A[]): A | undefined {
  const latest = answers.findLast((one) => one.rubric === rubric && one.trials.includes(trials[0] ?? -1));
  return trials.every((n) => latest?.trials.includes(n)) ? latest : undefined;
}
