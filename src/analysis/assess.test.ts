import { expect, it } from "vitest";
import { aCase, aRun, trials } from "../../test/support/runs.ts";
import { assess } from "./assess.ts";

const withEach = (letters, rest) => trials(letters).map((trial) => ({ ...trial, ...rest(trial.n) }));

it("reports each clause by the assertions that name it, and shows a binding clause without any as untested", () => {
  const assertions = ["be short", "invent"].map((clause) => ({ check: "matches", label: clause, clause }));
  const verdicts = (n) => [
    { pass: true, reason: "" },
    { pass: n < 3, reason: "" },
  ];
  const run = aRun([aCase("a", "", { assertions, trials: withEach("PPPF", (n) => ({ verdicts: verdicts(n) })) })], {
    repeats: 4,
  });
  run.header.features[0].clauses = [
    { kind: "must", text: "be short", tested: true },
    { kind: "must_not", text: "invent", tested: true },
    { kind: "abstain_when", text: "empty", tested: false },
    { kind: "may", text: "vary", tested: false },
  ];
  expect(assess(run).clauses.map(({ rate, untested }) => [rate, untested])).toEqual([
    [1, false],
    [0.75, false],
    [null, true],
    [null, false],
  ]);
});

it("gives the pass rate cold and warm, paired by case", () => {
  const cases = [aCase("a", "", { trials: withEach("FPPF", (n) => ({ cold: n === 0 })) }), aCase("b", "PPPP")];
  const { cold, warm, coldAgainstWarm } = assess(aRun(cases, { repeats: 4 })).operations;
  expect(cold).toMatchObject({ cases: 1, rate: 0, failed: 1 });
  expect(warm).toMatchObject({ cases: 2, rate: expect.closeTo(5 / 6), passed: 6 });
  expect(coldAgainstWarm).toMatchObject({ cases: 1, difference: expect.closeTo(-2 / 3) });
});

it("gives the pass rate by context pressure, from a trial's fullest call", () => {
  const cases = [
    aCase("a", "", { trials: withEach("PP", () => ({ usage: 10, quota: 100 })) }),
    aCase("b", "", {
      trials: withEach("PF", () => ({
        calls: [
          { usage: 1, quota: 100 },
          { usage: 120, quota: 100 },
        ],
      })),
    }),
    aCase("unmeasured", "FF"),
  ];
  expect(assess(aRun(cases, { repeats: 2 })).operations.pressure).toMatchObject([
    { name: "under 25%", cases: 1, rate: 1 },
    { name: "75% or more", cases: 1, rate: 0.5 },
  ]);
});

it("counts faults by cause, and leaves them and extra trials out of latency", () => {
  const timed = withEach(`${"P".repeat(40)}EEp`, (n) => ({ totalMs: n < 40 ? 40 - n : 9999 }));
  const { faults, latency } = assess(aRun([aCase("a", "", { trials: timed }), aCase("b", "E")])).operations;
  expect(faults).toEqual([{ cause: "machine", name: "UnknownError", trials: 3, cases: 2 }]);
  // NumPy: percentile(range(1, 41), [50, 90, 95, 99], method="inverted_cdf").
  expect(latency).toMatchObject({ total: { trials: 40, p50: 20, p90: 36, p95: 38, p99: 40 }, firstToken: null });
});
