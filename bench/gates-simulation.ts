import { assess } from "../src/analysis/assess.ts";
import { owed } from "../src/analysis/owed.ts";
import { keyOf } from "../src/core/feature.ts";
import { REFERENCE_FORMAT } from "../src/core/reference.ts";
import type { CaseRun, Run } from "../src/core/run.ts";
import type { Trial } from "../src/core/trial.ts";
import { aCase, aRun, trials } from "../test/support/runs.ts";

/** The true pass rates of a run's cases, given those of its reference. The first case had 0.99. */
export type Scenario = (rates: number[]) => number[];

export const unchanged: Scenario = (rates) => rates;
export const oneFallsTo =
  (rate: number): Scenario =>
  (rates) =>
    rates.with(0, rate);
export const allLoseATenth: Scenario = (rates) => rates.map((rate) => rate * 0.9);

export interface Setting {
  cases: number;
  /** Trials a case in the reference. */
  reference: number;
  quick: boolean;
  runs: number;
  /** The pass rate that the cases must reach. It is 0 unless given, since their mean of 0.898 sits on the default. */
  least?: number;
}

/** Mulberry32. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

function trueRate(random: () => number): number {
  const kind = random();
  if (kind < 0.7) return 0.99;
  return kind < 0.9 ? 0.7 + 0.25 * random() : 0.1 + 0.6 * random();
}

const [PASS, FAIL] = trials("PF") as [Trial, Trial];

function simulateRun({ cases, reference, quick, least = 0 }: Setting, scenario: Scenario, random: () => number): Run {
  const before = Array.from({ length: cases }, (_, i) => (i === 0 && scenario !== unchanged ? 0.99 : trueRate(random)));
  const run = aRun(
    before.map((_, i) => aCase(`c${i}`, "")),
    { quick, threshold: least, gates: [{ name: "protected", allowed_new_failures: 0 }] },
  );
  const accepted = run.cases.map((one, i) => {
    let passed = 0;
    for (let n = 0; n < reference; n++) if (random() < (before[i] as number)) passed++;
    return [keyOf(one), { passed, failed: reference - passed, hashes: one.hashes }];
  });
  run.reference = {
    format: REFERENCE_FORMAT,
    profile: "mock",
    runs: [],
    fingerprint: run.fingerprint,
    cases: Object.fromEntries(accepted),
  };

  const now = scenario(before);
  for (let debts = owed(run); debts.length > 0; debts = owed(run)) {
    for (const { position, count, extra } of debts) {
      const own = (run.cases[position] as CaseRun).trials;
      for (let n = 0; n < count; n++) {
        own.push({ ...(random() < (now[position] as number) ? PASS : FAIL), n: own.length, extra });
      }
    }
  }
  return run;
}

/** Plays the model to the product's own scheduler and gates. Each run draws new cases and a new reference. */
export function simulate(setting: Setting, scenario: Scenario, seed: number): { alarms: number; calls: number } {
  const random = seeded(seed);
  let [alarms, calls] = [0, 0];
  for (let n = 0; n < setting.runs; n++) {
    const run = simulateRun(setting, scenario, random);
    const { status, reason } = assess(run);
    if (status === "inconclusive") throw new Error(`A simulated run was inconclusive: ${reason}`);
    if (status === "failed") alarms++;
    for (const one of run.cases) calls += one.trials.length;
  }
  return { alarms: alarms / setting.runs, calls: calls / setting.runs / setting.cases };
}
