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
  /**
   * An abstention or a blank output fails before `run` sees it, unless the check "reads" it as an empty text. Either
   * way the check is skipped in a case that allows an abstention. One that "decides" runs whatever the case allows.
   */
  empty?: "reads" | "decides";
  /** Whether this argument says that an abstention is a right answer. */
  allowsAbstention?(argument: Argument): boolean;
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

export function apply({ check, argument }: Bound, evidence: Evidence): Verdict | Promise<Verdict> {
  const text = textOf(evidence.output);
  if (check.empty !== "decides" && text.trim() === "") {
    // A feature's `max_words` is for its answers, and must not fail the one case that asks for none.
    if (evidence.mayAbstain) return { pass: true, reason: "skipped, since the case allows an abstention" };
    if (!check.empty) return { pass: false, reason: evidence.output === null ? "abstained" : "the output is empty" };
  }
  return check.run(text, argument, evidence);
}

export function isVacuous({ check, argument }: Bound): boolean {
  return check.vacuous?.(argument) ?? false;
}

export function allowsAbstention({ check, argument }: Bound): boolean {
  return check.allowsAbstention?.(argument) ?? false;
}
