import { DEFAULT_PASS_RATE, type Gate } from "../core/gate.ts";
import type { CaseRun, Run } from "../core/run.ts";
import { groupBy } from "./group-by.ts";

/** A gate with the cases of a run that it selects. */
export interface Selection {
  gate: Gate;
  /** Whether it is a feature's own pass-rate gate, which is in no file. */
  implicit: boolean;
  cases: CaseRun[];
  /** Whether a command-line filter left out a case that it selects. */
  filtered: boolean;
}

export function selects({ features, slices }: Gate, feature: string, has: readonly string[]): boolean {
  if (features && !features.includes(feature)) return false;
  return !slices || slices.some((slice) => has.includes(slice));
}

/** The gates of the run's profile, then one for each feature that they leave without a least pass rate. */
export function selections({ header, cases }: Run): Selection[] {
  const cut = header.features.filter(({ filteredOut }) => filteredOut.length > 0);
  const written = header.gates
    .filter(({ profiles }) => profiles?.includes(header.profile) ?? true)
    .map((gate) => ({
      gate,
      implicit: false,
      cases: cases.filter(({ feature, slices }) => selects(gate, feature, slices)),
      filtered: cut.some(({ name, filteredOutSlices }) => selects(gate, name, filteredOutSlices)),
    }));

  // A gate on one slice of a feature must not lift the bar from the rest of it.
  const covered = new Set(written.flatMap(({ gate, cases }) => (gate.minimum_pass_rate === undefined ? [] : cases)));
  const own = [...groupBy(cases, ({ feature }) => [feature])]
    .filter(([, members]) => header.threshold !== undefined || !members.every((one) => covered.has(one)))
    .map(([name, members]) => ({
      gate: { name: `${name} pass rate`, features: [name], minimum_pass_rate: header.threshold ?? DEFAULT_PASS_RATE },
      implicit: true,
      cases: members,
      filtered: cut.some((feature) => feature.name === name),
    }));
  return [...written, ...own];
}
