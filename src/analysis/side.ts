import { keyOf } from "../core/feature.ts";
import type { Fingerprint } from "../core/fingerprint.ts";
import type { Json } from "../core/json.ts";
import type { Reference } from "../core/reference.ts";
import { type CaseRun, inShard, type Run } from "../core/run.ts";
import { groupBy } from "./group-by.ts";
import { latencyOf } from "./operations.ts";
import { selections } from "./selection.ts";
import { familyOf, protectedCases } from "./standing.ts";
import { type Counts, planned, tally } from "./tally.ts";

export interface SideCase extends Counts {
  /** With its extra trials. */
  all: Counts;
  /** How many cases it is tested with. */
  family: number;
  slices: string[];
  hashes: { definition: string };
  private: boolean;
  typical(): Json | undefined;
}

/** A run or a reference, as far as a comparison needs it. */
export interface Side {
  kind: "run" | "reference";
  profile: string;
  runs: string[];
  fingerprint: Fingerprint;
  latency: { p50: number; p95: number } | null;
  cases: Map<string, SideCase>;
  /** The keys of cases that a filter or a shard kept out of it. */
  leftOut: Set<string>;
}

/** The commonest output among the trials that ended as most of them did. */
export function typicalOutput(one: CaseRun): Json | undefined {
  if (one.private) return undefined;
  const { passed, failed } = tally(one.trials);
  const unusual = passed > failed ? "fail" : "pass";
  const usual = one.trials.filter(
    ({ outcome, output }) => ![unusual, "error"].includes(outcome) && output !== undefined,
  );
  const groups = [...groupBy(usual, ({ output }) => [JSON.stringify(output)]).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0]?.output;
}

export function sideOfRun(run: Run): Side {
  const { header, fingerprint } = run;
  const guarded = protectedCases(selections(run));
  const cases = new Map<string, SideCase>();
  const leftOut = new Set(header.features.flatMap(({ filteredOut }) => filteredOut));
  for (const [position, one] of run.cases.entries()) {
    if (!inShard(header, position)) {
      leftOut.add(keyOf(one));
      continue;
    }
    const { passed, failed } = tally(planned(one));
    cases.set(keyOf(one), {
      passed,
      failed,
      all: tally(one.trials),
      family: familyOf(run, guarded, one),
      slices: one.slices,
      hashes: one.hashes,
      private: one.private,
      typical: () => typicalOutput(one),
    });
  }
  const timed = latencyOf(run.cases.flatMap(planned), "totalMs");
  const latency = timed && { p50: Number(timed.p50.toFixed(1)), p95: Number(timed.p95.toFixed(1)) };
  return { kind: "run", profile: header.profile, runs: [header.id], fingerprint, latency, cases, leftOut };
}

export function sideOfReference({ profile, runs, fingerprint, latency, cases }: Reference): Side {
  const entries = Object.entries(cases);
  const sideCases = entries.map(([key, { passed, failed, hashes, slices = [], output }]): [string, SideCase] => [
    key,
    {
      passed,
      failed,
      all: { passed, failed },
      family: entries.length,
      slices,
      hashes,
      private: false,
      typical: () => output,
    },
  ]);
  return {
    kind: "reference",
    profile,
    runs,
    fingerprint,
    latency: latency ?? null,
    cases: new Map(sideCases),
    leftOut: new Set(),
  };
}
