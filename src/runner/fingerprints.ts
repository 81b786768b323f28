import type { Answerer } from "../bridge/answerer.ts";
import { NO_MODEL } from "../bridge/faults.ts";
import { type Fingerprint, NONE, UNKNOWN } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";
import { sortedJson } from "../core/sorted-json.ts";

const IDENTITY = ["backend", "browser", "browserVersion", "model", "modelVersion", "flags", "os"] as const;

/** What differs in what answers, such as "browserVersion 156 to 157". */
export function changesOf(before: Answerer, now: Answerer): string[] {
  // The browser saves its class a while after its first start.
  const classKnown = before.performanceClass !== UNKNOWN && now.performanceClass !== UNKNOWN;
  return [...IDENTITY, ...(classKnown ? (["performanceClass"] as const) : [])]
    .filter((key) => String(before[key]) !== String(now[key]))
    .map((key) => `${key} ${before[key]} to ${now[key]}`);
}

/** A run's fingerprint with what only its trials could tell: the sampling of its sessions, an echo, or no model at all. */
export function learntFingerprint({ fingerprint, cases }: Run, now: Answerer): Fingerprint {
  const reported = new Map<string, Set<string>>();
  for (const { feature, trials } of cases) {
    const sampling = trials.find((trial) => trial.sampling)?.sampling;
    if (!sampling) continue;
    const text = sortedJson(sampling).replace(/[{}"]/g, "").replaceAll(":", " ").replaceAll(",", ", ");
    reported.set(feature, (reported.get(feature) ?? new Set<string>()).add(text));
  }
  const features = Object.entries(fingerprint.features).map(([name, { hash }]) => [
    name,
    { hash, sampling: [...(reported.get(name) ?? [UNKNOWN])].sort().join("; ") },
  ]);
  const trials = cases.flatMap((one) => one.trials);
  const missing =
    trials.some(({ fault }) => fault?.name === NO_MODEL) && trials.every(({ cold }) => cold === undefined);
  const model = missing && fingerprint.model === UNKNOWN ? NONE : fingerprint.model;
  return { ...fingerprint, model, standIn: fingerprint.standIn || now.standIn, features: Object.fromEntries(features) };
}
