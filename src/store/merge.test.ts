import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { aReference } from "../../test/support/played.ts";
import { project } from "../../test/support/project.ts";
import { aCase, aRun } from "../../test/support/runs.ts";
import { assess } from "../analysis/assess.ts";
import { newestRun } from "./find-run.ts";
import { joinShards, merge } from "./merge.ts";
import { readRun } from "./read-run.ts";
import { writeRun } from "./run-log.ts";

function shard(index, change = (_run) => {}) {
  const cases = ["PP", "PF", "PP"].map((letters, i) => aCase(`c${i}`, i % 2 === index - 1 ? letters : ""));
  const run = aRun(cases, { id: `s${index}`, repeats: 2, shard: { index, of: 2 } });
  change(run);
  return { file: `${index}.jsonl`, run };
}

const joined = (...shards) => joinShards(shards, new Date());

it("takes each case from its shard, in whatever order they are given", () => {
  const { status, cases } = assess(joined(shard(2), shard(1)));
  expect([status, ...cases.map(({ rate }) => rate)]).toEqual(["failed", 1, 0.5, 1]);
});

it("refuses a missing or doubled shard, and a whole run", () => {
  expect(() => joined(shard(1))).toThrow("Shard 2/2 is missing");
  expect(() => joined(shard(1), shard(2), shard(1))).toThrow("Shard 1/2 is given twice");
  expect(() =>
    joined(
      shard(1),
      shard(2, (run) => (run.header.shard = undefined)),
    ),
  ).toThrow("not a shard");
});

it.each([
  ["number of shards (3 against 2)", (run) => (run.header.shard.of = 3)],
  ["profile", (run) => (run.header.profile = "other")],
  ["commit", (run) => (run.header.commit = "abc")],
  ["repeats", (run) => (run.header.repeats = 1)],
  ["gates", (run) => (run.header.threshold = 0.1)],
  ["cases", (run) => (run.cases[0].hashes = { request: "r", definition: "other" })],
  ["cases", (run) => run.cases.reverse()],
  ["features", (run) => (run.fingerprint.features.f.hash = "other")],
  ["reference", (run) => (run.reference = aReference({}))],
  ["browser version", (run) => (run.fingerprint.browserVersion = "157.0.0.0")],
  ["model", (run) => (run.fingerprint.model = "other")],
])("refuses a shard that differs in its %s", (what, change) => {
  const first = shard(1, (run) => what === "commit" && (run.header.commit = "def"));
  expect(() => joined(first, shard(2, change))).toThrow(`2.jsonl  This shard differs from 1.jsonl in its ${what}`);
});

it("takes a shard that found no model, and says that there was none only if no shard had one", () => {
  const none = (run) => (run.fingerprint.model = "none");
  expect(joined(shard(1, none), shard(2)).fingerprint.model).toBe("mock");
  expect(joined(shard(1, none), shard(2, none)).fingerprint.model).toBe("none");
});

it("keeps what only one shard learnt of what answered", () => {
  const real = shard(1, (run) => (run.fingerprint.standIn = false));
  const { fingerprint } = joined(
    real,
    shard(2, (run) => (run.fingerprint.features.f.sampling = "topK 3")),
  );
  expect(fingerprint).toMatchObject({ standIn: true, features: { f: { sampling: "topK 3" } } });
});

it.each([
  ["was killed", (run) => run.cases[1].trials.pop()],
  ["was stopped", (run) => (run.end.stopped = "interrupted")],
])("leaves the whole inconclusive when a shard %s", (_, change) => {
  expect(assess(joined(shard(1), shard(2, change)))).toMatchObject({ status: "inconclusive", complete: false });
});

it("finds the shards below a folder, and writes the project's newest log with their screenshots", async () => {
  const { dir } = project({ "fetched/1/note.txt": "", "fetched/2/s2/a.png": "picture" });
  writeRun(join(dir, "fetched/1/log.jsonl"), shard(1).run);
  writeRun(join(dir, "fetched/2/log.jsonl"), shard(2, (run) => (run.cases[1].trials[1].screenshot = "s2/a.png")).run);
  const { file } = await merge(dir, [join(dir, "fetched")]);
  expect(await newestRun(dir)).toBe(file);
  expect((await readRun(file)).header).toMatchObject({ shards: ["s1", "s2"] });
  expect(existsSync(join(dirname(file), "s2/a.png"))).toBe(true);
});
