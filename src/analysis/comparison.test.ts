import { describe, expect, it } from "vitest";
import { aReference } from "../../test/support/played.ts";
import { aCase, aRun } from "../../test/support/runs.ts";
import { causesOf } from "./causes.ts";
import { compare } from "./comparison.ts";
import { sideOfReference, sideOfRun } from "./side.ts";

const [GOOD, BAD] = ["P".repeat(10), "F".repeat(10)];
const between = (before, after) => compare(sideOfRun(before), sideOfRun(after));
const keys = (list) => list.map(({ key }) => key);

it("puts each case in one list, with a typical output from each side", () => {
  const before = ["worse", "moved", "same", "edited", "removed", "errored"].map((id) => aCase(id, GOOD));
  const after = [
    aCase("worse", "PFFFFFFFFF"),
    aCase("better", GOOD),
    aCase("moved", "PPPPPPFFFF"),
    aCase("same", "PPPPPPPPPF"),
    aCase("edited", BAD, { hashes: { request: "r", definition: "other" } }),
    aCase("added", GOOD),
    aCase("errored", "EE"),
  ];
  expect(between(aRun([...before, aCase("better", BAD)]), aRun(after))).toMatchObject({
    newlyFailing: [{ key: "f/worse", before: { output: "yes" }, after: { output: "no", rate: 0.1 } }],
    fixed: [{ key: "f/better" }],
    changed: [{ key: "f/moved" }],
    edited: [{ key: "f/edited", change: "newly-failing" }],
    added: [{ key: "f/added", change: "held" }],
    removed: [{ key: "f/removed" }],
    unscored: [{ key: "f/errored" }],
    held: 1,
    overall: { cases: 4, before: 0.75, difference: expect.closeTo(-0.1) },
  });
});

it("finds no change between a run and itself, extra trials and all", () => {
  const run = aRun([aCase("a", `FF${"p".repeat(28)}`), aCase("b", `PPPPPPPFFF${"f".repeat(20)}`)]);
  expect(between(run, run).held).toBe(2);
  expect(between(aRun([aCase("b", GOOD)]), run).newlyFailing).toMatchObject([
    { after: { rate: 0.7, extra: { passed: 0, failed: 20 } } },
  ]);
});

it("pairs slices by case, and leaves edited cases out of them", () => {
  const slices = ["s"];
  const edited = aCase("b", GOOD, { slices, hashes: { request: "r", definition: "other" } });
  const before = aRun([aCase("a", GOOD, { slices }), aCase("b", BAD, { slices })]);
  expect(between(before, aRun([aCase("a", BAD, { slices }), edited])).slices).toMatchObject([
    { name: "s", cases: 1, difference: -1 },
  ]);
});

it("does not call what a filter or a shard left out added or removed", () => {
  const whole = aRun([aCase("a", GOOD), aCase("b", GOOD)]);
  const filtered = aRun([aCase("a", GOOD)]);
  filtered.header.features[0].filteredOut = ["f/b"];
  const shard = aRun([aCase("a", GOOD), aCase("b", "")], { shard: { index: 1, of: 2 } });
  for (const [before, after] of [
    [whole, filtered],
    [filtered, whole],
    [whole, shard],
  ]) {
    expect(between(before, after)).toMatchObject({ added: [], removed: [], unscored: [], held: 1, leftOut: 1 });
  }
});

it("shows no output of a case that is private on either side", () => {
  const reference = aReference({ a: [10, 0] });
  reference.cases["f/a"].output = "once public";
  const comparison = compare(sideOfReference(reference), sideOfRun(aRun([aCase("a", BAD, { private: true })])));
  expect(keys(comparison.newlyFailing)).toEqual(["f/a"]);
  expect(JSON.stringify(comparison)).not.toMatch(/once public|"output"/);
});

describe("the cause", () => {
  const base = {
    ...aRun([aCase("a", "")]).fingerprint,
    browser: "Chrome",
    browserVersion: "156.0.1.2",
    model: "v3Nano",
  };
  const features = (hash, sampling) => ({ features: { f: { hash, sampling } } });

  it.each([
    [{ browserVersion: "157.0.0.1", modelVersion: "2027.1" }, "Chrome 156 to 157, new model"],
    [{ browserVersion: "156.0.1.9" }, "Chrome 156.0.1.2 to 156.0.1.9"],
    [{ browser: "Edge" }, "Chrome 156.0.1.2 to Edge 156.0.1.2"],
    [{ backend: "ollama" }, "backend mock to ollama"],
    [features("other", "unknown"), "new prompt, options or code in f"],
    [features("h", "topK 3"), ""],
  ])("of %j is %j", (changes, expected) => {
    expect(
      causesOf(base, { ...base, ...changes })
        .map(({ summary }) => summary)
        .join(", "),
    ).toBe(expected);
  });
});
