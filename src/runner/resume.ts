import { owed } from "../analysis/owed.ts";
import type { Answerer } from "../bridge/answerer.ts";
import { keyOf } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import { InputError } from "../core/problem.ts";
import type { Project } from "../core/project.ts";
import type { CaseRecord, Run } from "../core/run.ts";
import { someOf } from "../core/text.ts";
import { runFiles } from "../store/find-run.ts";
import { readHeader } from "../store/read-run.ts";
import { RunLog } from "../store/run-log.ts";
import { changesOf } from "./fingerprints.ts";
import type { Plan, RunOptions } from "./plan.ts";

/** The profile's newest run, or its newest of this shard, unless that one came to its end. */
export async function unfinishedRun({ dir, profile }: Project, { shard }: RunOptions): Promise<RunLog | undefined> {
  for (const file of runFiles(dir)) {
    const header = await readHeader(file);
    if (header.watch || header.profile !== profile.name || (shard && hash(shard) !== hash(header.shard))) continue;
    const log = await RunLog.openAlone(file, profile.redact);
    if (!log.run.end || owed(log.run).length > 0) return log;
    log.close();
    break;
  }
  return undefined;
}

/** The options with which a run began. Any that are given again must be the same, which `refuseOtherPlan` sees to. */
export function optionsOf({ header, cases }: Run, given: RunOptions): RunOptions {
  const { repeats, quick, shard, threshold } = header;
  const filtered = Object.values(given.filters ?? {}).some(Boolean);
  return {
    repeats: given.repeats ?? repeats,
    quick: given.quick ?? quick,
    threshold: given.threshold ?? threshold,
    shard,
    filters: filtered ? given.filters : header.filters,
    capturePrivate: given.capturePrivate ?? cases.some((one) => one.private && one.capture !== "metrics"),
  };
}

function refuse({ header }: Run, changes: string[]): void {
  if (changes.length === 0) return;
  throw new InputError(
    `Cannot resume run ${header.id}. It has changed: ${someOf(changes, "; ")}. Run again without --resume.`,
  );
}

/** Trials of two different plans do not add up to a run. */
export function refuseOtherPlan(run: Run, plan: Plan): void {
  const settings = ["repeats", "quick", "threshold", "filters", "gates", "errorBudget", "redaction"] as const;
  const essence = ({ hashes, slices, capture, unscored }: CaseRecord): string =>
    hash([hashes, slices, capture, unscored]);
  const before = run.cases.map((one) => `${keyOf(one)} ${essence(one)}`);
  const now = plan.cases.map(({ record }) => `${keyOf(record)} ${essence(record)}`);
  const first = Array.from({ length: Math.max(before.length, now.length) }).findIndex((_, i) => before[i] !== now[i]);
  const firstCase = plan.cases[first]?.record ?? run.cases[first];
  refuse(run, [
    ...settings.filter((key) => hash(run.header[key]) !== hash(plan.header[key])).map((key) => `the ${key}`),
    ...(firstCase ? [`the cases, from ${keyOf(firstCase)} on`] : []),
  ]);
}

export function refuseOtherAnswerer(run: Run, now: Answerer): void {
  refuse(
    run,
    changesOf(run.fingerprint, now).map((change) => `the fingerprint's ${change}`),
  );
}
