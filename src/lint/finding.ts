import { type Case, keyOf } from "../core/feature.ts";
import type { Place } from "../core/problem.ts";

/** An error means that a check cannot be trusted. A warning means that the golden set could prove more. */
const SEVERITIES = {
  "rejects-good": "error",
  "accepts-bad": "error",
  "broken-check": "error",
  unfailable: "error",
  leak: "error",
  weak: "warning",
  throws: "warning",
  duplicate: "warning",
  "near-duplicate": "warning",
  "untested-clause": "warning",
  "thin-slice": "warning",
  provenance: "warning",
} as const;
export type Kind = keyof typeof SEVERITIES;

export interface Finding extends Place {
  kind: Kind;
  severity: "error" | "warning";
  /** "feature/id", where the finding is about one case. */
  case?: string;
  message: string;
}

export function finding(kind: Kind, place: Place, message: string): Finding {
  return { kind, severity: SEVERITIES[kind], ...place, message };
}

/** Only `content` may quote the case, and it is left out for a private one. */
export function about(one: Case, kind: Kind, what: string, fix: string, content?: string): Finding {
  const message = `${what}${content && !one.private ? ` (${content})` : ""}. ${fix}`;
  return { ...finding(kind, one.place, message), case: keyOf(one) };
}
