import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { Browser } from "../src/bridge/browser.ts";
import { BLANK_PATH, BRIDGE_ORIGIN } from "../src/bridge/network.ts";
import { profileSchema } from "../src/core/profile.ts";
import { nativeProfile, whyNoNative } from "./support/native.ts";
import { project, ROOT } from "./support/project.ts";
import { lastRun } from "./support/results.ts";

const GLOBALS = ["LanguageModel", "Summarizer", "Writer", "Rewriter", "Proofreader"];
const PROBE = readFileSync(join(ROOT, "test/fixtures/probe.js"), "utf8");
const FIVE = ["prompt", "summarizer", "writer", "rewriter", "proofreader"].map((api) => ({
  id: api,
  api,
  input: "hi there",
  contains: "hi there",
}));

describe("Chromium's own implementation, on a manifest with no model", () => {
  const reason = whyNoNative();
  beforeEach(({ skip }) => skip(reason !== undefined, reason));

  it("behaves as the stand-in does, and as it does itself under the tracer", async () => {
    const cases = GLOBALS.map((name) => ({ id: name, input: name, mock: ["two words"], contains: "gives" }));
    const app = project({ "probe.js": PROBE, "golden/probe.yaml": { code: "../probe.js", cases } });
    const profile = { ...nativeProfile(app.dir), allow_echo: true };
    app.write("profiles/native.yaml", profile);

    const browser = await Browser.launch({ ...profileSchema.parse(profile), name: "native" }, app.dir);
    const native = {};
    try {
      const page = await browser.newPage();
      await page.goto(BRIDGE_ORIGIN + BLANK_PATH);
      await page.addScriptTag({ content: PROBE.replace("export default", "") });
      for (const name of GLOBALS) native[name] = await page.evaluate(`probe("${name}")`);
    } finally {
      await browser.close();
    }
    expect(native.Summarizer.stream.gives).toMatchObject({ several: true, cumulative: false, endsEmpty: true });
    expect(native.Proofreader["over quota"]).toEqual({ rejects: "QuotaExceededError", says: "too large", quota: true });

    for (const name of ["native", "mock"]) {
      await app.cli(["run", "--profile", name, "--repeats", "1"]);
      const logged = (await lastRun(app.dir)).cases;
      for (const api of GLOBALS) expect.soft(logged[api].trials[0].output, `${api} on ${name}`).toEqual(native[api]);
    }
  });

  it("serves the chrome backend from the command line to the log", async () => {
    const chat = {
      id: "chat",
      system: "Be brief.",
      turns: ["first"],
      input: "second",
      options: { temperature: 0.5, topK: 3 },
    };
    const cases = [
      ...FIVE,
      { ...chat, matches: "Temp: 0.5.*System: Be brief.*User: first.*User: second" },
      { id: "schema", input: "yes or no?", response_schema: { type: "boolean" }, matches: "(true|false)$" },
      { id: "huge", api: "summarizer", input: "word ".repeat(10_000), max_words: 5 },
      { id: "korean", api: "writer", options: { outputLanguage: "ko" }, input: "hi", max_words: 5 },
      { id: "babble", api: "writer", input: "hello there ".repeat(80), max_words: 500 },
    ];
    const app = project({ "golden/f.yaml": { cases } });
    app.write("profiles/chrome.yaml", { ...nativeProfile(app.dir), allow_echo: true, repeats: 2 });

    const { stdout } = await app.cli(["run"]);
    const { letters, cases: logged, run } = await lastRun(app.dir);
    const passing = Object.fromEntries([...FIVE.map(({ id }) => id), "chat", "schema"].map((id) => [id, "PP"]));
    expect(letters).toEqual({ ...passing, huge: "EE", korean: "EE", babble: "FF" });
    expect(["huge", "korean", "babble"].map((id) => logged[id].trials[0].fault.cause)).toEqual([
      "case",
      "case",
      "model",
    ]);

    const [cold, warm] = logged.prompt.trials;
    expect([cold.cold, warm.cold, logged.summarizer.trials[0].cold]).toEqual([true, false, false]);
    expect(warm.output, "a fresh session has no memory of the last").toBe(cold.output);
    expect(cold).toMatchObject({
      state: "available",
      quota: 8192,
      usage: expect.any(Number),
      createMs: expect.any(Number),
    });
    expect(cold.firstTokenMs).toBeLessThanOrEqual(cold.totalMs);
    expect(run.fingerprint).toMatchObject({ standIn: true, browser: "Chromium", model: "unknown" });
    expect(run.fingerprint.features.f?.sampling).toContain("temperature 0.5, topK 3");
    expect(stdout).toContain("echoed each request");
  });

  it("is never reported as a model, since it only echoes", async () => {
    const app = project({ "golden/f.yaml": { cases: FIVE } });
    app.write("profiles/chrome.yaml", nativeProfile(app.dir));
    const { code, stdout } = await app.cli(["run"]);
    expect(code).toBe(3);
    expect(stdout).toContain("No model answered");
    expect(Object.values((await lastRun(app.dir)).letters)).toEqual(Array(5).fill("E".repeat(10)));

    const doctor = await app.cli(["doctor"]);
    expect(doctor.code).toBe(3);
    expect(doctor.stdout).toMatch(/✓ Summarizer +available/);
    expect(doctor.stdout).toMatch(/✗ A call .*echoes each request/);
  });

  it("downloads only for doctor --fix, and only with leave", async () => {
    const eager = "export default async (text) => (await Summarizer.create()).summarize(text);";
    const app = project({
      "eager.js": eager,
      "golden/f.yaml": { cases: [FIVE[1], { id: "eager", code: "../eager.js", input: "hi", contains: "hi" }] },
    });
    app.write("profiles/chrome.yaml", {
      ...nativeProfile(app.dir, { downloadable: true }),
      allow_echo: true,
      repeats: 2,
    });

    expect((await app.cli(["run"])).stdout).toContain("Summarizer is downloadable");
    const unasked = await app.cli(["doctor", "--fix"]);
    expect(unasked.stderr).toMatch(/about 4 GB.*Not without --yes/);
    expect(unasked.stdout).toMatch(/✗ Summarizer +downloadable\n.*doctor --fix/);
    expect(unasked.code).toBe(3);

    const fixed = await app.cli(["doctor", "--fix", "--yes"]);
    expect(fixed.stdout).toMatch(/✓ Summarizer +available/);
    expect(fixed.code).toBe(0);
    expect((await app.cli(["run"])).code).toBe(0);
  });
});
