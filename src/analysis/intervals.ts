import { type Counts, scored } from "./tally.ts";

/** A 95% interval. */
export interface Interval {
  low: number;
  high: number;
}

/** The mean of some cases' rates. `cases` counts those that have a rate. */
export interface Rate {
  cases: number;
  rate: number | null;
  interval: Interval | null;
}

/** The mean change of the cases that have a rate on both sides. `before` and `after` are over those same cases. */
export interface Difference {
  cases: number;
  before: number;
  after: number;
  difference: number;
  interval: Interval;
}

const Z = 1.959963984540054;

export function wilson(counts: Counts): Interval | null {
  const n = scored(counts);
  if (n === 0) return null;
  const { passed, failed } = counts;
  const centre = (passed + Z ** 2 / 2) / (n + Z ** 2);
  const margin = (Z * Math.sqrt((passed * failed) / n + Z ** 2 / 4)) / (n + Z ** 2);
  return { low: passed === 0 ? 0 : centre - margin, high: failed === 0 ? 1 : centre + margin };
}

const FEW_DEGREES = [12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157];

/** The 97.5th percentile of Student's t: a table, then the series of Abramowitz and Stegun 26.7.5. */
function studentT(degrees: number): number {
  return (
    FEW_DEGREES[degrees - 1] ??
    Z +
      (Z ** 3 + Z) / (4 * degrees) +
      (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * degrees ** 2) +
      (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * degrees ** 3) +
      (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / (92160 * degrees ** 4)
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * Student's interval for the mean of values between `least` and 1. Alone it has no width when all the values agree, so
 * it is widened to allow for the share of cases, unlike any seen, that Wilson's interval allows after n of n.
 */
function meanInterval(values: readonly number[], least: number): Interval {
  const n = values.length;
  if (n === 1) return { low: least, high: 1 };
  const centre = mean(values);
  const margin = studentT(n - 1) * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (n - 1));
  const unseen = Z ** 2 / (n + Z ** 2);
  return {
    low: Math.max(least, centre - Math.max(margin, unseen * (centre - least))),
    high: Math.min(1, centre + Math.max(margin, unseen * (1 - centre))),
  };
}

/** Trials of one case are not independent evidence about a feature, so each case is one observation. */
export function overCases(rates: readonly (number | null)[]): Rate {
  const known = rates.filter((rate) => rate !== null);
  if (known.length === 0) return { cases: 0, rate: null, interval: null };
  return { cases: known.length, rate: mean(known), interval: meanInterval(known, 0) };
}

export type Pair = readonly [before: number | null, after: number | null];

export function pairedDifference(pairs: readonly Pair[]): Difference | null {
  const known = pairs.filter((pair): pair is [number, number] => pair[0] !== null && pair[1] !== null);
  if (known.length === 0) return null;
  const differences = known.map(([before, after]) => after - before);
  return {
    cases: known.length,
    before: mean(known.map(([before]) => before)),
    after: mean(known.map(([, after]) => after)),
    difference: mean(differences),
    interval: meanInterval(differences, -1),
  };
}
