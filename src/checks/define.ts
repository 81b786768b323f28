import type { z } from "zod";
import type { Evidence, Verdict } from "../core/assertion.ts";
import type { Json } from "../core/json.ts";
import { textOf } from "../core/text.ts";

/** The YAML key, its validation, the JSON Schema for editors and the manual's row all come from this. */
export interface Check<Argument = unknown> {
  name: string;
  summary: string;
  /** Validates what a user wrote, and turns it into what `run` takes, such as a compiled pattern. */
  argument: z.ZodType<Argument>;
  /** An argument for the manual and for error messages. */
  example: Json;
  /** Without this, an abstention or a blank output fails before `run` sees it. */
  takesEmpty?: boolean;
  /** Whether this argument provably lets every output pass. */
  vacuous?(argument: Argument): boolean;
  run(text: string, argument: Argument, evidence: Evidence): Verdict | Promise<Verdict>;
}

export function defineCheck<Argument>(check: Check<Argument>): Check {
  return check;
}

/** A check with an argument that it has accepted. */
export interface Bound {
  check: Check;
  argument: unknown;
}

const ABSTAINED: Verdict = { pass: false, reason: "the subject abstained" };
const EMPTY: Verdict = { pass: false, reason: "the output is empty" };

/** Whether a check failed only because there was nothing to read. */
export function lacksOutput(verdict: Verdict): boolean {
  return verdict === ABSTAINED || verdict === EMPTY;
}

export function apply({ check, argument }: Bound, evidence: Evidence): Verdict | Promise<Verdict> {
  const text = textOf(evidence.output);
  if (!check.takesEmpty && text.trim() === "") return evidence.output === null ? ABSTAINED : EMPTY;
  return check.run(text, argument, evidence);
}

export function isVacuous({ check, argument }: Bound): boolean {
  return check.vacuous?.(argument) ?? false;
}
