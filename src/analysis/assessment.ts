import type { Clause } from "../core/feature.ts";
import type { Status } from "../core/status.ts";
import type { Comparison } from "./comparison.ts";
import type { Difference, Interval, Rate } from "./intervals.ts";
import type { Latency, Operations } from "./operations.ts";
import type { Standing } from "./standing.ts";
import type { Tally } from "./tally.ts";

/** `passed`, `failed`, `errored` and `rate` are of the planned trials. */
export interface CaseResult extends Tally {
  feature: string;
  id: string;
  slices: string[];
  rate: number | null;
  /** Wilson's. */
  interval: Interval | null;
  /** The trials that were added because it looked worse than its reference. */
  extra: Tally;
  unscored?: "no-reply" | "only-rubrics";
  /** Another shard executes it. */
  elsewhere?: true;
  /** Missing when the run has no reference. */
  reference?: Standing;
}

/** `cases` counts those that have a rate, and `listed` all of them. The tally is the sum of their planned trials. */
export interface GroupResult extends Rate, Tally {
  name: string;
  listed: number;
}

/** The rate at which all the assertions that name the clause pass. It is null where only rubrics name it. */
export interface ClauseResult extends Clause, Rate {
  feature: string;
  /** It binds the feature, and no assertion or rubric names it. */
  untested: boolean;
}

interface FeatureResult extends GroupResult {
  latency: Latency | null;
  /** Its own cases, by slice. */
  slices: GroupResult[];
}

export interface BaselineResult {
  feature: string;
  kind: string;
  /** `before` is the baseline's rate and `after` the model's. Null when no case was scored for both. */
  paired: Difference | null;
  /** The cases that the model was scored on and the baseline was not. */
  missing: number;
  /** "unclear" when the model is ahead by no more than chance allows; null when nothing was paired. */
  earnsItsPlace: "yes" | "no" | "unclear" | null;
  /** The finding in a plain sentence. */
  summary: string;
}

/** A case that counts against a gate, with one trial that shows why. */
export interface GateEvidence {
  /** In `run.cases` and `assessment.cases`. */
  position: number;
  feature: string;
  id: string;
  /** The gate's slices that the case is in; all of its slices when the gate names none. */
  slices: string[];
  /** Such as "passed 0 of 10; the reference, 30 of 30". */
  finding: string;
  /** The trial's `n`, from 0. People see `trial + 1`. */
  trial?: number;
  /** The label of the assertion that failed in it. */
  assertion?: string;
  clause?: string;
  /** The verdict's reason, or the fault. */
  reason?: string;
}

export interface GateResult {
  name: string;
  status: Status;
  /** Whole sentences. That of a failed gate names its first piece of evidence in full. */
  reason: string;
  /** It is a feature's own pass-rate gate, from the default or `--threshold`. */
  implicit: boolean;
  /** A filter left it no case. It is inconclusive, and does not count toward the run's status. */
  notRun: boolean;
  /** A filter left it some of its cases, and they meet it. It is inconclusive, and does not count either. */
  partial: boolean;
  /** The cases that it selects, as positions in `assessment.cases`. */
  positions: number[];
  /** Worst first. Empty for a passed gate. */
  evidence: GateEvidence[];
}

/** What a run means. It is plain JSON. */
export interface Assessment {
  status: Status;
  reason: string;
  run: string;
  profile: string;
  /** It owes no trial and was not stopped. */
  complete: boolean;
  /** It is a shard that has done its part. Its status is inconclusive and its exit code 0. */
  awaitsMerge: boolean;
  /** All planned trials, and the mean of all cases' rates. */
  overall: GroupResult;
  /** `cases[i]` is about `run.cases[i]`. */
  cases: CaseResult[];
  features: FeatureResult[];
  slices: GroupResult[];
  clauses: ClauseResult[];
  baselines: BaselineResult[];
  gates: GateResult[];
  operations: Operations;
  /** With the reference, where there is one. Print it unasked when `causes` is not empty. */
  comparison?: Comparison;
}
