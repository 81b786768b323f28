import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fakeJudge } from "./support/fake-judge.ts";
import { plainProfile } from "./support/native.ts";
import { project } from "./support/project.ts";

describe("nano-evals init", () => {
  it("writes a project that lints and runs, and leaves the app's own files alone", async () => {
    const own = { "package.json": '{ "name": "app" }', "vitest.config.ts": "export default {};", ".gitignore": "dist" };
    const app = project(own);
    expect((await app.cli(["init", "--ci"])).code).toBe(0);
    for (const [file, text] of Object.entries(own)) expect(app.read(file)).toBe(text);
    expect(readdirSync(join(app.dir, ".github/workflows"))).toHaveLength(4);
    expect((await app.cli(["lint"])).code).toBe(0);
    expect((await app.cli(["run", "--profile", "mock"])).code).toBe(0);
  });

  it("overwrites nothing, and adds no starter beside a user's cases", async () => {
    const app = project({ "golden/mine.yaml": "mine", "evalite.config.js": "mine", "evals/golden.eval.ts": "mine" });
    const { stdout } = await app.cli(["init"]);
    expect(stdout).toContain("spread evaliteConfig()");
    expect(app.read("evals/golden.eval.ts")).toBe("mine");
    expect(
      ["golden/summarize.yaml", "evals/gates.yaml", "evalite.config.ts"].filter((file) =>
        existsSync(join(app.dir, file)),
      ),
    ).toEqual([]);
  });
});

describe("nano-evals doctor", () => {
  async function problems(profile, env = {}, files = {}) {
    const app = project({ "profiles/chrome.yaml": { ...plainProfile(), timeout: 3, ...profile }, ...files });
    const { code, json } = await app.cli(["doctor", "--json"], {
      ...(await fakeJudge()).env,
      XDG_CONFIG_HOME: join(app.dir, "config"),
      ...env,
    });
    expect(code).toBe(3);
    return {
      ...json(),
      app,
      said: json()
        .findings.filter(({ status }) => status === "problem")
        .map(({ subject, detail, fix }) => `${subject}: ${detail} ${fix}`),
    };
  }

  it("names each language pack that the golden set needs, and the model in the data folder", async () => {
    const translate = (targetLanguage) => ({
      api: "translator",
      options: { sourceLanguage: "en", targetLanguage },
      input: targetLanguage,
      expected: "b",
    });
    const spec = (version) => ({ BaseModelSpec: { name: "v3Nano", version } });
    const { said, fingerprint, findings } = await problems(
      {},
      {},
      {
        "golden/f.yaml": [translate("de"), translate("ja")],
        ".chrome/OptGuideOnDeviceModel/2026.9.1/manifest.json": spec("old"),
        ".chrome/OptGuideOnDeviceModel/2026.10.1/manifest.json": spec("2026.10"),
      },
    );
    expect(said).toEqual(
      ["de", "ja"].map((tag) =>
        expect.stringMatching(new RegExp(`^Translator \\(en to ${tag}\\): downloadable .*doctor --fix`)),
      ),
    );
    expect(fingerprint).toMatchObject({ model: "v3Nano", modelVersion: "2026.10" });
    expect(findings.map(({ subject }) => subject)).toEqual(
      expect.arrayContaining(["Browser", "Version", "Disk", "Memory", "Proofreader", "Judge"]),
    );
  });

  it("gives a fix for a browser that is missing and a profile that is in use", async () => {
    expect((await problems({ channel: undefined, executable: "nowhere" })).said).toEqual([
      expect.stringMatching(/no browser at nowhere.*executable/),
    ]);
    const held = await problems({}, {}, { ".chrome/nano-evals.lock": String(process.pid) });
    expect(held.said).toEqual([expect.stringContaining(`in use by another run (process ${process.pid})`)]);
  });

  it.runIf(process.platform === "linux")("wants a display, and never touches the everyday profile", async () => {
    expect((await problems({ headless: false }, { DISPLAY: "", WAYLAND_DISPLAY: "" })).said).toEqual([
      expect.stringMatching(/no display.*xvfb-run/),
    ]);
    const { said, app } = await problems({ user_data_dir: "config/google-chrome/Default" });
    expect(said).toEqual([expect.stringContaining("everyday browser profile")]);
    expect(existsSync(join(app.dir, "config"))).toBe(false);
  });

  it("pulls the judge's model with --fix --yes", async () => {
    const judge = await fakeJudge();
    judge.models = [];
    const doctor = (...args: string[]) => project().cli(["doctor", "--profile", "mock", ...args], judge.env);
    expect(await doctor()).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/! Judge +Ollama has no model qwen3:4b-instruct/),
    });
    expect((await doctor("--fix", "--yes")).stdout).toMatch(/✓ Judge +qwen3:4b-instruct/);
  });
});
