import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allLoseATenth, oneFallsTo, simulate, unchanged } from "../../bench/gates-simulation.ts";
import { aReference, play } from "../../test/support/played.ts";
import { aCase, aRun } from "../../test/support/runs.ts";
import { assess } from "./assess.ts";
import { owed } from "./owed.ts";

const PROTECT = { name: "protect", allowed_new_failures: 0 };
const ANY_RATE = { name: "any", minimum_pass_rate: 0 };
const blank = (n) => Array.from({ length: n }, (_, i) => aCase(`c${i}`, ""));
const spent = ({ cases }) => cases.map(({ trials }) => trials.length);

function protectedRun(n, header = {}, before: [number, number] = [30, 0]) {
  const cases = blank(n);
  const reference = aReference(Object.fromEntries(cases.map(({ id }) => [id, before])));
  return aRun(cases, { gates: [PROTECT, ANY_RATE], ...header }, { reference });
}

describe("planned trials", () => {
  it("are what each case lacks of the repeats, ERRORs counted", () => {
    const cases = [aCase("a", "PE"), aCase("b", "PPP"), aCase("c", "", { unscored: "no-reply" }), aCase("d", "")];
    expect(owed(aRun(cases, { repeats: 3 }))).toEqual([
      { position: 0, count: 1, extra: false },
      { position: 3, count: 3, extra: false },
    ]);
  });

  it("are dealt evenly among shards", () => {
    const positions = (index) => owed(aRun(blank(7), { shard: { index, of: 3 } })).map(({ position }) => position);
    expect([1, 2, 3].map(positions)).toEqual([
      [0, 3, 6],
      [1, 4],
      [2, 5],
    ]);
  });
});

describe("--quick", () => {
  it("stops at the screen when the pass rate is plainly met or plainly missed", () => {
    expect(spent(play(aRun(blank(20), { quick: true }), {}))).toEqual(Array(20).fill(2));
    expect(spent(play(aRun(blank(2), { quick: true }), { c0: "F", c1: "F" }))).toEqual([2, 2]);
  });

  it("gives the full repeats to all the cases of a gate in doubt, and to no others", () => {
    const cases = blank(22).map((one, i) => (i < 2 ? { ...one, slices: ["strict"] } : one));
    const gates = [{ name: "strict", slices: ["strict"], minimum_pass_rate: 1 }];
    const run = play(aRun(cases, { quick: true, gates }), { c1: "PPPF" });
    expect(spent(run)).toEqual([10, 10, ...Array(20).fill(2)]);
    expect(assess(run).gates[0].status).toBe("failed");
  });

  it("never plans more than the repeats", () => {
    expect(spent(play(aRun(blank(1), { quick: true, repeats: 1 }), {}))).toEqual([1]);
  });
});

describe("extra trials", () => {
  it("go only to a protected case in doubt, and enter no rate", () => {
    const run = play(protectedRun(30), { c0: `PPPPPPPFFF${"F".repeat(20)}`, c1: "F" });
    expect(spent(run).slice(0, 3)).toEqual([12, 10, 10]);
    expect(assess(run).cases[0]).toMatchObject({ passed: 7, failed: 3, rate: 0.7, extra: { failed: 2 } });
  });

  it("end when the case holds", () => {
    const { status, cases } = assess(play(protectedRun(30, { quick: true }), { c0: `F${"P".repeat(29)}` }));
    expect(status).toBe("passed");
    expect(cases[0]).toMatchObject({ rate: 0.5, extra: { failed: 0 }, reference: { change: "held" } });
    expect(cases[0].extra.passed).toBeGreaterThan(0);
  });

  it("end at 30 trials, with the case changed and not failed", () => {
    const run = play(protectedRun(30), { c0: "PPFPPFPPFP" });
    expect(spent(run)[0]).toBe(30);
    expect(assess(run)).toMatchObject({ status: "passed", comparison: { changed: [{ key: "f/c0" }] } });
  });

  it("end when they keep being ERROR, and then the gate cannot pass", () => {
    const run = play(protectedRun(30), { c0: `PPPPPPPFFF${"E".repeat(50)}` });
    expect(spent(run)[0]).toBe(15);
    expect(assess(run).gates[0]).toMatchObject({ status: "inconclusive", evidence: [{ id: "c0" }] });
  });

  it("are not spent on a case that has only ERRORs, or that always failed", () => {
    expect(spent(play(protectedRun(1), { c0: "E" }))).toEqual([10]);
    expect(spent(play(protectedRun(1, {}, [0, 30]), { c0: "F" }))).toEqual([10]);
  });

  it("are not spent in watch mode, where a doubt leaves the gate inconclusive", () => {
    const run = play(protectedRun(30, { watch: true }), { c0: "PPPPPPPFFF" });
    expect(spent(run)[0]).toBe(10);
    expect(assess(run).gates[0].status).toBe("inconclusive");
  });
});

describe("any run", () => {
  const scripts = fc.array(fc.stringMatching(/^[PPPFE]{1,12}$/), { minLength: 1, maxLength: 6 });
  const named = (list) => Object.fromEntries(list.map((script, i) => [`c${i}`, script]));
  const gates = [PROTECT, { name: "rate", minimum_pass_rate: 0.6 }];

  it("is never passed while it owes a trial, and ends alike wherever it was interrupted", () => {
    const property = fc.property(scripts, fc.boolean(), fc.nat(60), (list, quick, cut) => {
      const whole = play(protectedRun(list.length, { quick, gates }), named(list));
      const broken = play(protectedRun(list.length, { quick, gates }), named(list), cut);
      if (owed(broken).length > 0) {
        const { status, gates: results } = assess(broken);
        expect([status, ...results.map((gate) => gate.status)]).toEqual(Array(3).fill("inconclusive"));
      }
      expect(play(broken, named(list)).cases).toEqual(whole.cases);
    });
    fc.assert(property, { seed: 1 });
  });

  it("has the same trials when it is sharded", () => {
    const property = fc.property(scripts, (list) => {
      const shards = [1, 2].map((index) => play(protectedRun(list.length, { shard: { index, of: 2 } }), named(list)));
      const joined = list.map((_, position) => shards[position % 2].cases[position]);
      expect(joined).toEqual(play(protectedRun(list.length), named(list)).cases);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

// `npm run bench:gates` has the whole table.
describe("a simulated golden set of 30 cases", () => {
  const setting = { cases: 30, reference: 30, quick: true, runs: 200 };

  it("seldom raises a false alarm, at about three calls a case", () => {
    const { alarms, calls } = simulate(setting, unchanged, 1);
    expect(alarms).toBeLessThanOrEqual(0.05);
    expect(calls).toBeLessThanOrEqual(3.3);
  });

  it.each([
    [0, 0.99],
    [0.2, 0.9],
    [0.5, 0.65],
  ])("catches a case that falls to %d", (rate, least) => {
    expect(simulate({ ...setting, quick: false, runs: 100 }, oneFallsTo(rate), 1).alarms).toBeGreaterThanOrEqual(least);
  });

  it("catches every case losing a tenth, when it has 200", () => {
    expect(simulate({ ...setting, cases: 200, runs: 20 }, allLoseATenth, 1).alarms).toBe(1);
  });
});
