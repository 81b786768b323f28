import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { project } from "./support/project.ts";
import { lastRun } from "./support/results.ts";

const BROKEN = { throw: "InvalidStateError", message: "unable to create a session" };
const yes = (id: string, mock: unknown[], rest = {}) => ({ id, input: `Is it ${id}?`, expected: "yes", mock, ...rest });

describe("nano-evals run", () => {
  it("gives exactly the counts that were worked out by hand", async () => {
    const cases = [
      // Replies 0 to 3 go to trials 0 to 9 in turn: the first two are played three times, the others twice.
      yes("mixed", ["yes", " yes\n", "Yes, it is.", BROKEN], { slices: ["a"] }),
      yes("half", ["yes", "no"], { slices: ["a", "b"] }),
      yes("broken", [BROKEN], { slices: ["b", "c"] }),
      yes("filtered", ["yes", { throw: "NotSupportedError", message: "The output was low quality." }]),
      yes("too-large", ["yes", { throw: "QuotaExceededError", message: "The input is too large." }]),
      { id: "silent", input: "?", max_words: 1 },
      { id: "fuzzy", input: "?", mock: ["Fine."], assertions: ["The tone is calm."] },
    ];
    const app = project({ "golden/f.yaml": { cases } });
    const { code, json } = await app.cli(["run", "--profile", "mock", "--json"]);

    const counts = json().cases.map(({ id, passed, failed, errored, rate }) => [id, passed, failed, errored, rate]);
    expect(counts).toEqual([
      ["mixed", 6, 2, 2, 0.75],
      ["half", 5, 5, 0, 0.5],
      ["broken", 0, 0, 10, null],
      ["filtered", 5, 5, 0, 0.5],
      ["too-large", 5, 0, 5, 1],
      ["silent", 0, 0, 0, null],
      ["fuzzy", 0, 0, 0, null],
    ]);
    expect(json().slices).toMatchObject([
      { name: "a", cases: 2, rate: 0.625 },
      { name: "b", cases: 1, rate: 0.5 },
      { name: "c", cases: 0, rate: null },
    ]);
    expect([json().status, code]).toEqual(["failed", 1]);
  });

  it("passes on all seven APIs, keeps each whole result, and says that no model answered", async () => {
    const cases = [
      ...["prompt", "summarizer", "writer", "rewriter"].map((api) => ({
        id: api,
        api,
        input: "Some text.",
        expected: "Two words",
      })),
      { id: "proofreader", api: "proofreader", input: "I has a cat", expected: "I have a cat" },
      {
        id: "translator",
        api: "translator",
        options: { sourceLanguage: "en", targetLanguage: "de" },
        input: "Hi",
        expected: "Hallo",
      },
      { id: "detector", api: "language-detector", input: "Hallo", expected: "de" },
    ];
    const app = project({ "elsewhere/golden/f.yaml": { cases } });
    const { code, stdout } = await app.cli(["run", "--dir", "elsewhere", "--profile", "mock"]);
    expect(code).toBe(0);
    expect(stdout).toContain("No model answered");

    const { cases: logged, letters, run } = await lastRun(`${app.dir}/elsewhere`);
    expect(new Set(Object.values(letters))).toEqual(new Set(["P".repeat(10)]));
    expect(logged.proofreader.trials[0].output.corrections).toEqual([
      { startIndex: 2, endIndex: 5, correction: "have" },
    ]);
    expect(logged.detector.trials[0].output[0]).toEqual({ detectedLanguage: "de", confidence: 1 });
    expect(logged.writer.trials[0]).toMatchObject({ state: "available", firstTokenMs: expect.any(Number), usage: 3 });
    expect(run.fingerprint).toMatchObject({
      backend: "mock",
      standIn: true,
      browserVersion: expect.stringMatching(/^\d+\./),
    });
  });

  it("has no rate and exits 3 when every trial is an ERROR", async () => {
    const app = project({ "golden/f.yaml": { cases: [yes("a", [BROKEN]), yes("b", [BROKEN])] } });
    const { code, json } = await app.cli(["run", "--profile", "mock", "--json", "--threshold", "0"]);
    expect([code, json().status]).toEqual([3, "inconclusive"]);
    expect(json().cases).toMatchObject(Array(2).fill({ passed: 0, failed: 0, errored: 10, rate: null }));
  });

  it("keeps the output of a check that throws, and its gate from passing", async () => {
    const check = `(output) => { if (output === "odd") throw new Error("broken check"); return output === "yes"; }`;
    const mock = JSON.stringify([...Array(29).fill("yes"), "odd"]);
    const app = project({ "golden/f.ts": `export default [{ id: "a", input: "?", mock: ${mock}, check: ${check} }];` });
    expect((await app.cli(["run", "--profile", "mock", "--repeats", "30"])).code).toBe(3);
    expect((await lastRun(app.dir)).cases.a.trials[29]).toMatchObject({
      outcome: "error",
      output: "odd",
      fault: { cause: "check" },
    });
  });

  it("holds every feature to --threshold", async () => {
    const app = project({ "golden/f.yaml": [yes("a", ["yes", "yes", "yes", "yes", "no"])] });
    const exit = async (percent: string) => (await app.cli(["run", "--profile", "mock", "--threshold", percent])).code;
    expect([await exit("80"), await exit("80.1")]).toEqual([0, 1]);
  });

  it.each([
    [["--slice", "warnign"], 'Did you mean "warning"?'],
    [["--threshold", "abc"], "percentage"],
    [["--threshold", "0.9"], "Write 90"],
    [["--repeats", "0"], "whole number"],
    [["--repeats", "1001"], "1 to 1000"],
    [["--shard", "3/2"], "i/n"],
    [["--shard", "1/2", "--quick"], "cannot go with --shard"],
    [["--nonsense"], "unknown option"],
  ])("refuses %j before a browser starts", async (args, message) => {
    const app = project({ "golden/f.yaml": [yes("a", ["yes"], { slices: ["warning"] })] });
    const { code, stdout, stderr } = await app.cli(["run", "--profile", "mock", "--json", ...args]);
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(message);
  });

  it("restarts the browser for cold_every", async () => {
    const cases = [..."abc"].map((id) => yes(id, ["yes"]));
    const app = project({
      "golden/f.yaml": cases,
      "profiles/mock.yaml": { backend: "mock", repeats: 2, cold_every: 2 },
    });
    await app.cli(["run", "--profile", "mock"]);
    const cold = (await lastRun(app.dir)).run.cases.flatMap(({ trials }) => trials.map((trial) => trial.cold));
    expect(cold).toEqual([true, false, false, false, true, false]);
  });

  it("makes shards that merge, though each ran in another folder", async () => {
    const files = {
      "node_modules/common/index.js": "exports.ask = async (text) => (await Writer.create()).write(text);",
      "ask.js": 'export { ask as default } from "common";',
      "golden/f.yaml": { code: "../ask.js", cases: [yes("a", ["yes"]), yes("b", ["yes"])] },
    };
    const logs: string[] = [];
    for (const shard of ["1/2", "2/2"]) {
      const app = project(files);
      await app.cli(["run", "--profile", "mock", "--shard", shard]);
      logs.push((await lastRun(app.dir)).file);
    }
    expect(await project().cli(["merge", ...logs])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("20 passed"),
    });
  });

  it("scores each kind of baseline by the case's own assertions", async () => {
    const baselines = {
      original: "original",
      first: "first-sentence",
      off: "off",
      template: { template: "About: {{input}}" },
      constant: { constant: "One." },
      code: { code: "../rule.js" },
    };
    const features = Object.entries(baselines).map(([id, baseline]) => [
      `golden/${id}.yaml`,
      { baseline, cases: [{ id, input: "One. Two.", expected: "One." }] },
    ]);
    const app = project({
      ...Object.fromEntries(features),
      "rule.js": "export default (text) => typeof Summarizer + text.length;",
    });
    await app.cli(["run", "--profile", "mock", "--repeats", "1"]);
    const seen = (await lastRun(app.dir)).run.cases.map(({ id, baseline }) => [
      id,
      [baseline?.output, baseline?.outcome],
    ]);
    expect(Object.fromEntries(seen)).toEqual({
      original: ["One. Two.", "fail"],
      first: ["One.", "pass"],
      off: [null, "fail"],
      template: ["About: One. Two.", "fail"],
      constant: ["One.", "pass"],
      code: ["undefined9", "fail"],
    });
  });
});

describe("a code: subject", () => {
  const SOURCE = `
    import { shout } from "@/shout";
    import { bracket } from "tiny-package";
    import prompt from "./prompt.md?raw";
    import "./style.css";
    let calls = 0;
    const summary = async (text: string) => (await Summarizer.create()).summarize(text);
    export const imports = async (text: string) => bracket(shout(await summary(prompt + text)));
    export async function fresh() {
      const seen = [++calls, globalThis.leak, localStorage.leak, document.body.childElementCount].join();
      globalThis.leak = localStorage.leak = "leak";
      document.body.append(document.createElement("p"));
      setInterval(() => (globalThis.leak = "late"));
      await new Promise((resolve) => setTimeout(resolve, 5));
      return seen;
    }
    export async function guarded(text: string) {
      if (!("Summarizer" in self)) return "absent";
      const state = await Summarizer.availability();
      return state === "available" ? summary(text).catch(() => "fallback") : state;
    }
    export const unguarded = summary;
    export const parses = async (text: string) => JSON.parse(await summary(text));
    export const streams = async (text: string) => (await Summarizer.create()).summarizeStreaming(text);
    export const retries = async (text: string) => \`\${await summary(text)}, \${await summary(text)}\`;
    export const korean = () => Summarizer.availability({ outputLanguage: "ko" });
    export const abstains = () => null;`;

  it("runs as the app would run it, and each fault goes to its owner", async () => {
    const one = (id: string, name: string, expected: unknown, rest = {}) => ({
      id,
      code: `../src/feature.ts#${name}`,
      input: "text",
      expected,
      ...rest,
    });
    const app = project({
      "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/lib/*"] } } },
      "node_modules/tiny-package/index.js": "exports.bracket = (text) => '[' + text + ']';",
      "src/lib/shout.ts": "export const shout = (text: string) => text.toUpperCase();",
      "src/prompt.md": "Sum up: ",
      "src/style.css": "p { color: red }",
      "src/feature.ts": SOURCE,
      "src/stored.js": `export default async () => { const had = await caches.has("c"); await caches.open("c"); return had; }`,
      "golden/f.yaml": [
        one("imports", "imports", "[SHORT]", { mock: ["short"] }),
        one("fresh", "fresh", "1,,,0"),
        { id: "stored", code: "../src/stored.js", input: "", expected: false },
        ...["absent", "unavailable", "downloadable", "downloading"].map((state) =>
          one(state, "guarded", state, { state }),
        ),
        one("hidden-fault", "guarded", "fallback", { mock: [BROKEN] }),
        one("handled-refusal", "guarded", "fallback", { mock: [{ throw: "NotReadableError" }] }),
        one("no-fallback", "unguarded", "x", { state: "downloadable" }),
        one("chokes", "parses", 1, { mock: ["1", "```json"] }),
        one("streams", "streams", "two words"),
        one("retries", "retries", "a, b", { mock: [{ calls: ["a", "b"] }] }),
        one("korean", "korean", "unavailable"),
        { id: "abstains", code: "../src/feature.ts#abstains", input: "", mock: ["unused"], abstains: true },
      ],
    });
    await app.cli(["run", "--profile", "mock", "--repeats", "2"]);
    const { letters, cases } = await lastRun(app.dir);
    const passing = Object.fromEntries(Object.keys(letters).map((id) => [id, "PP"]));
    expect(letters).toEqual({ ...passing, "hidden-fault": "EE", "no-fallback": "FF", chokes: "PF" });
    expect(cases.chokes.trials[1].fault).toMatchObject({ cause: "subject", name: "SyntaxError" });
    expect(cases.imports.trials[0].calls).toMatchObject([
      { api: "summarizer", method: "create" },
      { method: "summarize", input: "Sum up: text", output: "short", firstTokenMs: expect.any(Number) },
    ]);
  });

  it("cannot reach another origin unless the feature allows it and the case is not private", async () => {
    const reached: string[] = [];
    const server = createServer((request, response) => {
      reached.push(request.url ?? "");
      response.setHeader("access-control-allow-origin", "*").end("cloud");
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const origin = `http://127.0.0.1:${(server.address() as any).port}`;
    const ways = {
      fetch: "fetch(url).catch(() => {})",
      beacon: "navigator.sendBeacon(url)",
      image: "new Image().src = url",
      socket: 'new WebSocket(url.replace("http", "ws"))',
      quiet: "",
    };
    const exports = Object.entries(ways).map(
      ([name, send]) => `export function by_${name}(url) { ${send}; return "local"; }`,
    );
    const fallback = { state: "unavailable", no_blocked_requests: true };
    const app = project({
      "send.js": `${exports.join("\n")}\nexport default (url) => fetch(url).then((reply) => reply.text(), () => "local");`,
      "golden/closed.yaml": Object.keys(ways).map((id) => ({
        id,
        code: `../send.js#by_${id}`,
        input: `${origin}/${id}`,
        ...fallback,
      })),
      "golden/open.yaml": {
        code: "../send.js",
        allow_origins: [origin],
        cases: [
          { id: "allowed", input: `${origin}/allowed`, ...fallback, equals: "cloud" },
          { id: "private", input: `${origin}/private`, ...fallback, private: true },
        ],
      },
    });
    await app.cli(["run", "--profile", "mock", "--repeats", "2"]);
    const { letters, cases } = await lastRun(app.dir);
    expect(letters).toEqual({
      fetch: "FF",
      beacon: "FF",
      image: "FF",
      socket: "FF",
      quiet: "PP",
      allowed: "PP",
      private: "FF",
    });
    expect(cases.socket.trials[0].blocked).toEqual([origin]);
    expect(reached).toEqual(["/allowed", "/allowed"]);
  });

  it("that cannot be bundled is bad input, with its file and line", async () => {
    const app = project({
      "a.ts": '\nimport { gone } from "./gone";\nexport default gone;',
      "b.ts": "export const other = 1;",
      "golden/f.yaml": "- { input: a, expected: a, code: ../a.ts }\n- { input: b, expected: b, code: ../b.ts }",
    });
    const { code, stderr } = await app.cli(["run", "--profile", "mock"]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/^a\.ts:2:22 .*"\.\/gone"/m);
    expect(stderr).toMatch(/^golden\/f\.yaml:2.*No matching export/m);
  });
});
