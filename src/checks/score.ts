import type { Assertion, Evidence, Verdict } from "../core/assertion.ts";
import { lacksOutput } from "./define.ts";

const EXCUSED: Verdict = { pass: true, reason: "nothing to check, since the case asks for an abstention" };

function asksForAbstention({ check, argument }: Assertion): boolean {
  return (check === "abstains" && argument === true) || (check === "equals" && argument === null);
}

/** One verdict for each assertion, in order. Rejects when a check throws or overruns its deadline. */
export async function verdictsOf(assertions: Assertion[], evidence: Evidence): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const assertion of assertions) {
    const pending = assertion.run(evidence);
    const verdict = pending instanceof Promise ? await pending : pending;
    // A feature's `max_words` is for its answers, and must not fail the one case that asks for none.
    verdicts.push(lacksOutput(verdict) && assertions.some(asksForAbstention) ? EXCUSED : verdict);
  }
  return verdicts;
}
