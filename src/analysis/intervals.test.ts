import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { percent } from "./figures.ts";
import { overCases, pairedDifference, wilson } from "./intervals.ts";
import { meets } from "./tally.ts";

const near = (low, high, digits = 5) => ({ low: expect.closeTo(low, digits), high: expect.closeTo(high, digits) });

describe("wilson", () => {
  // SciPy 1.17: binomtest(passed, n).proportion_ci(method="wilson").
  it.each([
    [10, 10, 0.7224672, 1],
    [0, 10, 0, 0.2775328],
    [9, 10, 0.59584997, 0.98212379],
    [81, 263, 0.25528852, 0.36620958],
    [1, 29, 0.00611321, 0.17175522],
    [1, 1, 0.20654931, 1],
    [990, 1000, 0.98169053, 0.99455925],
  ])("agrees with SciPy on %i of %i", (passed, n, low, high) => {
    expect(wilson({ passed, failed: n - passed })).toEqual(near(low, high, 7));
  });

  it("gives no interval when nothing was scored", () => {
    expect(wilson({ passed: 0, failed: 0 })).toBeNull();
  });
});

describe("an interval over cases", () => {
  // SciPy 1.17: ttest_1samp(rates, 0).confidence_interval().
  it.each([
    [[0.2, 0.4, 0.5, 0.9], 0.03155659, 0.96844341],
    [[0.3, 0.5, 0.5, 0.6, 0.7, 0.4, 0.2, 0.8, 0.9, 0.1], 0.31529564, 0.68470436],
    [[0.3, 0.5, 0.5, 0.6, 0.7, 0.4, 0.2, 0.8, 0.9, 0.1, 1], 0.35222645, 0.73868264],
    [Array.from({ length: 200 }, (_, i) => (i % 11) / 10), 0.45106804, 0.53993196],
  ])("agrees with SciPy's t interval (%#)", (rates, low, high) => {
    expect(overCases(rates).interval).toEqual(near(low, high));
  });

  it("is Wilson's, not a point, when every case passes", () => {
    expect(overCases(Array(10).fill(1)).interval).toEqual(near(0.7224672, 1));
  });

  it("leaves out cases without a rate, and has no rate without cases", () => {
    expect(overCases([null, 0.5])).toEqual({ cases: 1, rate: 0.5, interval: { low: 0, high: 1 } });
    expect(overCases([null])).toEqual({ cases: 0, rate: null, interval: null });
  });

  it("holds the rate, has some width and stays within 0 and 1", () => {
    const rates = fc.array(
      fc.nat(10).map((n) => n / 10),
      { minLength: 1, maxLength: 60 },
    );
    const holds = (values) => {
      const {
        rate,
        interval: { low, high },
      } = overCases(values);
      return low >= 0 && low <= rate && rate <= high && high <= 1 && low < high;
    };
    fc.assert(fc.property(rates, holds), { seed: 1 });
  });
});

describe("a paired difference", () => {
  it("agrees with SciPy's ttest_rel", () => {
    const before = [1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0];
    const after = [0.9, 0.8, 1, 0.3, 1, 0.6, 0.7, 0, 1, 1, 0.9, 0.5];
    const { difference, interval } = pairedDifference(before.map((rate, i) => [rate, after[i]]));
    expect(difference).toBeCloseTo(0.39166667, 7);
    expect(interval.high).toBeCloseTo(0.70110995, 5);
    // SciPy's 0.0822 is widened to 0.3917 - 1.3917 × 1.96² / (12 + 1.96²).
    expect(interval.low).toBeCloseTo(0.0542, 4);
  });

  it("uses only the cases that have a rate on both sides", () => {
    expect(
      pairedDifference([
        [1, null],
        [null, 0],
        [0.5, 1],
      ]),
    ).toMatchObject({ cases: 1, before: 0.5, after: 1 });
    expect(pairedDifference([[1, null]])).toBeNull();
  });
});

describe("a threshold", () => {
  it("is met by a mean of exactly that figure, in any order of summation", () => {
    const rates = [1, 0.8, 0.9, 0.7, 1, 1, 0.9, 0.9, 0.6, 1, 1, 1];
    const shuffled = fc.shuffledSubarray(rates, { minLength: rates.length });
    fc.assert(
      fc.property(shuffled, (order) => meets(overCases(order).rate, 0.9)),
      { seed: 1 },
    );
    expect(meets(overCases(Array(50_000).fill(0.9)).rate, 0.9)).toBe(true);
  });

  it("is missed by one failure in a million trials", () => {
    expect(meets(overCases([0.95, ...Array(49_999).fill(1)]).rate, 1)).toBe(false);
  });

  it("is never what a figure that misses it is shown as", () => {
    expect([percent(0.89996, 0.9), percent(0.99999), percent(0.00001), percent(0.9, 0.9), percent(8 / 9)]).toEqual([
      "89.996%",
      "99.999%",
      "0.001%",
      "90%",
      "88.9%",
    ]);
  });
});
