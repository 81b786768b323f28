import type { CaseRun, Header } from "../core/run.ts";
import { count } from "../core/text.ts";
import type { BaselineResult } from "./assessment.ts";
import { percent, points } from "./figures.ts";
import { groupBy } from "./group-by.ts";
import { type Difference, type Pair, pairedDifference } from "./intervals.ts";
import { meets, planned, stability, tally } from "./tally.ts";

export function baselinePair(one: CaseRun): Pair {
  return [stability(tally(one.baseline ? [one.baseline] : [])), stability(tally(planned(one)))];
}

function conclude(paired: Difference | null, kind: string): Pick<BaselineResult, "earnsItsPlace" | "summary"> {
  if (!paired)
    return { earnsItsPlace: null, summary: `No case was scored for both the model and the ${kind} baseline.` };
  const figures = `${percent(paired.after)} against ${percent(paired.before)} for the ${kind} baseline, ${points(paired)} over ${count(paired.cases, "case")}`;
  if (meets(0, paired.difference)) {
    return { earnsItsPlace: "no", summary: `The model does not earn its place: ${figures}.` };
  }
  if (paired.interval.low > 0) return { earnsItsPlace: "yes", summary: `The model earns its place: ${figures}.` };
  return {
    earnsItsPlace: "unclear",
    summary: `The model has not shown that it earns its place: ${figures}. More cases would tell.`,
  };
}

/** For each feature of these cases that has a baseline. */
export function baselinesOf({ features }: Header, cases: CaseRun[]): BaselineResult[] {
  const members = groupBy(cases, ({ feature }) => [feature]);
  return features.flatMap(({ name, baseline: kind }) => {
    const pairs = members.get(name)?.map(baselinePair);
    if (kind === undefined || !pairs) return [];
    const paired = pairedDifference(pairs);
    const missing = pairs.filter(([baseline, model]) => baseline === null && model !== null).length;
    return [{ feature: name, kind, paired, missing, ...conclude(paired, kind) }];
  });
}
