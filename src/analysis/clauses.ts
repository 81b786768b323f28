import type { CaseRun, Header } from "../core/run.ts";
import type { ClauseResult } from "./assessment.ts";
import { groupBy } from "./group-by.ts";
import { overCases } from "./intervals.ts";
import { planned, stability } from "./tally.ts";

/** A trial that failed with a fault has no verdicts. It kept no clause, so it counts against each. */
function clauseRate(one: CaseRun, text: string): number | null {
  const own = one.assertions.flatMap(({ clause }, index) => (clause === text ? [index] : []));
  if (own.length === 0) return null;
  const kept = planned(one).flatMap((trial) =>
    "verdicts" in trial ? [own.every((index) => trial.verdicts[index]?.pass)] : [],
  );
  const passed = kept.filter(Boolean).length;
  return stability({ passed, failed: kept.length - passed });
}

export function clausesOf({ features }: Header, cases: CaseRun[]): ClauseResult[] {
  const members = groupBy(cases, ({ feature }) => [feature]);
  return features.flatMap(({ name, clauses }) => {
    const own = members.get(name);
    if (!own) return [];
    return clauses.map(({ kind, text, tested }) => ({
      feature: name,
      kind,
      text,
      untested: kind !== "may" && !tested,
      ...overCases(own.map((one) => clauseRate(one, text))),
    }));
  });
}
