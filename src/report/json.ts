import type { Assessment } from "../analysis/assessment.ts";
import { type Fingerprint, whatAnswered } from "../core/fingerprint.ts";
import type { Run } from "../core/run.ts";

export interface JsonSummary extends Assessment {
  answered: string;
  fingerprint: Fingerprint;
  unverified: string[];
}

/** The object that `--json` prints. */
export function jsonSummary({ header, fingerprint }: Run, assessment: Assessment): JsonSummary {
  return { ...assessment, answered: whatAnswered(fingerprint), fingerprint, unverified: header.unverified };
}
