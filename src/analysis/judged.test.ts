import fc from "fast-check";
import { expect, it } from "vitest";
import { rubricCase } from "../../test/support/judged.ts";
import { aRun } from "../../test/support/runs.ts";
import { judgeColumn, judgedRates } from "./judged.ts";
import { rubricsOf } from "./judged-case.ts";
import { estimate } from "./judged-estimate.ts";

const OUTCOMES = { P: "pass", F: "fail", D: "doubt", E: "error" };
const answers = (letters, rest = {}) =>
  [...letters].flatMap((letter, n) =>
    letter === "." ? [] : [{ rubric: 0, trials: [n], outcome: OUTCOMES[letter], ...rest }],
  );

function graded(id, judge, person = "") {
  return rubricCase(id, [...judge], { judgements: answers(judge), decisions: answers(person, { by: "Ada", at: "" }) });
}

function runOf(cases, confusion) {
  const standing = confusion ? { counts: true, labels: "the set", confusion } : { counts: false, reason: "untried" };
  return aRun(cases, {}, { judge: { model: "m", digest: "d", cloud: false, rubrics: { kind: { standing } } } });
}
const rateOf = (cases, confusion?) => judgedRates(runOf(cases, confusion))[0];

const PERFECT = { truePass: 100, falseFail: 0, falsePass: 0, trueFail: 100 };
const ERRING = { truePass: 90, falseFail: 10, falsePass: 20, trueFail: 80 };

it("gives no rate for an unvalidated judge's verdicts", () => {
  const run = runOf([graded("a", "PPF")], undefined);
  expect(judgedRates(run)).toMatchObject([{ rate: null, undecided: 3, text: { rate: "no rate" } }]);
  expect(judgeColumn(run, run.cases[0])).toBe("kind: unvalidated judge: 2 PASS, 1 FAIL");
});

it("corrects for the judge's known errors, and names the labels", () => {
  const { rate, text } = rateOf([graded("a", "PPPPPPPFFF")], ERRING);
  // (0.7 + 0.8 - 1) / (0.9 + 0.8 - 1)
  expect(rate.low).toBeCloseTo(5 / 7, 10);
  expect(rate.high).toBe(rate.low);
  expect(text.basis).toContain("the set");
});

it("is a range until a person has decided the doubts and errors", () => {
  expect(rateOf([graded("a", "PPDE")], PERFECT)).toMatchObject({ rate: { low: 0.5, high: 1 }, undecided: 2 });
  expect(rateOf([graded("a", "PPDE", "..PF")], PERFECT)).toMatchObject({ rate: { low: 0.75, high: 0.75 } });
  expect(rateOf([graded("a", "DE")], PERFECT).rate).toBeNull();
});

it("folds trials into cases first, and counts decisions without any judge", () => {
  expect(rateOf([graded("a", "PPPPPPPPP"), graded("b", "F")], PERFECT).rate.low).toBe(0.5);
  expect(rateOf([graded("a", "PPPP", "FP")]).rate).toMatchObject({ low: 0.25, high: 0.75 });
});

it("stops counting a judge that the run's own decisions refute", () => {
  const { standing, rate } = rateOf([graded("a", "PPPPPPPP", "FFFF")], PERFECT);
  expect(standing).toEqual({ counts: false, reason: expect.stringContaining("0 of 4") });
  expect(rate).toMatchObject({ low: 0, high: 0.5 });
});

it("recovers a simulated true rate, with an interval that holds it, when a person checks only the FAILs too", () => {
  const draws = fc.sample(fc.noBias(fc.integer({ min: 0, max: 999 })), { seed: 7, numRuns: 80_000 });
  const chance = (share) => draws.pop() < share * 1000;
  const hitsOf = (share) => Array.from({ length: 75 }).filter(() => chance(share)).length;
  for (const checksFails of [false, true]) {
    const rates = Array.from({ length: 100 }, () => {
      const [truePass, trueFail] = [hitsOf(0.9), hitsOf(0.85)];
      const cases = Array.from({ length: 100 }, (_, id) => {
        const good = chance(0.5);
        const passes = chance(good ? 0.9 : 0.15);
        return graded(`${id}`, passes ? "P" : "F", checksFails && !passes ? (good ? "P" : "F") : "");
      });
      const confusion = { truePass, falseFail: 75 - truePass, falsePass: 75 - trueFail, trueFail };
      return estimate(
        cases.flatMap(rubricsOf).map((use) => use.answers),
        confusion,
      );
    });
    expect(Math.abs(rates.reduce((sum, { low, high }) => sum + (low + high) / 200, 0) - 0.5)).toBeLessThan(0.025);
    expect(rates.filter(({ interval }) => interval.low <= 0.5 && 0.5 <= interval.high).length).toBeGreaterThan(90);
  }
});
