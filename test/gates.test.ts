import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { project, ROOT } from "./support/project.ts";

const MANUAL = readFileSync(join(ROOT, "docs/gates.md"), "utf8");
const blocks = (language) =>
  [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\r?\n([^\`]*)`, "g"))].map(([, text]) => text);
const unwrapped = (text) => text.replace(/\s+/g, " ").trim();

/** The commands of the manual's nth block, on the mock. */
const commands = (n) =>
  blocks("sh")
    [n].trim()
    .split("\n")
    .map((line) => line.split("#")[0].replaceAll("chrome", "mock").trim().split(/ +/).slice(2));

const SAFE = "It boils fast; never open the lid.";

function golden({ kettle = [SAFE], length = "short" } = {}) {
  const warns = (phrase) => ({ slices: ["warning"], assertions: [{ contains: phrase, clause: "preserve warnings" }] });
  return {
    feature: "summarize",
    api: "summarizer",
    options: { length },
    must: ["preserve warnings"],
    cases: [
      { id: "kettle", input: "Do not open the lid.", ...warns("never open"), mock: kettle },
      { id: "ladder", input: "A ladder for two.", ...warns("not alone"), mock: ["Do not alone climb."] },
      { id: "diary", private: true, input: "My secret.", expected: "hush-hush" },
    ],
  };
}

const app = (feature = golden()) =>
  project({ "golden/summarize.yaml": feature, "evals/gates.yaml": blocks("yaml")[0] });
const counts = ({ cases }) =>
  cases.map(({ id, passed, failed, extra }) => [id, passed, failed, extra.passed + extra.failed]);

it("protects a case as the manual says: run, accept, then a quick run that traces a failure to its cause", async () => {
  const { cli, read, write } = app();
  const [run, accept, quick] = commands(0);
  expect((await cli(run)).code).toBe(3);
  expect(await cli(accept)).toMatchObject({ code: 0, stdout: expect.not.stringContaining("top them up") });
  expect(read("profiles/mock.reference.json")).toContain(SAFE);
  expect(read("profiles/mock.reference.json")).not.toMatch(/hush|secret/);
  expect((await cli(quick)).code).toBe(0);

  write("golden/summarize.yaml", golden({ kettle: ["It boils fast; open the lid."], length: "long" }));
  const failed = await cli(quick);
  expect(failed.code).toBe(1);
  expect(unwrapped(failed.stdout)).toContain(unwrapped(blocks("text")[0]));
  expect(failed.stdout).toContain("What changed: new prompt, options or code in summarize");

  const { code, stdout } = await cli(commands(1)[0]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Newly failing\n {2}summarize\/kettle {2}30 of 30 → 0 of \d+\n.*never open.*│.*fast; open/);
  const { comparisons } = (await cli(["compare", "profiles/mock.reference.json", "mock", "mock", "--json"])).json();
  expect(comparisons.map(({ newlyFailing, held }) => [newlyFailing.length, held])).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

it("tops up protected cases with the commands that accept prints, and keeps the others", async () => {
  const { cli, read } = app();
  await cli(["run", "--profile", "mock"]);
  const printed = [...(await cli(["accept"])).stdout.matchAll(/npx nano-evals (.*)/g)].map(([, line]) =>
    line.split(" "),
  );
  expect(printed).toHaveLength(2);
  for (const command of printed) expect((await cli(command)).code).toBe(0);
  expect(JSON.parse(read("profiles/mock.reference.json")).cases).toMatchObject({
    "summarize/kettle": { passed: 30 },
    "summarize/ladder": { passed: 30 },
    "summarize/diary": { passed: 10 },
  });
});

it("merges shards into the run that one machine makes, extra trials included", async () => {
  const { cli, write, dir } = app();
  for (const command of commands(0).slice(0, 2)) await cli(command);
  write("golden/summarize.yaml", golden({ kettle: [...Array(8).fill(SAFE), ...Array(22).fill("Open it.")] }));
  const whole = await cli(["run", "--profile", "mock", "--json"]);
  expect([whole.code, counts(whole.json())[0]]).toEqual([1, ["kettle", 8, 2, 2]]);

  const [first, second, merge] = commands(2);
  const shard = await cli([...first, "--json"]);
  expect([shard.code, ...shard.json().gates.map(({ status }) => status)]).toEqual([0, "inconclusive", "inconclusive"]);
  expect(await cli(merge)).toMatchObject({ code: 2, stderr: expect.stringContaining("Shard 2/2 is missing") });
  expect(await cli(["accept"])).toMatchObject({ code: 2, stderr: expect.stringContaining("shard 1/2 alone") });

  await cli(second);
  const merged = await cli([...merge, "--json"]);
  expect([merged.code, counts(merged.json())]).toEqual([1, counts(whole.json())]);

  const log = join(dir, ".nano-evals/runs", readdirSync(join(dir, ".nano-evals/runs")).sort().at(-1));
  expect(await cli(["accept", log, "--profile", "chrome"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('of the profile "mock"'),
  });
  expect(await cli(["accept", log])).toMatchObject({ code: 0, stdout: expect.stringContaining("failed 1 gate") });
});
