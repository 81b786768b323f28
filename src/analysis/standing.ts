import { keyOf } from "../core/feature.ts";
import type { Reference } from "../core/reference.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { type Change, changeOf, expectation, inDoubt, type Pairing, pairingOf } from "./change.ts";
import type { Selection } from "./selection.ts";
import { type Counts, scored, tally } from "./tally.ts";

/** A case against the reference. */
export interface Standing {
  pairing: Pairing;
  /** What it was tested against: its counts in the reference, or 10 of 10 when it is added or edited. */
  before: Counts;
  /** Null when nothing was scored. */
  change: Change | null;
  /** Whether an `allowed_new_failures` gate needs more trials of it. */
  inDoubt: boolean;
}

/** Whether the reference can decide a gate. A stand-in's says nothing about the browser's model, nor the reverse. */
export function isComparable({ fingerprint }: Pick<Run, "fingerprint">, reference: Reference): boolean {
  const { backend, standIn } = reference.fingerprint;
  return backend === fingerprint.backend && standIn === fingerprint.standIn;
}

/** The cases that `allowed_new_failures` gates select. */
export function protectedCases(gates: Selection[]): Set<CaseRun> {
  const guarded = new Set<CaseRun>();
  for (const { cases } of gates.filter(({ gate }) => gate.allowed_new_failures !== undefined)) {
    for (const one of cases) if (!one.unscored) guarded.add(one);
  }
  return guarded;
}

/** How many cases one is tested with. Protected cases are one family, so that more gates bring no more false alarms. */
export function familyOf({ cases }: Run, guarded: Set<CaseRun>, one: CaseRun): number {
  return guarded.has(one) ? guarded.size : cases.length;
}

export function standingOf(run: Run, guarded: Set<CaseRun>, one: CaseRun): Standing | undefined {
  if (!run.reference) return undefined;
  const entry = run.reference.cases[keyOf(one)];
  const before = expectation(entry, one);
  const now = tally(one.trials);
  const family = familyOf(run, guarded, one);
  return {
    // A case that the reference never scored has no more of a past than one that it lacks.
    pairing: pairingOf(entry && scored(entry) === 0 && scored(now) > 0 ? undefined : entry, one),
    before: { passed: before.passed, failed: before.failed },
    change: changeOf(before, now, family),
    inDoubt: guarded.has(one) && isComparable(run, run.reference) && scored(now) > 0 && inDoubt(before, now, family),
  };
}
