import { afterEach, describe, expect, it, vi } from "vitest";
import { fakeJudge } from "../../test/support/fake-judge.ts";
import { judgedProject, rubricCase } from "../../test/support/judged.ts";
import { aRun } from "../../test/support/runs.ts";
import { rubricsOf } from "../analysis/judged-case.ts";
import { RunLog } from "../store/run-log.ts";
import { checkJudge, pullJudge } from "./judge-doctor.ts";
import { rubricProblems } from "./judge-files.ts";
import { pruneJudge } from "./judge-prune.ts";
import { judgeRun } from "./judge-run.ts";

afterEach(() => vi.unstubAllEnvs());

async function setUp(cases, files = {}, rest = {}) {
  const fake = await fakeJudge();
  vi.stubEnv("OLLAMA_HOST", fake.env.OLLAMA_HOST);
  const project = judgedProject(cases, files, rest);
  async function judge(options = {}) {
    const log = await RunLog.open(project.file);
    const result = await judgeRun(project.dir, log, options);
    log.close();
    const answers = (await project.run()).cases.flatMap(rubricsOf).flatMap((use) => use.answers);
    const judgements = answers.map(({ judgement }) => judgement);
    return { ...result, judgements, outcomes: judgements.map((one) => one?.outcome) };
  }
  return { ...project, fake, judge };
}

it("grades each distinct output once, explains the FAILs, and leaves abstentions out", async () => {
  const { fake, judge, read, file, dir } = await setUp([rubricCase("a", ["good", "bad", "good", null])]);
  const { outcomes, judgements } = await judge();
  expect(outcomes).toEqual(["pass", "fail", "pass"]);
  expect(judgements[0]).toEqual({ rubric: 0, trials: [0, 2], outcome: "pass", score: expect.closeTo(3, 6) });
  expect(judgements[1].rationale).toMatch(/^On \d+ letters/);
  expect(fake.requests).toHaveLength(3);
  for (const request of fake.requests) {
    expect(request).toMatchObject({ truncate: false, shift: false, options: { temperature: 0, repeat_penalty: 1 } });
  }

  const log = read(file.slice(dir.length));
  await judge();
  expect([fake.requests.length, read(file.slice(dir.length))]).toEqual([3, log]);
  fake.models[0].digest = "c".repeat(64);
  await judge();
  expect(fake.requests).toHaveLength(6);
});

it("grades again what was pruned, by case or by age", async () => {
  const { fake, judge, dir } = await setUp([rubricCase("a", ["good"]), rubricCase("b", ["good"])]);
  await judge();
  pruneJudge(dir, { keys: ["f/a"], before: new Date(0) });
  await judge();
  expect(fake.requests).toHaveLength(3);
  pruneJudge(dir, { before: new Date(Date.now() + 1000) });
  await judge({ keys: ["f/b"] });
  expect(fake.requests).toHaveLength(4);
});

describe("an ERROR, never a FAIL", () => {
  const sends =
    (value, status = 200) =>
    (_, response) =>
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(typeof value === "string" ? value : JSON.stringify(value));
  const onRationale = (value) => (body, response) => body.format && sends(value)(body, response);
  const logprobs = [{ top_logprobs: [{ token: "Banana", logprob: 0 }] }];

  it.each([
    ["garbage", sends("<html>"), /not one of Ollama's/],
    ["other JSON", sends([1]), /not one of Ollama's/],
    ["a crash", sends({ error: "runner died" }, 500), /runner died/],
    ["a dropped connection", (_, response) => response.destroy(), /does not answer/],
    ["no log-probabilities", sends({ response: "No", done_reason: "stop" }), /no log-probabilities/],
    ["neither label", sends({ response: "Banana", done_reason: "length", logprobs }), /neither Yes nor No/],
    ["a prompt too long", sends({ error: "the input length exceeds the context length" }, 400), /does not fit/],
    ["a cut-off reply", onRationale({ response: '{"reason":"x"}', done_reason: "length" }), /cut off/],
    ["a reply off its schema", onRationale({ response: '{"why":1}', done_reason: "stop" }), /schema/],
  ])("for %s, which is graded on the next try", async (_, instead, message) => {
    const { fake, judge } = await setUp([rubricCase("a", ["bad"])]);
    fake.instead = instead;
    expect(await judge()).toMatchObject({ outcomes: ["error"], problem: expect.stringMatching(message) });
    fake.instead = () => false;
    expect((await judge()).outcomes).toEqual(["fail"]);
  });

  it("for a server that hangs, without waiting on every output", async () => {
    const { fake, judge } = await setUp([rubricCase("a", [..."abcdef"])], { "judge/judge.yaml": { timeout: 0.3 } });
    fake.instead = () => true;
    expect(await judge()).toMatchObject({ outcomes: Array(6).fill("error"), problem: expect.stringMatching(/0.3 s/) });
    expect(fake.requests.length).toBeLessThanOrEqual(2);
  });

  it("for a server that is down, which leaves earlier verdicts alone", async () => {
    const { fake, judge } = await setUp([rubricCase("a", ["good"]), rubricCase("b", ["good"])]);
    await judge({ keys: ["f/a"] });
    fake.close();
    expect((await judge()).outcomes).toEqual(["pass", "error"]);
  });
});

it("stops at once when it is aborted, and logs no ERROR for that", async () => {
  const { fake, judge } = await setUp([rubricCase("a", ["good"])]);
  const controller = new AbortController();
  fake.instead = () => !void controller.abort();
  expect((await judge({ signal: controller.signal })).outcomes).toEqual([undefined]);
});

it.each([
  { model: "QWEN3:4b-instruct", modelVersion: "unknown" },
  { model: "a-copy", modelVersion: "a".repeat(12) },
])("refuses the outputs of its own model, as %j", async (answered) => {
  const fingerprint = { ...aRun([]).fingerprint, backend: "ollama", ...answered };
  const { fake, judge } = await setUp([rubricCase("a", ["good"])], {}, { fingerprint });
  expect(await judge()).toMatchObject({ badInput: true, problem: expect.stringMatching(/never grades its own/) });
  expect(fake.requests).toEqual([]);
});

describe("a private case", () => {
  const withheld = rubricCase("secret", [undefined, undefined, undefined], {
    private: true,
    capture: "metrics",
    input: undefined,
  });
  const content = new Map([
    ["f/secret", { input: "MARKER", rubrics: withheld.rubrics, outputs: ["good MARKER", "bad MARKER", null] }],
  ]);

  it("is graded from memory, leaves no byte behind, and keeps its verdicts when the run is graded again", async () => {
    const { judge, everyByte, write } = await setUp([withheld, rubricCase("open", ["good"])]);
    expect((await judge({ content })).outcomes).toEqual(["pass", "fail", "pass"]);
    expect(everyByte()).not.toContain("MARKER");
    write("judge/rubrics/kind.yaml", { question: "Is it kind?" });
    expect((await judge()).outcomes).toEqual(["pass", "fail", "pass"]);
    write("judge/rubrics/kind.yaml", { question: "Is it gentle?" });
    expect((await judge()).outcomes).toEqual([undefined, undefined, "pass"]);
  });

  it("is not quoted by way of an error", async () => {
    const { fake, judge, everyByte } = await setUp([withheld]);
    fake.instead = (body, response) => response.writeHead(500).end(JSON.stringify({ error: body.prompt.slice(-80) }));
    const { problem } = await judge({ content });
    expect(problem).toMatch(/ERROR for 2 outputs/);
    expect(problem + everyByte()).not.toContain("MARKER");
  });

  it("goes to no model that Ollama forwards, and nothing does without the flag", async () => {
    const captured = rubricCase("kept", ["good MARKER"], { private: true });
    const { fake, judge } = await setUp([withheld, captured, rubricCase("open", ["good"])]);
    fake.models[0].remote_host = "https://example.com";
    expect(await judge({ content })).toMatchObject({ badInput: true, problem: expect.stringMatching(/--cloud/) });
    expect(fake.requests).toEqual([]);
    expect((await judge({ content, cloud: true })).outcomes.at(-1)).toBe("pass");
    expect(JSON.stringify(fake.requests)).not.toContain("MARKER");
  });
});

it("lets the doctor find a missing model, pull it and ask it a question", async () => {
  const { fake, dir } = await setUp([]);
  fake.models = [];
  expect(await checkJudge(dir)).toMatchObject({ ok: false, pullable: true });
  const progress = vi.fn();
  await pullJudge(dir, progress);
  expect(progress).toHaveBeenCalledWith("pulling", 0.25);
  expect(await checkJudge(dir)).toMatchObject({ ok: true, message: expect.stringContaining("qwen3:4b-instruct") });
  fake.close();
  expect(await checkJudge(dir)).toMatchObject({
    ok: false,
    pullable: false,
    fix: expect.stringContaining("ollama serve"),
  });
});

it("names a case that lacks what its rubric needs, and the line of a broken rubric", async () => {
  const { dir, write } = await setUp([]);
  const one = { input: "q", rubrics: [{ rubric: "answer-correct" }], place: { file: "golden/f.yaml", line: 3 } };
  expect(rubricProblems(dir, [one])).toMatchObject([{ line: 3, message: expect.stringContaining('"expected"') }]);
  write("judge/rubrics/kind.yaml", "question: Kind?\npromt: x\n");
  expect(() => rubricProblems(dir, [one])).toThrow(/kind.yaml:2:1 .*Did you mean "prompt"/);
});
