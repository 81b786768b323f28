import type { CaseRun } from "../core/run.ts";
import type { Trial } from "../core/trial.ts";

export interface Counts {
  passed: number;
  failed: number;
}

export interface Tally extends Counts {
  errored: number;
}

/** Counts the trials it is given. Pass `planned(one)` for a rate. */
export function tally(trials: readonly Trial[]): Tally {
  const counts = { passed: 0, failed: 0, errored: 0 };
  for (const { outcome } of trials) {
    if (outcome === "pass") counts.passed++;
    else if (outcome === "fail") counts.failed++;
    else if (outcome === "error") counts.errored++;
  }
  return counts;
}

/** The trials that enter rates. Extra ones were added because the case looked bad, and would bias them. */
export function planned({ trials }: Pick<CaseRun, "trials">): Trial[] {
  return trials.filter(({ extra }) => !extra);
}

export function scored({ passed, failed }: Counts): number {
  return passed + failed;
}

/** The share of scored trials that passed, or null when none was scored. */
export function stability(counts: Counts): number | null {
  return scored(counts) === 0 ? null : counts.passed / scored(counts);
}

export function total(tallies: readonly Tally[]): Tally {
  const sum = { passed: 0, failed: 0, errored: 0 };
  for (const { passed, failed, errored } of tallies) {
    sum.passed += passed;
    sum.failed += failed;
    sum.errored += errored;
  }
  return sum;
}

/** Above the rounding of a sum of rates, and below what one trial can add to a run of the greatest size. */
const ROUNDING = 1e-11;

/** Whether a figure reaches a threshold, so that 9 of 10 meets 0.9 whatever the order of summation. */
export function meets(figure: number, threshold: number): boolean {
  return figure >= threshold - ROUNDING;
}
