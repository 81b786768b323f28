import type { Trial } from "../core/trial.ts";

/** Each outcome has a shape of its own, so that colour is never needed to tell them apart. */
export const MARKS = { pass: "●", fail: "✗", error: "○", unscored: "·" } as const;

/** One mark for each trial. Extra trials, which enter no rate, follow a "+". */
export function dots(trials: Pick<Trial, "outcome" | "extra">[]): string {
  const marks = (extra: boolean): string =>
    trials.map((trial) => (Boolean(trial.extra) === extra ? MARKS[trial.outcome] : "")).join("");
  return [marks(false), marks(true)].filter(Boolean).join(" + ");
}
