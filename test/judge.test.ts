import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { fakeJudge } from "./support/fake-judge.ts";
import { judgedProject, labelFile, rubricCase } from "./support/judged.ts";
import { project, ROOT } from "./support/project.ts";

const RECORD = "judge/agreement/kind.qwen3-4b-instruct.json";
const CASES = [rubricCase("a", ["good", "good", "bad", "good"])];

async function setUp(files, cases = CASES) {
  const fake = await fakeJudge();
  const made = judgedProject(cases, files);
  const env = { ...fake.env, NANO_EVALS_MIRROR: join(made.dir, "mirror") };
  const cli = (...args) => made.cli(args, env);
  return { ...made, fake, cli, env, rate: async () => (await cli("judge", "--json")).json().rates[0] };
}

/** A public set, which is fetched from `mirror/`. */
function publicSet(text, url = "http://127.0.0.1:9/o/r/c/set.csv") {
  const descriptor = {
    name: "Kindness",
    credit: "Some People",
    licence: "CC0",
    files: [{ url, sha256: createHash("sha256").update(text).digest("hex") }],
    columns: [{ output: "output", label: "label" }],
    pass: { equals: "PASS" },
    fail: { equals: "FAIL" },
  };
  return { "labels/public/kind.yaml": descriptor, "mirror/o/r/c/set.csv": text };
}

it("counts once it is validated, until the digest, the rubric, the options or the labels change", async () => {
  const { fake, cli, rate, read, write } = await setUp({ "labels/kind.csv": labelFile(80, 80) });
  expect(await rate()).toMatchObject({ rate: null, text: { answers: "unvalidated judge: 3 PASS, 1 FAIL" } });
  const { code, stdout } = await cli("judge", "validate", "kind");
  expect([code, stdout]).toEqual([0, expect.stringContaining("The judge counts for kind")]);
  expect(JSON.parse(read(RECORD))).toMatchObject({ rubric: "kind", counts: true, agreement: 1, kappa: 1, coverage: 1 });
  expect(await rate()).toMatchObject({
    rate: { low: 0.75, high: 0.75 },
    standing: { labels: "the project's own labels" },
  });

  const voidBy = async (what) =>
    expect(await rate()).toMatchObject({ rate: null, standing: { reason: expect.stringContaining(what) } });
  write("labels/kind.csv", labelFile(81, 80));
  await voidBy("labels have changed");
  write("judge/judge.yaml", { context: 4096 });
  await voidBy("options have changed");
  write("judge/rubrics/kind.yaml", { question: "Is it gentle?" });
  await voidBy("rubric has changed");
  fake.models[0].digest = "c".repeat(64);
  await voidBy("digest has changed");
});

it("does not count a judge that passes everything, even where 90% pass and the record is edited", async () => {
  const { fake, cli, rate, read, write } = await setUp({ "labels/kind.csv": labelFile(720, 80) });
  fake.score = () => 5;
  const { code, json } = await cli("judge", "validate", "kind", "--json", "--rows", "100", "--development-rows", "30");
  expect(json().rows).toEqual({ development: 30, heldOut: 100, errors: 0 });
  expect([code, json()]).toMatchObject([1, { counts: false, agreement: 0.5, kappa: 0 }]);
  write(RECORD, { ...JSON.parse(read(RECORD)), counts: true, agreement: 1, shortfalls: [] });
  expect((await rate()).rate).toBeNull();
});

it("counts on confident verdicts alone, leaves doubts to a person, and yields to the project's own labels", async () => {
  // Two rows in five get a score near 2, the judge's lean, that has nothing to do with their label.
  const rows = Array.from({ length: 450 }, (_, i) => {
    const score = i % 5 < 2 ? 1.5 + ((i * 37) % 100) / 100 : 2 + (i % 2 ? 3 : -3) + i / 1000;
    return `row ${i} score=${score},${i % 2 ? "PASS" : "FAIL"}\n`;
  });
  const cases = [rubricCase("a", ["score=6", "score=6 too", "score=-2", "score=2"])];
  const { cli, rate, write, read } = await setUp(publicSet(`output,label\n${rows.join("")}`), cases);
  const record = (await cli("judge", "validate", "kind", "--json")).json();
  expect(record).toMatchObject({ counts: true, verdicts: "confident", threshold: expect.closeTo(2, 0) });
  expect(record.all.agreement).toBeLessThan(0.85);
  expect(read(RECORD)).not.toContain("score=");
  expect(read(".nano-evals/disagreements/kind.csv")).toContain("score=");
  const counted = await rate();
  expect(counted).toMatchObject({ undecided: 1, standing: { labels: "Kindness, by Some People" } });
  expect(counted.rate.high - counted.rate.low).toBeCloseTo(0.25);

  write("labels/kind.csv", `output,label,by\n${[6, 7, 8, 9].map((score) => `score=${score},FAIL,Ada\n`).join("")}`);
  expect(await rate()).toMatchObject({ rate: null, standing: { reason: expect.stringContaining("own labels") } });
  expect((await cli("judge", "validate", "kind")).code).toBe(1);
});

it("writes no record in an outage, and picks up where it stopped", async () => {
  const { fake, cli, dir } = await setUp({ "labels/kind.csv": labelFile(50, 50) });
  fake.instead = (_, response) => fake.requests.length > 60 && response.destroy();
  expect([(await cli("judge", "validate", "kind")).code, existsSync(join(dir, RECORD))]).toEqual([3, false]);
  expect((await cli("judge")).code).toBe(3);
  Object.assign(fake, { instead: () => false, requests: [] });
  expect([(await cli("judge", "validate", "kind")).code, fake.requests.length]).toEqual([0, 40]);
});

it("never validates on a model's labels", async () => {
  const { cli } = await setUp({ "labels/kind.csv": labelFile(80, 80, "model:big") });
  const { code, stderr } = await cli("judge", "validate", "kind");
  expect([code, stderr]).toEqual([2, expect.stringContaining("The 160 that a model made never validate")]);
});

it("reads labels as people save them, and names the line of a bad one", async () => {
  const { cli, write } = await setUp({
    "labels/Kind.csv": "\ufeffOur labels\r\n\r\n Output ;LABEL;Labelled by\r\na;Yes.;Ada\r\n;;\r\nb;0;Ada\r\n",
    "labels/kind/more.jsonl": '{"output":"c","label":true,"by":"Ada"}\n{"output":"d","label":"fail","by":"gpt-5"}\n',
  });
  expect((await cli("labels")).stdout).toMatch(/kind +2 +1 +48 +49 +1 +no/);
  write("labels/kind.bad.csv", "output,label,by\na,maybe,Ada\nb,PASS,\n");
  const { code, stderr } = await cli("labels");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/bad.csv:2 +"label" must.*\n.*bad.csv:3 +"by" must/)]);
});

it("pulls a public set once, and refuses a file that is not the pinned one", async () => {
  let served = "tampered";
  const server = createServer((_, response) => response.end(served));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const text = labelFile(2, 1);
  const { cli } = judgedProject([], publicSet(text, `http://127.0.0.1:${server.address().port}/set.csv`));
  const pull = () => cli(["labels", "pull", "kind"], { NANO_EVALS_MIRROR: "" });
  expect(await pull()).toMatchObject({ code: 2, stderr: expect.stringContaining("not the pinned file") });
  served = text;
  expect((await pull()).stdout).toBe("kind: 3 labels of Kindness, by Some People (CC0)\n");
  served = "tampered";
  expect((await pull()).code).toBe(0);
});

it("uses a cloud model only with --cloud, and never on a private case", async () => {
  const cloud = `import { appendFileSync } from "node:fs";
    import { MockLanguageModelV3 } from ${JSON.stringify(join(ROOT, "node_modules/ai/dist/test/index.mjs"))};
    export default new MockLanguageModelV3({ modelId: "large", async doGenerate(call) {
      const sent = JSON.stringify(call);
      appendFileSync("sent", sent);
      const text = sent.includes("garble") ? "{" : JSON.stringify({ reason: "Why.", answer: sent.includes("good") ? "Yes" : "No" });
      return { content: [{ type: "text", text }], finishReason: { unified: "stop" }, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
    } });`;
  const cases = [rubricCase("a", ["good", "bad", "garble"]), rubricCase("b", ["MARKER"], { private: true })];
  const { cli, read, dir } = await setUp({ "judge/judge.yaml": { cloud: "cloud.ts" }, "judge/cloud.ts": cloud }, cases);
  await cli("judge");
  expect(existsSync(join(dir, "sent"))).toBe(false);
  const { code, json, stdout } = await cli("judge", "--cloud", "--json");
  expect([code, json().judge]).toMatchObject([0, { model: "large", cloud: true }]);
  expect(json().cases[0].judgements.map(({ outcome }) => outcome)).toEqual(["fail", "error", "pass"]);
  expect(read("sent")).toContain('"temperature":0');
  expect(read("sent") + stdout).not.toContain("MARKER");
});

it("runs the manual's example", async () => {
  const page = readFileSync(join(ROOT, "docs/judge.md"), "utf8");
  const files = [...page.matchAll(/```\w+\n# (\S+)\n([^`]*)```/g)].map(([, file, text]) => [file, text]);
  const commands = [...page.matchAll(/^nano-evals ([^#\n]+)/gm)].map(([, line]) => line.trim().split(" "));
  const { cli, read } = project({ ...Object.fromEntries(files), "labels/polite.csv": labelFile(50, 50) });
  const { env } = await fakeJudge();
  const printed = [];
  for (const args of commands) {
    const { code, stdout, stderr } = await cli(args, env);
    expect(code, stderr).toBe(0);
    printed.push(stdout);
  }
  expect(printed[1]).toContain("polite: no rate");
  expect(printed[3]).toContain("polite: 0% (95% interval");
  expect(read("sheet.csv")).toContain("what they can do next");
});
