import { keyOf } from "../core/feature.ts";
import type { Reference } from "../core/reference.ts";
import type { Filters, Run } from "../core/run.ts";
import { selections } from "./selection.ts";
import { protectedCases } from "./standing.ts";
import { scored } from "./tally.ts";

/** With fewer trials in the reference, a case that falls to half its rate is mostly missed. */
export const ENOUGH_TRIALS = 30;

/** The run that would bring every protected case up to `ENOUGH_TRIALS`. */
export interface TopUp {
  cases: number;
  repeats: number;
  filters: Filters;
}

export function topUpOf(run: Run, reference: Reference): TopUp | undefined {
  const gates = selections(run).filter(({ gate }) => gate.allowed_new_failures !== undefined);
  const short = [...protectedCases(gates)]
    .map((one) => ({ one, lacks: ENOUGH_TRIALS - scored(reference.cases[keyOf(one)] ?? { passed: 0, failed: 0 }) }))
    .filter(({ lacks }) => lacks > 0);
  if (short.length === 0) return undefined;
  const features = [...new Set(short.map(({ one }) => one.feature))];
  const bySlice = gates.every(({ gate }) => gate.slices);
  return {
    cases: short.length,
    repeats: short.reduce((most, { lacks }) => Math.max(most, lacks), 0),
    filters: {
      features: bySlice || features.length === run.header.features.length ? undefined : features,
      slices: bySlice ? [...new Set(gates.flatMap(({ gate }) => gate.slices ?? []))] : undefined,
    },
  };
}
