import { verdictsOf } from "../checks/score.ts";
import type { Case } from "../core/feature.ts";
import { exceptionOf } from "../core/output.ts";
import type { Attempt, Trial } from "../core/trial.ts";

/** An attempt, scored. `place` says which of its case's trials it is. */
export async function trialOf(
  one: Case,
  attempt: Attempt,
  place: Pick<Trial, "n" | "request" | "extra">,
): Promise<Trial> {
  const { assertions, input, expected } = one;
  const { fault, output = null, totalMs, firstTokenMs, blocked = [] } = attempt;
  const trial = { ...place, ...attempt };
  if (fault && fault.cause !== "model" && fault.cause !== "subject") return { ...trial, fault, outcome: "error" };
  if (assertions.length === 0) return { ...trial, outcome: "unscored" };
  if (fault) return { ...trial, outcome: "fail", verdicts: [] };
  try {
    const verdicts = await verdictsOf(assertions, { output, input, expected, totalMs, firstTokenMs, blocked });
    return { ...trial, outcome: verdicts.every(({ pass }) => pass) ? "pass" : "fail", verdicts };
  } catch (error) {
    return { ...trial, outcome: "error", fault: { cause: "check", ...exceptionOf(error) } };
  }
}
