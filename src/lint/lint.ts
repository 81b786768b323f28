import type { Feature } from "../core/feature.ts";
import { lintClauses, lintProvenance, lintSlices } from "./coverage.ts";
import { lintDuplicates } from "./duplicates.ts";
import { lintChecks, type ResultOf } from "./examples.ts";
import type { Finding } from "./finding.ts";
import { lintLeaks } from "./leaks.ts";

/** All that is wrong or weak in a golden set, by file and line. `rubricTexts` holds the rubric files' questions. */
export async function lint(
  features: Feature[],
  resultOf: ResultOf,
  rubricTexts: Map<string, string>,
): Promise<Finding[]> {
  const findings: Finding[][] = [];
  for (const feature of features) {
    const { cases } = feature;
    for (const one of cases) findings.push(await lintChecks(one, resultOf));
    findings.push(lintLeaks(cases, rubricTexts), lintDuplicates(cases), lintClauses(feature), lintProvenance(feature));
  }
  findings.push(lintSlices(features.flatMap(({ cases }) => cases)));
  return findings.flat().sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1));
}
