import type { Assertion, Evidence, Verdict } from "../core/assertion.ts";
import { DeadlineError } from "../core/deadline.ts";

/** A check that never ends would otherwise cost its deadline on each of thousands of trials. */
const MOST_OVERRUNS = 3;
const overruns = new WeakMap<Assertion, number>();

/** One verdict for each assertion, in order. Rejects when a check throws or overruns its deadline. */
export async function verdictsOf(assertions: Assertion[], given: Evidence): Promise<Verdict[]> {
  const evidence = assertions.some((one) => one.allowsAbstention) ? { ...given, mayAbstain: true } : given;
  const verdicts: Verdict[] = [];
  for (const assertion of assertions) {
    const inARow = overruns.get(assertion) ?? 0;
    if (inARow >= MOST_OVERRUNS) {
      throw new DeadlineError(`"${assertion.check}" is no longer run: ${MOST_OVERRUNS} times in a row it`);
    }
    try {
      const verdict = assertion.run(evidence);
      verdicts.push(verdict instanceof Promise ? await verdict : verdict);
      if (inARow > 0) overruns.delete(assertion);
    } catch (error) {
      if (error instanceof DeadlineError) overruns.set(assertion, inARow + 1);
      throw error;
    }
  }
  return verdicts;
}
