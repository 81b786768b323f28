import type { Case, Feature } from "../core/feature.ts";
import { count } from "../core/text.ts";
import { type Finding, finding } from "./finding.ts";

/** With fewer cases, a slice's rate says more about those cases than about the slice. */
const FEWEST_CASES = 3;

export function lintClauses({ name, clauses, cases, place }: Feature): Finding[] {
  const tested = new Set(
    cases.flatMap(({ assertions, rubrics }) => [...assertions, ...rubrics].map((one) => one.clause)),
  );
  const secret = cases.every((one) => one.private);
  return clauses.flatMap(({ kind, text }, index) => {
    if (kind === "may" || tested.has(text)) return [];
    const clause = secret ? `clause ${index + 1}` : `"${kind}: ${text}"`;
    return finding(
      "untested-clause",
      place,
      `No assertion of ${name} tests ${clause}. Name it in an assertion's "clause".`,
    );
  });
}

export function lintProvenance({ name, cases }: Feature): Finding[] {
  const lacking = cases.filter(({ provenance }) => !provenance);
  if (!lacking[0]) return [];
  const message = `${name} has ${count(lacking.length, "case")} with no "provenance". Say where they came from, such as synthetic or a bug report, on each case or on the feature.`;
  return [finding("provenance", lacking[0].place, message)];
}

export function lintSlices(cases: Case[]): Finding[] {
  const slices = new Map<string, { first: Case; size: number }>();
  for (const one of cases) {
    for (const name of one.slices) {
      const { first = one, size = 0 } = slices.get(name) ?? {};
      slices.set(name, { first, size: size + 1 });
    }
  }
  return [...slices].flatMap(([name, { first, size }]) => {
    const message = `The slice "${name}" has ${count(size, "case")}. Give it ${FEWEST_CASES} or more, or check its spelling.`;
    return size < FEWEST_CASES ? finding("thin-slice", first.place, message) : [];
  });
}
