import { bayesFactor } from "./bayes-factor.ts";
import { type Counts, meets, scored, stability } from "./tally.ts";

/** What became of a case. "changed" is a move that may still be chance. */
export type Change = "newly-failing" | "fixed" | "changed" | "held";

/** Whether a case was there before with the same input and assertions. */
export type Pairing = "same" | "edited" | "added";

/** The most scored trials that are spent on one case to settle a doubt. */
const MOST_TRIALS = 30;
const HELD = 0.35;
const ALARM_PER_CASE = 10;
const NOTABLE_MOVE = 0.2;
const EXPECTED_TO_PASS: Counts = { passed: 10, failed: 0 };

interface Defined {
  hashes: { definition: string };
}

export function pairingOf(before: Defined | undefined, after: Defined): Pairing {
  if (!before) return "added";
  return before.hashes.definition === after.hashes.definition ? "same" : "edited";
}

/** The counts that a case is tested against. One without a past of its own is expected to pass. */
export function expectation(before: (Counts & Defined) | undefined, after: Defined): Counts {
  return before && pairingOf(before, after) === "same" && scored(before) > 0 ? before : EXPECTED_TO_PASS;
}

/** `family` is the number of cases that are tested together. The more there are, the more one alarm needs. */
function isWorse(before: Counts, now: Counts, family: number): boolean {
  return bayesFactor(before, now) >= ALARM_PER_CASE * family;
}

/** Whether more trials could still show that the case is newly failing. */
export function inDoubt(before: Counts, now: Counts, family: number): boolean {
  if (scored(now) >= MOST_TRIALS || bayesFactor(before, now) < HELD || isWorse(before, now, family)) return false;
  // A case that mostly failed before has too little to lose for any number of failures to show it.
  return isWorse(before, { passed: 0, failed: MOST_TRIALS }, family);
}

/** `now` counts extra trials too: a Bayes factor, unlike a rate, does not depend on why the trials stopped. */
export function changeOf(before: Counts, now: Counts, family: number): Change | null {
  const [was, is] = [stability(before), stability(now)];
  if (was === null || is === null) return null;
  if (is < was) {
    if (isWorse(before, now, family)) return "newly-failing";
    const notable = scored(now) >= MOST_TRIALS || meets(was - is, NOTABLE_MOVE);
    return notable && bayesFactor(before, now) >= HELD ? "changed" : "held";
  }
  if (!meets(is - was, NOTABLE_MOVE)) return "held";
  if (isWorse(now, before, family)) return "fixed";
  return bayesFactor(now, before) > 1 ? "changed" : "held";
}
