import fc from "fast-check";
import { expect, it } from "vitest";
import { agreementOf, refutation, shortfalls } from "./agreement.ts";
import { calibrate, outcomeOf, UNCALIBRATED } from "./agreement-calibration.ts";

const matrix = (truePass, falseFail, falsePass, trueFail) => ({ truePass, falseFail, falsePass, trueFail });

it("gives the textbook's kappa for two readers of 50 proposals", () => {
  const { agreement, kappa, recall } = agreementOf(matrix(20, 5, 10, 15), 1);
  expect({ agreement, kappa, recall }).toEqual({ agreement: 0.7, kappa: 0.4, recall: { pass: 0.8, fail: 0.6 } });
});

it.each([
  ["exactly meets the rule", matrix(85, 15, 15, 85), 0.5, []],
  ["is one row short", matrix(85, 15, 16, 84), 1, [/^agreement is 84.5%/]],
  ["passes everything where 90% pass", matrix(900, 0, 100, 0), 1, [/^kappa is 0.000/, /^recall of FAIL is 0%/]],
  ["misses a quarter of the passes", matrix(74, 26, 0, 100), 1, [/^recall of PASS is 74%/]],
  ["is perfect on too few", matrix(50, 0, 0, 49), 1, [/^FAIL labels with a verdict: 49 of 50/]],
  ["is sure of too few", matrix(50, 0, 0, 50), 0.49, [/^coverage is 49%/]],
])("applies the rule to a judge that %s", (_, confusion, coverage, missed) => {
  expect(shortfalls(agreementOf(confusion, coverage))).toEqual(missed.map((one) => expect.stringMatching(one)));
});

it("is refuted by a few labels only when chance cannot explain them", () => {
  expect(refutation(matrix(0, 0, 0, 0))).toBeUndefined();
  expect(refutation(matrix(0, 1, 1, 0))).toBeUndefined();
  // At 85%, tables give 0.0500 for at most 6 of 10, and 0.0099 for at most 5.
  expect(refutation(matrix(3, 2, 2, 3))).toBeUndefined();
  expect(refutation(matrix(3, 2, 3, 2))).toBe("it agrees on only 5 of 10 outputs");
  expect(refutation(matrix(8500, 1500, 1500, 8500))).toBeUndefined();
  expect(refutation(matrix(45, 0, 4, 0))).toBe("it agrees on only 0 of 4 outputs that people failed");
});

const rows = (passes, fails) => [
  ...passes.map((score) => ({ pass: true, score })),
  ...fails.map((score) => ({ pass: false, score })),
];
const from = (start, n) => Array.from({ length: n }, (_, i) => start + i);

it("moves the threshold to a judge's lean, and doubts nothing where the classes are apart", () => {
  expect(calibrate(rows(from(130, 20), from(101, 20)))).toEqual({ threshold: 125, band: [125, 125] });
  expect(calibrate(rows(from(130, 5), from(101, 5)))).toEqual(UNCALIBRATED);
});

it("puts the band where the classes overlap", () => {
  const calibration = calibrate(rows(from(30.5, 50), from(0, 50)));
  expect([25, 40, 55].map((score) => outcomeOf(score, calibration))).toEqual(["fail", "doubt", "pass"]);
});

it("keeps the threshold in the band and most development rows out of it", () => {
  const scores = fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 20, maxLength: 20 });
  const property = fc.property(scores, scores, (passes, fails) => {
    const calibration = calibrate(rows(passes, fails));
    const { threshold, band } = calibration;
    expect(band[0] <= threshold && threshold <= band[1]).toBe(true);
    expect([...passes, ...fails].filter((score) => outcomeOf(score, calibration) === "doubt").length).toBeLessThan(17);
  });
  fc.assert(property, { seed: 1 });
});
