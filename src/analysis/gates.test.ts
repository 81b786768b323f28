import { describe, expect, it } from "vitest";
import { aReference, play } from "../../test/support/played.ts";
import { aCase, aRun, trials } from "../../test/support/runs.ts";
import { STATES } from "../core/apis.ts";
import { assess, exitCodeOf } from "./assess.ts";

const TEN = "P".repeat(10);
const passing = (n, rest = {}) => Array.from({ length: n }, (_, i) => aCase(`p${i}`, TEN, rest));
const statuses = (run) => Object.fromEntries(assess(run).gates.map(({ name, status }) => [name, status]));
const gateOf = (cases, gate, rest = {}) => assess(aRun(cases, { gates: [{ name: "g", ...gate }] }, rest)).gates[0];

function withFeature(run, rest) {
  Object.assign(run.header.features[0], rest);
  return run;
}

describe("a pass rate", () => {
  it("is the mean of the cases' rates, without ERRORs", () => {
    const { overall, cases, slices } = assess(
      aRun([aCase("a", "PPPPPPPPFE", { slices: ["s"] }), aCase("b", "PFPFPFPFPF")]),
    );
    expect(cases[0]).toMatchObject({ passed: 8, failed: 1, errored: 1, rate: 8 / 9 });
    expect(overall.rate).toBeCloseTo((8 / 9 + 0.5) / 2, 12);
    expect(slices).toMatchObject([{ name: "s", cases: 1, rate: 8 / 9 }]);
  });

  it("must reach 0.9 in each feature by default", () => {
    const run = aRun([aCase("a", "PPPPPPPPPF"), aCase("b", "PPPPPPPPFF", { feature: "g" })]);
    expect(statuses(run)).toEqual({ "f pass rate": "passed", "g pass rate": "failed" });
    expect(exitCodeOf(assess(run))).toBe(1);
  });

  it("has that default lifted only by gates that select all of the feature", () => {
    const cases = [aCase("a", TEN, { slices: ["s"] }), aCase("b", "F".repeat(10))];
    const part = { name: "g", slices: ["s"], minimum_pass_rate: 1 };
    expect(statuses(aRun(cases, { gates: [part] }))).toEqual({ g: "passed", "f pass rate": "failed" });
    expect(statuses(aRun(cases, { gates: [{ name: "g", minimum_pass_rate: 0.5 }] }))).toEqual({ g: "passed" });
  });

  it("keeps the default when the gate is for another profile", () => {
    const gates = [{ name: "g", profiles: ["chrome"], minimum_pass_rate: 0 }];
    expect(statuses(aRun([aCase("a", "F".repeat(10))], { gates }))).toEqual({ "f pass rate": "failed" });
  });

  it("is held to --threshold in every feature, beside the written gates", () => {
    const header = { threshold: 0.6, gates: [{ name: "g", minimum_pass_rate: 0.5 }] };
    expect(statuses(aRun([aCase("a", "PF".repeat(5))], header))).toEqual({ g: "passed", "f pass rate": "failed" });
  });

  it("names the slice, the case, the trial, the assertion and its clause when it fails", () => {
    const assertions = [{ check: "equals", label: "equals: yes", clause: "say yes" }];
    const cases = [aCase("a", "PPF".padEnd(10, "F"), { slices: ["other", "s"], assertions })];
    const { reason, evidence } = gateOf(cases, { slices: ["s"], minimum_pass_rate: 0.9 });
    expect(reason).toBe(
      'The pass rate is 20% over 1 case, under 90%. f/a (slice s) passed 2 of 10; trial 3 failed "equals: yes" of the clause "say yes".',
    );
    expect(evidence).toMatchObject([{ id: "a", slices: ["s"], trial: 2, clause: "say yes", reason: 'found "no"' }]);
  });
});

describe("what keeps a gate from passing", () => {
  const threw = aCase("x", `${"P".repeat(9)}E`);
  threw.trials[9].fault.cause = "check";

  it.each([
    ["a case with only ERRORs", [...passing(30), aCase("x", "E".repeat(10))], /1 case had only ERRORs/],
    ["a check that threw", [...passing(30), threw], /check that threw/],
    ["a case that nothing fails", [...passing(3), aCase("x", TEN, { unfailable: true })], /no output fails/],
    ["too many ERRORs", [aCase("x", `${"P".repeat(9)}E`)], /1 of 10 trials were ERROR \(10%\), over the budget of 5%/],
    ["nothing scored", [aCase("x", "", { unscored: "no-reply" })], /Nothing was scored/],
  ])("%s makes it inconclusive", (_, cases, reason) => {
    const assessment = assess(aRun(cases));
    expect(assessment.gates).toMatchObject([{ status: "inconclusive", reason: expect.stringMatching(reason) }]);
    expect(exitCodeOf(assessment)).toBe(3);
  });

  it("allows exactly the budget, or the gate's own", () => {
    const flaky = aCase("x", `${"P".repeat(9)}E`);
    expect(assess(aRun([flaky, ...passing(1)])).status).toBe("passed");
    expect(gateOf([flaky], { minimum_pass_rate: 1, error_budget: 0.1 }).status).toBe("passed");
  });

  it("does not hide that what was scored already fails", () => {
    expect(assess(aRun([aCase("x", "FFEEEEEEEE")])).status).toBe("failed");
  });

  it("does not include an unscored case among scored ones", () => {
    const waiting = trials(TEN).map(({ n, request }) => ({ n, request, outcome: "unscored", output: "x" }));
    const { status, overall } = assess(
      aRun([...passing(1), aCase("x", "", { unscored: "only-rubrics", trials: waiting })]),
    );
    expect([status, overall.cases, overall.listed]).toEqual(["passed", 1, 2]);
  });

  it("includes a stop, though no trial is owed, and a run without cases", () => {
    const end = { at: "2027-01-01T00:01:00.000Z", stopped: "the disk is full" };
    expect(assess(aRun(passing(1), {}, { end }))).toMatchObject({ status: "inconclusive", complete: false });
    expect(assess(aRun([])).status).toBe("inconclusive");
  });
});

describe("a filter", () => {
  const gates = ["in", "out"].map((name) => ({ name, slices: [name], minimum_pass_rate: 1 }));
  const filtered = (letters, filteredOutSlices) =>
    assess(
      withFeature(aRun([aCase("a", letters, { slices: ["in"] })], { gates }), {
        filteredOut: ["f/b"],
        filteredOutSlices,
      }),
    );

  it("decides a gate that it leaves whole, and does not run one that it empties", () => {
    expect(filtered(TEN, ["out"])).toMatchObject({
      status: "passed",
      reason: expect.stringContaining("no release decision"),
      gates: [{ status: "passed" }, { status: "inconclusive", notRun: true }],
    });
  });

  it("never lets a gate pass on a part of its cases, though that part can fail it", () => {
    expect(filtered(TEN, ["in", "out"]).gates[0]).toMatchObject({ status: "inconclusive", partial: true });
    expect(filtered("F".repeat(10), ["in", "out"])).toMatchObject({
      status: "failed",
      gates: [{ partial: false }, {}],
    });
    expect(filtered(`${"P".repeat(8)}EE`, ["in", "out"]).status).toBe("inconclusive");
  });

  it("is no excuse for a gate that selects nothing", () => {
    expect(assess(aRun(passing(1), { gates })).status).toBe("inconclusive");
  });
});

describe("a shard", () => {
  const shard = (letters) => assess(aRun([aCase("a", letters), aCase("b", "")], { shard: { index: 1, of: 2 } }));

  it.each([
    [TEN, 0],
    ["F".repeat(10), 0],
    ["PPP", 3],
    ["E".repeat(10), 3],
  ])("with the trials %s decides no gate, and exits %i", (letters, code) => {
    expect(shard(letters)).toMatchObject({ status: "inconclusive", gates: [{ status: "inconclusive" }] });
    expect(exitCodeOf(shard(letters))).toBe(code);
  });
});

describe("allowed_new_failures", () => {
  function decided(scripts, before, allowed = 0, rest = {}) {
    const cases = Object.keys(scripts).map((id) => aCase(id, "", rest));
    const gates = [{ name: "g", allowed_new_failures: allowed }];
    return assess(play(aRun(cases, { gates }, { reference: aReference(before) }), scripts)).gates[0];
  }

  it("fails on a case that got worse, and not on one that always failed", () => {
    const gate = decided({ a: "F", b: "F", c: "P" }, { a: [10, 0], b: [0, 10], c: [10, 0] });
    expect(gate).toMatchObject({ status: "failed", evidence: [{ id: "a", trial: 0 }] });
  });

  it("allows that many, without taking them for a drift", () => {
    const before = { a: [30, 0], b: [30, 0], c: [30, 0] };
    expect(decided({ a: "F", b: "P", c: "P" }, before, 1).status).toBe("passed");
    expect(decided({ a: "F", b: "F", c: "P" }, before, 1).status).toBe("failed");
  });

  it("expects an added or edited case to pass", () => {
    expect(decided({ a: "F" }, {}).reason).toContain("as an added case is expected to pass");
    expect(decided({ a: "F" }, { a: [0, 0] }).reason).toContain("as an added case is expected to pass");
    expect(decided({ a: "P" }, {}).status).toBe("passed");
    const edited = { hashes: { request: "r", definition: "other" } };
    expect(decided({ a: "F" }, { a: [0, 10] }, 0, edited).reason).toContain("as an edited case");
  });

  it("names the cases that it could not pair, even when it passes", () => {
    expect(decided({ a: "P", b: "P" }, { a: [10, 0], c: [10, 0] }).reason).toBe(
      "0 new failures in 2 cases, with 0 allowed. Added or edited, and so expected to pass: f/b. Removed from the gate: f/c.",
    );
  });

  it("fails when every case loses a little", () => {
    const all = (value) => Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`c${i}`, value]));
    expect(decided(all("PPPPPPPPPF"), all([30, 0]))).toMatchObject({
      status: "failed",
      reason: expect.stringContaining("went from 100% to 90% (p < 0.0001)"),
    });
  });

  it("is inconclusive without a reference, or when a stand-in's reference meets the browser's model", () => {
    const gate = { allowed_new_failures: 0 };
    expect(gateOf(passing(1), gate)).toMatchObject({
      status: "inconclusive",
      reason: expect.stringContaining("accept"),
    });
    const echo = { ...aRun([]).fingerprint, backend: "chrome" };
    const rest = {
      fingerprint: { ...echo, standIn: false },
      reference: aReference({ p0: [10, 0] }, { fingerprint: echo }),
    };
    expect(gateOf(passing(1), gate, rest).status).toBe("inconclusive");
  });
});

describe("minimum_supported_cases", () => {
  const gate = { minimum_supported_cases: 0.95 };
  const absent = () =>
    aCase("x", "", { trials: trials("E".repeat(10)).map((trial) => ({ ...trial, state: "absent" })) });

  it("fails when too many cases find their API in another state", () => {
    expect(gateOf([...passing(3), absent()], gate)).toMatchObject({
      status: "failed",
      evidence: [{ id: "x", finding: "found its API absent, not available" }],
    });
  });

  it("counts a case that asked for that state as supported", () => {
    const fallback = aCase("x", "", {
      state: "absent",
      trials: trials(TEN).map((trial) => ({ ...trial, state: "absent" })),
    });
    expect(gateOf([...passing(1), fallback], gate).status).toBe("passed");
  });

  it("is inconclusive where there is no model at all", () => {
    expect(gateOf([absent()], gate).status).toBe("inconclusive");
  });
});

it("covers_states names the states that have no case", () => {
  const run = aRun(passing(1), { gates: [{ name: "g", covers_states: true }] });
  expect(assess(run).gates[0]).toMatchObject({
    status: "failed",
    reason: "f has no case with state: unavailable, downloadable, downloading, absent.",
  });
  expect(statuses(withFeature(run, { states: [...STATES] })).g).toBe("passed");
});

describe("beats_baseline", () => {
  const gates = [{ name: "g", beats_baseline: true }];
  const against = (letters, backend = "chrome") => {
    const cases = [...letters].map((letter, i) => aCase(`c${i}`, TEN, { baseline: trials(letter)[0] }));
    const fingerprint = { ...aRun(cases).fingerprint, backend, standIn: backend !== "chrome" };
    return assess(withFeature(aRun(cases, { gates }, { fingerprint }), { baseline: "original" }));
  };

  it.each([
    ["FFFFFF", "passed", "The model earns its place: 100% against 0%"],
    ["PPPPPP", "failed", "The model does not earn its place: 100% against 100%"],
    ["PPPPPF", "inconclusive", "The model has not shown that it earns its place"],
    ["FFFFFFE", "inconclusive", "over 6 cases"],
    ["EE", "inconclusive", "No case was scored for both"],
  ])("against a baseline that scores %s is %s", (letters, status, summary) => {
    expect(against(letters)).toMatchObject({
      gates: [{ status }, {}],
      baselines: [{ summary: expect.stringContaining(summary) }],
    });
  });

  it.each([
    ["mock", "The mock's replies beat the baseline"],
    ["ollama", "The stand-in earns its place"],
    ["replay", "The replayed model earns its place"],
  ])("claims nothing of the browser's model on the %s backend", (backend, claim) => {
    expect(against("FFFFFF", backend).baselines[0].summary.split(":")[0]).toBe(claim);
  });

  it("cannot pass without a baseline", () => {
    expect(gateOf(passing(6), gates[0]).status).toBe("inconclusive");
  });
});

describe("rubrics_decided", () => {
  const all = [...Array(10).keys()];
  const by = (outcome, numbers = all) => ({ rubric: 0, trials: numbers, outcome, by: "Ada", at: "now" });
  const decided = (decisions, judgements = []) =>
    gateOf([aCase("a", TEN, { rubrics: [{ rubric: "polite", sentence: false }], decisions, judgements })], {
      rubrics_decided: true,
    });

  it.each([
    ["every trial passed", [by("pass")], "passed"],
    ["a trial waits", [by("pass", all.slice(1))], "inconclusive"],
    ["a trial failed", [by("pass"), by("fail", [4])], "failed"],
    ["a failure was reversed", [by("fail"), by("pass")], "passed"],
  ])("when %s", (_, decisions, status) => {
    expect(decided(decisions).status).toBe(status);
  });

  it("does not read the judge", () => {
    expect(decided([], [{ rubric: 0, trials: all, outcome: "pass" }]).status).toBe("inconclusive");
  });
});
