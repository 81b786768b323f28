import { owed } from "../../src/analysis/owed.ts";
import type { Reference } from "../../src/core/reference.ts";
import type { Run } from "../../src/core/run.ts";
import { aRun, trials } from "./runs.ts";

/** A reference for cases of the feature "f", from their passes and failures. */
export function aReference(cases: Record<string, [number, number]>, rest: Partial<Reference> = {}): Reference {
  const hashes = { request: "r", definition: "d" };
  const entries = Object.entries(cases).map(([id, [passed, failed]]) => [`f/${id}`, { passed, failed, hashes }]);
  const fingerprint = { ...aRun([]).fingerprint, features: { f: { hash: "h", sampling: "unknown" } } };
  return { format: 1, profile: "mock", runs: ["old"], fingerprint, cases: Object.fromEntries(entries), ...rest };
}

/** Executes what a run owes, up to `most` trials. Trial n of a case ends as letter n of its script, modulo its length. */
export function play(run: Run, scripts: Record<string, string>, most = Number.POSITIVE_INFINITY): Run {
  let left = most;
  for (let debts = owed(run); debts.length > 0; debts = owed(run)) {
    for (const { position, count, extra } of debts) {
      const one = run.cases[position];
      const script = scripts[one.id] ?? "P";
      for (let i = 0; i < count; i++) {
        if (left-- === 0) return run;
        const n = one.trials.length;
        one.trials.push({ ...trials(script[n % script.length])[0], n, extra: extra || undefined });
      }
    }
  }
  return run;
}
