import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bayesFactor } from "./bayes-factor.ts";
import { changeOf } from "./change.ts";
import { driftChance } from "./drift.ts";

const counts = (passed, failed) => ({ passed, failed });
const pairs = (rows) => rows.map(([a, b, c, d]) => [counts(a, b), counts(c, d)]);

describe("the Bayes factor", () => {
  // SciPy 1.17: the beta-binomial in closed form, against quad over betainc.
  it.each([
    [30, 0, 2, 0, 0.12],
    [30, 0, 0, 2, 717.72],
    [30, 0, 7, 3, 12.8236],
    [10, 0, 0, 10, 231700],
    [10, 0, 15, 15, 153.288],
    [27, 3, 2, 8, 4525.63],
    [15, 15, 5, 5, 0.125829],
    [0, 30, 0, 10, 1.21404],
    [2970, 30, 5, 5, 3.22998e6],
  ])("agrees with SciPy from %i and %i to %i and %i", (a, b, c, d, expected) => {
    expect(bayesFactor(counts(a, b), counts(c, d)) / expected).toBeCloseTo(1, 4);
  });

  it("is a number for any counts, and points the right way at the extremes", () => {
    const some = fc.record({ passed: fc.nat(1000), failed: fc.nat(1000) });
    fc.assert(
      fc.property(some, some, (before, now) => bayesFactor(before, now) >= 0),
      { seed: 1 },
    );
    expect(bayesFactor(counts(1000, 0), counts(0, 1000))).toBeGreaterThan(1e100);
    expect(bayesFactor(counts(0, 1000), counts(1000, 0))).toBeLessThan(1e-100);
    expect(bayesFactor(counts(500, 500), counts(500, 500))).toBeLessThan(1e-10);
  });
});

describe("the drift test", () => {
  // SciPy 1.17: fisher_exact for one case, and the convolution of hypergeom.pmf for more.
  it.each([
    ["one case", [[30, 0, 6, 4]], 0.0022978444],
    [
      "five cases",
      [
        [5, 0, 6, 0],
        [6, 0, 3, 3],
        [4, 2, 0, 6],
        [0, 6, 1, 5],
        [0, 5, 0, 2],
      ],
      0.0199724518,
    ],
    ["2,000 cases", Array.from({ length: 2000 }, (_, i) => [30 - (i % 7), i % 7, 10 - (i % 3), i % 3]), 0.4992859727],
  ])("agrees with SciPy on %s", (_, rows, expected) => {
    expect(driftChance(pairs(rows))).toBeCloseTo(expected, 9);
  });

  it("does not take one miss in two trials for a drift", () => {
    expect(driftChance(pairs([[30, 0, 1, 1]]))).toBeCloseTo(2 / 32, 12);
  });

  it("finds nothing in no cases, or in an improvement", () => {
    expect(driftChance([])).toBe(1);
    expect(driftChance(pairs([[0, 30, 10, 0]]))).toBeCloseTo(1, 12);
  });
});

it.each([
  ["newly-failing", counts(10, 0), counts(0, 10)],
  ["fixed", counts(0, 10), counts(10, 0)],
  ["changed", counts(10, 0), counts(6, 4)],
  ["changed", counts(5, 5), counts(10, 0)],
  ["held", counts(10, 0), counts(9, 1)],
  ["held", counts(0, 10), counts(0, 10)],
  ["held", counts(1, 9), counts(0, 10)],
  [null, counts(10, 0), counts(0, 0)],
])("calls it %s when a case among 30 goes from %j to %j", (expected, before, now) => {
  expect(changeOf(before, now, 30)).toBe(expected);
});
