import { describe, expect, it } from "vitest";
import { fakeModel, part } from "./support/fake-model.ts";
import { project } from "./support/project.ts";
import { lastRun } from "./support/results.ts";

const LOCAL = { backend: "ollama", model: "tiny", repeats: 1 };
const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==",
  "base64",
);
const anything = (id: string, rest = {}) => ({ id, input: id, max_words: 9, ...rest });

describe("the ollama backend", () => {
  it("passes on the whole of the Prompt API, keeps the answers back, and is marked as a stand-in", async () => {
    const { chats, env } = await fakeModel((text, response) =>
      response.end(text === "Guten Tag" ? part('"German"', "stop") : part("re: ") + part(text, "stop")),
    );
    const secrets = {
      good: ["SECRET"],
      bad: [""],
      mock: ["SECRET"],
      assertions: [{ not_contains: "SECRET!" }, "It is SECRET."],
    };
    const chat = {
      system: "Be brief.",
      turns: ["first"],
      options: { temperature: 0, topK: 1 },
      response_schema: { type: "string" },
    };
    const app = project({
      "profiles/local.yaml": LOCAL,
      "golden/dot.png": PIXEL,
      "golden/beep.wav": "RIFF",
      "golden/f.yaml": [
        anything("second", { ...chat, ...secrets }),
        anything("picture", { image: "dot.png" }),
        anything("sound", { audio: "beep.wav" }),
        anything("summary", { api: "summarizer", options: { type: "tldr", format: "plain-text" } }),
        { id: "detect", api: "language-detector", input: "Guten Tag", expected: "de" },
      ],
    });
    const { stdout } = await app.cli(["run", "--profile", "local"], env);
    const { letters, cases, run } = await lastRun(app.dir);
    expect(letters).toEqual({ second: "P", picture: "P", sound: "E", summary: "P", detect: "P" });
    expect(stdout).toContain("A stand-in answered, not Gemini Nano: tiny on Ollama");
    expect(run.fingerprint).toMatchObject({ standIn: true, model: "tiny", modelVersion: "d1" });

    expect(chats[1]).toMatchObject({
      format: { type: "string" },
      truncate: false,
      options: { temperature: 0, top_k: 1 },
    });
    expect(chats[1].messages.map(({ role, content }) => `${role} ${content}`)).toEqual([
      "system Be brief.",
      "user first",
      "assistant re: first",
      "user second",
    ]);
    expect(chats[2].messages[0].images).toEqual([expect.stringMatching(/^iVBOR/)]);
    expect(chats[3].messages[0].content).toMatch(/Summarize the text in one sentence.*without Markdown/);
    expect(cases.sound.trials[0].fault.message).toContain("takes no audio");
    expect(JSON.stringify(chats)).not.toContain("SECRET");
  });

  it("tells a model that rambles from a server that is slow or answers garbage", async () => {
    const answers = {
      rambles(response) {
        const timer = setInterval(() => response.write(part("and ")), 20);
        response.on("close", () => clearInterval(timer));
      },
      cut: (response) => response.end(part("and", "length")),
      silent: () => {},
      stalls: (response) => response.write(part("and")),
      garbage: (response) => response.end("<html>"),
      empty: (response) => response.end("{}\n"),
      refuses: (response) => response.writeHead(500).end('{"error":"out of memory"}'),
      fine: (response) => response.end(part("ok", "stop")),
    };
    const { env } = await fakeModel((text, response) => answers[text](response));
    const app = project({
      "profiles/local.yaml": { ...LOCAL, timeout: 2 },
      "golden/f.yaml": Object.keys(answers).map((id) => anything(id)),
    });
    await app.cli(["run", "--profile", "local"], env);
    expect((await lastRun(app.dir)).letters).toEqual({
      rambles: "F",
      cut: "F",
      silent: "E",
      stalls: "E",
      garbage: "E",
      empty: "E",
      refuses: "E",
      fine: "P",
    });
  });

  it("follows no redirect, which would take the prompt to a host that nobody checked", async () => {
    const other = await fakeModel((_, response) => response.end(part("ok", "stop")));
    const location = `http://${other.env.OLLAMA_HOST}/api/chat`;
    const { env } = await fakeModel((_, response) => response.writeHead(307, { location }).end());
    const app = project({ "profiles/local.yaml": LOCAL, "golden/f.yaml": [anything("a")] });
    expect((await app.cli(["run", "--profile", "local"], env)).code).toBe(3);
    expect(other.chats).toEqual([]);
  });

  it.each([
    ["a model that is not there", { model: "other" }, {}, "ollama pull other"],
    ["a model that runs elsewhere", {}, { remote_host: "https://cloud.example" }, "only a local model"],
  ])("asks nothing of %s", async (_, profile, model, message) => {
    const { chats, env } = await fakeModel(() => {}, model);
    const app = project({ "profiles/local.yaml": { ...LOCAL, ...profile }, "golden/f.yaml": [anything("a")] });
    const { code, stdout } = await app.cli(["run", "--profile", "local"], env);
    expect([code, chats]).toEqual([3, []]);
    expect(stdout.replace(/\s+/g, " ")).toContain(message);
  });

  it("is answered by a real model, within a schema", async ({ skip }) => {
    const model = process.env.NANO_EVALS_TEST_MODEL;
    skip(!model, "NANO_EVALS_TEST_MODEL names no model on a running Ollama.");
    const schema = {
      type: "object",
      properties: { sunny: { type: "boolean" } },
      required: ["sunny"],
      additionalProperties: false,
    };
    const app = project({
      "profiles/local.yaml": { ...LOCAL, model },
      "golden/f.yaml": [
        {
          id: "json",
          input: "Is it sunny? Answer in JSON.",
          options: { temperature: 0, topK: 1 },
          response_schema: schema,
          json_schema: schema,
        },
        // Within the stand-in's estimate of the quota, and over the model's real context.
        anything("long", { input: "1 2 3 4 5 6 7 8 9 ".repeat(1000) }),
      ],
    });
    await app.cli(["run", "--profile", "local"]);
    const { letters, cases } = await lastRun(app.dir);
    expect(letters).toEqual({ json: "P", long: "E" });
    expect(cases.long.trials[0].fault).toMatchObject({ cause: "case", name: "QuotaExceededError" });
  });
});

describe("the replay backend", () => {
  it("plays a recorded run by request, and says when one was not recorded", async () => {
    const twice =
      "export default async (text) => { const s = await Writer.create(); return [await s.write(text), await s.write(text)].join(); }";
    const cases = [
      { id: "a", input: "a", mock: ["one", "two", { throw: "NotReadableError" }], equals: "one" },
      { id: "code", code: "../twice.js", input: "b", mock: [{ calls: ["x", "y"] }], equals: "x,y" },
      { id: "edited", input: "c", expected: "c" },
      { id: "private", input: "d", expected: "d", private: true },
    ];
    const app = project({
      "twice.js": twice,
      "golden/f.yaml": cases,
      "profiles/again.yaml": { backend: "replay", run: "mock", repeats: 4 },
    });
    await app.cli(["run", "--profile", "mock", "--repeats", "3"]);

    const [a, code, edited, hidden] = cases.map((one) => ({ ...one, mock: ["not played"] }));
    app.write("golden/f.yaml", [
      { ...a, id: "renamed", equals: "two" },
      code,
      { ...edited, prompt: "New: {{input}}" },
      hidden,
    ]);
    const { stdout } = await app.cli(["run", "--profile", "again"]);
    const { letters, cases: logged } = await lastRun(app.dir);
    expect(letters).toEqual({ renamed: "FPFF", code: "PPPP", edited: "EEEE", private: "EEEE" });
    expect(logged.edited.trials[0].fault.message).toContain("not recorded");
    expect(stdout).toContain("No model answered: a replay");
  });
});
