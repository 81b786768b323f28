import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { project, ROOT } from "../../test/support/project.ts";
import { loadProject } from "./load-project.ts";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const page = read("docs/cases.md");
const files = Object.fromEntries(
  [...page.matchAll(/^`(\S+)`:\n\n```\w+\n(.*?)```/gms)].map(([, file, text]) => [file, text]),
);

describe("docs/cases.md", () => {
  it("has files that load and commands that work", async () => {
    const { dir, cli } = project(files);
    for (const [, line] of page.matchAll(/^nano-evals (.*)$/gm)) {
      const args = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
      expect(await cli(args)).toMatchObject({ code: 0 });
    }
    const { features } = await loadProject(dir);
    expect(Object.fromEntries(features.map(({ name, cases }) => [name, cases.length]))).toEqual({
      haiku: 2,
      summarize: 4,
      translate: 1,
      triage: 1,
    });
  });
});

describe("generated files", () => {
  it("are current", () => {
    const args = ["node_modules/jiti/lib/jiti-cli.mjs", "scripts/generate.ts", "--check"];
    expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toMatchObject({ stderr: "", status: 0 });
  });

  it.each([
    [
      "golden",
      [files["golden/summarize.yaml"], files["golden/triage.yaml"], "- { input: a, not: { any: [{ contains: b }] } }"],
      ["cases: [{ assertions: [{ max_word: 1 }] }]", "api: sumarizer", "- { max_words: many }"],
    ],
    [
      "gates",
      ["gates: [{ name: a, slices: b, minimum_pass_rate: 0.9 }]"],
      ["gates: [{ name: a, minimum_pass_rate: 90 }]"],
    ],
    ["profile", ["{ backend: mock, args: --a }", "repeats: 3"], ["backend: firefox"]],
  ])("let an editor check %s files", (name, right, wrong) => {
    const fits = new Ajv({ strict: false, validateFormats: false }).compile(JSON.parse(read(`schemas/${name}.json`)));
    expect(right.filter((text) => !fits(load(text)))).toEqual([]);
    expect(wrong.filter((text) => fits(load(text)))).toEqual([]);
  });
});
