import type { Difference } from "./intervals.ts";
import { type Counts, meets, scored } from "./tally.ts";

function digits(share: number, places: number): number {
  return Number((share * 100).toFixed(places));
}

/** "89.9%". It takes as many places as it needs not to be read as 0%, 100% or the threshold that it is set beside. */
export function percent(share: number, threshold = share): string {
  const marks = [0, 1, threshold].filter((mark) => !meets(share, mark) || !meets(mark, share));
  let places = 1;
  while (marks.some((mark) => digits(mark, places) === digits(share, places))) places++;
  return `${digits(share, places)}%`;
}

/** "+12.5 points (-3 to +28)". */
export function points({ difference, interval }: Difference): string {
  const signed = (share: number): string => `${digits(share, 1) > 0 ? "+" : ""}${digits(share, 1)}`;
  return `${signed(difference)} points (${signed(interval.low)} to ${signed(interval.high)})`;
}

/** "7 of 10". */
export function outOf(counts: Counts): string {
  return `${counts.passed} of ${scored(counts)}`;
}
