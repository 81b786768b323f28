import { type Fingerprint, NONE, UNKNOWN } from "../core/fingerprint.ts";

/** One way in which two fingerprints differ. */
export interface Cause {
  /** "browser", "model", "flags", "feature summarize" and so on. */
  what: string;
  before: string;
  after: string;
  /** A few words, such as "Chrome 156 to 157" or "new model". */
  summary: string;
}

function browserMove(before: Fingerprint, after: Fingerprint): string {
  const major = (version: string): string => version.split(".")[0] as string;
  const shown = major(before.browserVersion) === major(after.browserVersion) ? String : major;
  const name = before.browser === after.browser ? "" : `${after.browser} `;
  return `${before.browser} ${shown(before.browserVersion)} to ${name}${shown(after.browserVersion)}`;
}

function modelOf({ model, modelVersion }: Fingerprint): string {
  return modelVersion === UNKNOWN ? model : `${model} ${modelVersion}`;
}

/** What differs in the browser, the model and the machine. */
export function platformCauses(before: Fingerprint, after: Fingerprint): Cause[] {
  const differing = (what: string, read: (one: Fingerprint) => string, summary?: string): Cause[] => {
    const [from, to] = [read(before), read(after)];
    return from === to ? [] : [{ what, before: from, after: to, summary: summary ?? `${what} ${from} to ${to}` }];
  };
  const lacking = [before.model, after.model].find((model) => model === UNKNOWN || model === NONE);
  return [
    ...differing("backend", ({ backend, standIn }) => (backend === "chrome" && standIn ? "chrome (echo)" : backend)),
    ...differing("browser", (one) => `${one.browser} ${one.browserVersion}`, browserMove(before, after)),
    ...differing("model", modelOf, lacking ? `model ${before.model} to ${after.model}` : "new model"),
    ...differing("performance class", ({ performanceClass }) => performanceClass),
    ...differing("flags", ({ flags }) => flags.toSorted().join(" ") || "none", "other flags"),
    ...differing("system", ({ os }) => os),
  ];
}

/** What differs in one feature's prompt, options, code and sampling. Sampling that no session reported is no change. */
export function featureCauses(before: Fingerprint, after: Fingerprint, name: string): Cause[] {
  if (!Object.hasOwn(before.features, name) || !Object.hasOwn(after.features, name)) return [];
  const [from, to] = [before.features[name], after.features[name]];
  if (!from || !to) return [];
  const causes: Cause[] = [];
  if (from.hash !== to.hash) {
    const summary = `new prompt, options or code in ${name}`;
    causes.push({ what: `feature ${name}`, before: from.hash, after: to.hash, summary });
  }
  if (from.sampling !== to.sampling && from.sampling !== UNKNOWN && to.sampling !== UNKNOWN) {
    const summary = `new sampling in ${name}`;
    causes.push({ what: `sampling of ${name}`, before: from.sampling, after: to.sampling, summary });
  }
  return causes;
}

export function causesOf(before: Fingerprint, after: Fingerprint): Cause[] {
  const features = Object.keys(after.features).flatMap((name) => featureCauses(before, after, name));
  return [...platformCauses(before, after), ...features];
}
