import type { Fingerprint } from "../core/fingerprint.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { count } from "../core/text.ts";
import type { BaselineResult } from "./assessment.ts";
import { percent, points } from "./figures.ts";
import { groupBy } from "./group-by.ts";
import { type Difference, type Pair, pairedDifference } from "./intervals.ts";
import { meets, planned, stability, tally } from "./tally.ts";

export function baselinePair(one: CaseRun): Pair {
  return [stability(tally(one.baseline ? [one.baseline] : [])), stability(tally(planned(one)))];
}

type Earning = NonNullable<BaselineResult["earnsItsPlace"]>;

/** Only a run on the browser's own model is evidence about that model, so the claim names what answered. */
function claimOf({ backend, standIn }: Fingerprint, earning: Earning): string {
  if (backend === "mock") {
    return {
      yes: "The mock's replies beat the baseline",
      no: "The mock's replies do not beat the baseline, and a model that gave them would not earn its place",
      unclear: "The mock's replies lead the baseline by no more than chance allows",
    }[earning];
  }
  const who = backend === "replay" ? "The replayed model" : standIn ? "The stand-in" : "The model";
  return `${who} ${{ yes: "earns", no: "does not earn", unclear: "has not shown that it earns" }[earning]} its place`;
}

function conclude(
  fingerprint: Fingerprint,
  paired: Difference | null,
  kind: string,
): Pick<BaselineResult, "earnsItsPlace" | "summary"> {
  if (!paired) {
    return { earnsItsPlace: null, summary: `No case was scored for both the feature and the ${kind} baseline.` };
  }
  const earnsItsPlace = meets(0, paired.difference) ? "no" : paired.interval.low > 0 ? "yes" : "unclear";
  const figures = `${percent(paired.after)} against ${percent(paired.before)} for the ${kind} baseline, ${points(paired)} over ${count(paired.cases, "case")}`;
  const advice = earnsItsPlace === "unclear" ? " More cases would tell." : "";
  return { earnsItsPlace, summary: `${claimOf(fingerprint, earnsItsPlace)}: ${figures}.${advice}` };
}

/** For each feature of these cases that has a baseline. */
export function baselinesOf({ header, fingerprint }: Run, cases: CaseRun[]): BaselineResult[] {
  const members = groupBy(cases, ({ feature }) => [feature]);
  return header.features.flatMap(({ name, baseline: kind }) => {
    const pairs = members.get(name)?.map(baselinePair);
    if (kind === undefined || !pairs) return [];
    const paired = pairedDifference(pairs);
    const missing = pairs.filter(([baseline, model]) => baseline === null && model !== null).length;
    return [{ feature: name, kind, paired, missing, ...conclude(fingerprint, paired, kind) }];
  });
}
