import type { Counts } from "./tally.ts";

/** A case is worse when its rate is at most this share of what it was. */
const WORSE = 0.6;
const STEPS = 400;

/** The likelihood of a rate, scaled to a peak of 1 so that a thousand trials do not underflow. */
function likelihood(passed: number, failed: number): (rate: number) => number {
  const log = (rate: number): number => (passed && passed * Math.log(rate)) + (failed && failed * Math.log1p(-rate));
  const peak = log(passed / (passed + failed));
  return (rate) => Math.exp(log(rate) - peak);
}

function integrate(reference: Counts, now: Counts): number {
  // With rate = sin², the density of Beta(passed + 1, failed + 0.5) loses its pole at 1, and an even grid is accurate.
  const prior = likelihood(reference.passed + 0.5, reference.failed);
  const chance = likelihood(now.passed, now.failed);
  let [same, worse, area, edge] = [0, 0, 0, 0];
  for (let step = 0.5; step < STEPS; step++) {
    const rate = Math.sin((step / STEPS) * (Math.PI / 2)) ** 2;
    const next = WORSE * rate;
    area += ((next - edge) * (chance(edge) + 4 * chance((edge + next) / 2) + chance(next))) / 6;
    edge = next;
    same += prior(rate) * chance(rate);
    worse += (prior(rate) * area) / edge;
  }
  return worse === 0 ? 0 : worse / same;
}

/** Cantor's number of a pair. */
function numberOf({ passed, failed }: Counts): number {
  return ((passed + failed) * (passed + failed + 1)) / 2 + failed;
}

// Ten thousand cases have few distinct counts between them.
const known = new Map<number, Map<number, number>>();

/** How much likelier `now` is if the rate is uniform between 0 and 0.6 r than if it is still the reference's r. */
export function bayesFactor(reference: Counts, now: Counts): number {
  const factors = known.get(numberOf(reference)) ?? new Map<number, number>();
  let factor = factors.get(numberOf(now));
  if (factor === undefined) {
    factor = integrate(reference, now);
    known.set(numberOf(reference), factors.set(numberOf(now), factor));
  }
  return factor;
}
