// The words that every format shares. The report's page imports this, so it imports nothing heavy.
import type { Assessment, BaselineResult, GateResult, GroupResult } from "../analysis/assessment.ts";
import type { SideSummary } from "../analysis/comparison.ts";
import { percent } from "../analysis/figures.ts";
import type { Interval } from "../analysis/intervals.ts";
import type { Fingerprint } from "../core/fingerprint.ts";
import type { Json } from "../core/json.ts";
import type { Status } from "../core/status.ts";
import { count, textOf } from "../core/text.ts";
import type { Fault } from "../core/trial.ts";

export const STATUS_MARKS: Record<Status, string> = { passed: "✓", failed: "✗", inconclusive: "?" };

export const JUDGE_TITLE = "Rubrics, apart from the pass rates";

export const WHOSE_FAULT: Record<Fault["cause"], string> = {
  model: "the model",
  subject: "the subject's code",
  case: "the case",
  check: "a check",
  machine: "the machine",
};

export const WHY_UNSCORED = {
  "no-reply": "the mock has nothing to play; add mock, good or expected",
  "only-rubrics": "only rubrics, which wait for the judge or a person",
} as const;

/** The lists of a comparison, in the order in which they are shown. */
export const MOVES = [
  ["newlyFailing", "Newly failing"],
  ["fixed", "Fixed"],
  ["changed", "Changed, perhaps by chance"],
  ["edited", "Edited"],
  ["added", "Added"],
  ["removed", "Removed"],
  ["unscored", "Scored on one side only"],
] as const;

export function sideName({ kind, profile, runs }: SideSummary): string {
  return kind === "reference" ? `the ${profile} reference` : `the ${profile} run ${runs[0]}`;
}

/** A group with no rate comes last: it is not known to be low. */
export function lowestFirst(a: { rate: number | null }, b: { rate: number | null }): number {
  return (a.rate ?? 2) - (b.rate ?? 2);
}

export function worstGateFirst(a: GateResult, b: GateResult): number {
  const rank = (gate: GateResult): number =>
    isSkipped(gate) ? 3 : ["failed", "inconclusive", "passed"].indexOf(gate.status);
  return rank(a) - rank(b);
}

export function totals({ rate, cases, passed, failed, errored }: GroupResult): string {
  const figure = rate === null ? "No pass rate" : `Pass rate: ${percent(rate)} over ${count(cases, "case")}`;
  return `${figure}. Trials: ${passed} passed, ${failed} failed, ${errored} errored.`;
}

/** The baselines with a finding to tell. That scripted replies beat one says nothing for any model. */
export function baselineFindings({ baselines }: Assessment, { backend }: Fingerprint): BaselineResult[] {
  return baselines.filter(({ earnsItsPlace }) => earnsItsPlace && (earnsItsPlace !== "yes" || backend !== "mock"));
}

/** A gate that a filter kept from being decided. It does not count toward the run's status. */
export function isSkipped({ notRun, partial }: GateResult): boolean {
  return notRun || partial;
}

/** A gate's reason, less the words that its name already has. */
export function gateReason({ implicit, reason }: GateResult): string {
  return implicit ? reason.replace(/^The pass rate is /, "") : reason;
}

/** Ship, don't ship or don't know. A shard or a part of the cases decides nothing. */
export function decisionOf({ status, awaitsMerge, gates }: Assessment, { standIn, backend }: Fingerprint): string {
  if (awaitsMerge) return "No verdict yet";
  if (status === "failed") return "Don't ship";
  if (status === "inconclusive") return "Don't know";
  if (gates.some(isSkipped)) return "Passed in part";
  return standIn ? `Ship, as far as ${backend === "mock" ? "the mock" : "a stand-in"} can tell` : "Ship";
}

export function rateText(rate: number | null): string {
  return rate === null ? "no rate" : percent(rate);
}

/** "72–100%". It is rounded outward, so that it never claims more than the interval does. */
export function intervalText(interval: Interval | null): string {
  return interval ? `${Math.floor(interval.low * 100)}–${Math.ceil(interval.high * 100)}%` : "";
}

export function duration(ms: number | undefined): string {
  if (ms === undefined) return "";
  return ms < 999.5 ? `${ms < 9.95 ? ms.toFixed(1) : Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function placeOf({ file, line }: { file: string; line?: number }): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** At most `most` code units, cut between characters. */
export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** An output on one line. Text is quoted, so that padding and line breaks show. */
export function quoted(output: Json): string {
  if (output === null) return "null (abstained)";
  return typeof output === "string" ? JSON.stringify(output) : textOf(output);
}
