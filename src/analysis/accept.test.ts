import { describe, expect, it } from "vitest";
import { aReference } from "../../test/support/played.ts";
import { aCase, aRun } from "../../test/support/runs.ts";
import { accept } from "./accept.ts";
import { topUpOf } from "./top-up.ts";

const GOOD = "P".repeat(10);
const counts = ({ reference }) =>
  Object.fromEntries(Object.entries(reference.cases).map(([key, { passed, failed }]) => [key, [passed, failed]]));

function answeredBy(run, changes) {
  return { ...run, fingerprint: { ...run.fingerprint, ...changes } };
}

function without(run, filteredOut) {
  run.header.features[0].filteredOut = filteredOut;
  return run;
}

it("keeps planned counts, hashes and a typical output, but no output of a private case", () => {
  const { reference } = accept(aRun([aCase("a", "FPPPPPPPPPff"), aCase("b", GOOD, { private: true })]));
  expect(JSON.parse(JSON.stringify(reference.cases))).toEqual({
    "f/a": { passed: 9, failed: 1, slices: [], hashes: { request: "r", definition: "d" }, output: "yes" },
    "f/b": { passed: 10, failed: 0, slices: [], hashes: { request: "r", definition: "d" } },
  });
});

describe("pooling", () => {
  const previous = () => aReference({ a: [10, 0] });
  const run = (rest = {}, header = {}) => aRun([aCase("a", GOOD, rest)], header);

  it("adds the trials of an unchanged case, once", () => {
    const first = accept(run(), previous());
    expect(counts(first)).toEqual({ "f/a": [20, 0] });
    expect(accept(run(), first.reference).reference).toEqual(first.reference);
  });

  it("counts shards once, however often they were merged", () => {
    const first = accept(run({}, { id: "m1", shards: ["s1", "s2"] }));
    expect(counts(accept(run({}, { id: "m2", shards: ["s1", "s2"] }), first.reference))).toEqual({ "f/a": [10, 0] });
  });

  it.each([
    ["browser", answeredBy(run(), { browserVersion: "157.0.0.0" })],
    ["model", answeredBy(run(), { modelVersion: "2" })],
    ["kind of answerer", answeredBy(run(), { backend: "chrome", standIn: false })],
    ["prompt", answeredBy(run(), { features: { f: { hash: "other", sampling: "unknown" } } })],
    ["request", run({ hashes: { request: "other", definition: "d" } })],
    ["assertion", run({ hashes: { request: "r", definition: "other" } })],
  ])("starts again after a change of %s", (_, changed) => {
    const accepted = accept(changed, previous());
    expect(counts(accepted)).toEqual({ "f/a": [10, 0] });
    expect(accepted.reference.runs).toEqual([changed.header.id]);
  });

  it("starts again where results changed under one fingerprint, so that an accepted failure stays accepted", () => {
    const one = aRun([aCase("a", "F".repeat(10)), aCase("b", GOOD)]);
    expect(counts(accept(one, aReference({ a: [30, 0], b: [30, 0] })))).toEqual({ "f/a": [0, 10], "f/b": [40, 0] });
    const ids = [..."abcdefgh"];
    const all = aRun(ids.map((id) => aCase(id, "PPPPPPPPPF")));
    expect(accept(all, aReference(Object.fromEntries(ids.map((id) => [id, [30, 0]])))).pooled).toEqual([]);
  });

  it("drops the output that it kept of a case that has become private", () => {
    const first = accept(run()).reference;
    expect(accept(run({ private: true }, { id: "next" }), first).reference.cases["f/a"].output).toBeUndefined();
  });
});

describe("a case that is not in the run", () => {
  const previous = () => aReference({ a: [10, 0], b: [9, 1] });

  it("leaves the reference, unless a filter left it out", () => {
    expect(accept(aRun([aCase("a", GOOD)]), previous()).dropped).toEqual(["f/b"]);
    expect(counts(accept(without(aRun([aCase("a", GOOD)]), ["f/b"]), previous()))).toEqual({
      "f/a": [20, 0],
      "f/b": [9, 1],
    });
  });

  it("never comes to stand under a browser or a prompt that it did not run with", () => {
    const features = { f: { hash: "other", sampling: "unknown" } };
    const part = without(aRun([aCase("a", GOOD)]), ["f/b"]);
    expect(() => accept(answeredBy(part, { browserVersion: "157.0.0.0" }), previous())).toThrow("Chromium 156 to 157");
    expect(() => accept(answeredBy(part, { features }), previous())).toThrow("new prompt");

    const other = without(aRun([aCase("c", GOOD, { feature: "g" })]), ["f/a", "f/b"]);
    Object.assign(other.fingerprint.features, features);
    expect(accept(other, previous()).reference.fingerprint.features).toMatchObject({ f: { hash: "h" }, g: {} });
  });
});

it.each([
  ["is incomplete", aRun([aCase("a", "PPP")]), /incomplete/],
  ["was stopped", aRun([aCase("a", GOOD)], {}, { end: { at: "", stopped: "interrupted" } }), /stopped early/],
  ["is over its error budget", aRun([aCase("a", "PPPPPPPPPE")]), /over the budget of 5%/],
  ["scored nothing", aRun([aCase("a", "", { unscored: "no-reply" })]), /Nothing in it was scored/],
  ["is a watch rerun", aRun([aCase("a", GOOD)], { watch: true }), /evalite watch/],
  ["is one shard", aRun([aCase("a", GOOD)], { shard: { index: 1, of: 2 } }), /shard 1\/2 alone/],
])("refuses a run that %s", (_, run, message) => {
  expect(() => accept(run)).toThrow(message);
});

it("never lets a stand-in replace the reference of the browser's own model", () => {
  const run = aRun([aCase("a", GOOD)]);
  const real = accept(answeredBy(run, { backend: "chrome", standIn: false })).reference;
  expect(() => accept(answeredBy(run, { backend: "chrome" }), real)).toThrow("A stand-in answered it");
});

it("plans the run that brings protected cases to 30 trials", () => {
  const gates = [{ name: "g", slices: ["s"], allowed_new_failures: 0 }];
  const run = aRun([aCase("a", GOOD, { slices: ["s"] }), aCase("b", GOOD)], { gates });
  expect(topUpOf(run, aReference({ a: [8, 1], b: [1, 0] }))).toEqual({
    cases: 1,
    repeats: 21,
    filters: { slices: ["s"] },
  });
  expect(topUpOf(run, aReference({ a: [29, 1], b: [1, 0] }))).toBeUndefined();
});
