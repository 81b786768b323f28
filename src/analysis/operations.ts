import type { CaseRun } from "../core/run.ts";
import type { Fault, Trial } from "../core/trial.ts";
import { groupBy } from "./group-by.ts";
import { type Difference, overCases, pairedDifference, type Rate } from "./intervals.ts";
import { planned, stability, type Tally, tally, total } from "./tally.ts";

/** Milliseconds. */
export interface Latency {
  trials: number;
  p50: number;
  p90: number;
  p95: number;
  p99: number;
}

/** The planned trials that ran under some condition, with the mean of their cases' rates. */
interface Condition extends Rate, Tally {
  name: string;
}

export interface Operations {
  cold: Condition;
  warm: Condition;
  /** From warm (`before`) to cold (`after`), over the cases that ran both ways. */
  coldAgainstWarm: Difference | null;
  /** By the share of the session's input limit that a trial used. Empty bands are left out. */
  pressure: Condition[];
  /** Of all trials, the commonest first. */
  faults: { cause: Fault["cause"]; name: string; trials: number; cases: number }[];
  /** Of planned trials without a fault. `cold` and `warm` split `total`. */
  latency: Record<"total" | "firstToken" | "create" | "cold" | "warm", Latency | null>;
}

const BANDS = ["under 25%", "25% to 50%", "50% to 75%", "75% or more"];

export function latencyOf(trials: Trial[], timing: "totalMs" | "firstTokenMs" | "createMs"): Latency | null {
  const times = trials.map((trial) => (trial.fault ? undefined : trial[timing])).filter((ms) => ms !== undefined);
  const sorted = new Float64Array(times).sort();
  if (sorted.length === 0) return null;
  const percentile = (percent: number): number => sorted[Math.ceil((percent * sorted.length) / 100) - 1] as number;
  return { trials: sorted.length, p50: percentile(50), p90: percentile(90), p95: percentile(95), p99: percentile(99) };
}

/** The band of the fullest call that the trial made. */
function bandOf(trial: Trial): string | undefined {
  let fullest = -1;
  for (const { usage, quota } of [trial, ...(trial.calls ?? [])]) {
    if (usage !== undefined && quota) fullest = Math.max(fullest, usage / quota);
  }
  return BANDS[Math.min(Math.floor(fullest * BANDS.length), BANDS.length - 1)];
}

function faultsOf(cases: CaseRun[]): Operations["faults"] {
  const all = cases.flatMap((one) => one.trials.flatMap(({ fault }) => (fault ? [{ one, fault }] : [])));
  return [...groupBy(all, ({ fault }) => [`${fault.cause} ${fault.name}`]).values()]
    .map((group) => {
      const { cause, name } = (group[0] as (typeof all)[number]).fault;
      return { cause, name, trials: group.length, cases: new Set(group.map(({ one }) => one)).size };
    })
    .sort((a, b) => b.trials - a.trials);
}

export function operationsOf(cases: CaseRun[]): Operations {
  const byCase = cases.map(planned);
  const trials = byCase.flat();
  const under = (holds: (trial: Trial) => boolean): Tally[] => byCase.map((own) => tally(own.filter(holds)));
  const condition = (name: string, tallies: Tally[]): Condition => ({
    name,
    ...total(tallies),
    ...overCases(tallies.map(stability)),
  });
  const isCold = ({ cold }: Trial): boolean => cold === true;
  const isWarm = ({ cold }: Trial): boolean => cold !== true;
  const [cold, warm] = [under(isCold), under(isWarm)];
  return {
    cold: condition("cold", cold),
    warm: condition("warm", warm),
    coldAgainstWarm: pairedDifference(warm.map((one, i) => [stability(one), stability(cold[i] as Tally)])),
    pressure: BANDS.map((band) =>
      condition(
        band,
        under((trial) => bandOf(trial) === band),
      ),
    ).filter(({ cases, errored }) => cases + errored > 0),
    faults: faultsOf(cases),
    latency: {
      total: latencyOf(trials, "totalMs"),
      firstToken: latencyOf(trials, "firstTokenMs"),
      create: latencyOf(trials, "createMs"),
      cold: latencyOf(trials.filter(isCold), "totalMs"),
      warm: latencyOf(trials.filter(isWarm), "totalMs"),
    },
  };
}
