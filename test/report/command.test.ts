import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { RunLog } from "../../src/store/run-log.ts";
import { project, ROOT } from "../support/project.ts";
import { aCase, aRun } from "../support/runs.ts";
import { brokenRun } from "./samples.ts";

function logged(...runs) {
  const own = project({ "profiles/chrome.reference.json": brokenRun().reference });
  return { ...own, files: runs.map((run) => RunLog.create(own.dir, run).file) };
}

it("runs the manual's examples, and succeeds on a run that failed", async () => {
  const beta = brokenRun();
  beta.header = { ...beta.header, id: "20261231T", profile: "chrome-beta" };
  const { cli, read } = logged({ ...beta, reference: undefined }, brokenRun());
  const manual = readFileSync(join(ROOT, "docs/report.md"), "utf8");
  const examples = [...manual.matchAll(/^npx nano-evals (report[^#\n]*)/gm)].map(([, line]) => line.trim().split(" "));
  const results = await Promise.all(examples.map((args) => cli(args)));
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(read(".nano-evals/report.html")).toContain("You can open the lid.");
  expect(results[1]?.stdout).toMatch(/^## ❌ nano-evals: Don't ship/);
  expect(read("junit.xml")).toContain('<failure message="passed 0 of 10');
  expect(read("beta.md")).toMatch(/Against the chrome reference.*Newly failing: `f\/lid`/s);
});

it("leaves a private case's content out of every format, even when the run captured it", async () => {
  const run = brokenRun();
  Object.assign(run.cases[0] ?? {}, { private: true });
  const { cli, read, files } = logged(run);
  const content = /open the lid|never open|still warns|input of lid|reverses|Unsafe\.|tldr/;
  expect(readFileSync(files[0] ?? "", "utf8")).toMatch(content);
  for (const out of ["r.html", "r.md", "r.xml", "r.json"]) {
    await cli(["report", "--out", out]);
    expect(read(out)).toContain("f/lid");
    expect(read(out).match(content)?.[0], out).toBeUndefined();
  }
});

it("keeps the trend when earlier logs are gone or damaged", async () => {
  const runs = [1, 2, 3].map((day) => aRun([aCase("a", "PPPPPPPPPP")], { id: `2027010${day}T` }));
  const { cli, read, write, files } = logged(...runs);
  await cli(["report"]);
  rmSync(files[0] ?? "");
  write(".nano-evals/trend/20270102T.json", "{");
  write(".nano-evals/runs/20261231T.jsonl", "not a log\n");
  await cli(["report"]);
  expect(read(".nano-evals/report.html").match(/"changes":\[/g)).toHaveLength(3);
});

it.each([
  [["nightly"], 'There is no run of the profile "nightly"'],
  [["--format", "pdf"], "html, markdown, junit"],
  [["--reference", "canary"], "profiles/canary.reference.json  There is no such reference"],
  [["--out", "profiles"], "Cannot write the report here"],
  [["--out", "nightly.jsonl"], "--out is where the report is written"],
])("refuses %j", async (args, message) => {
  const result = await logged(brokenRun()).cli(["report", ...args]);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

it("on GitHub Actions, annotates a golden file, obeys no output, and keeps --json pure", async () => {
  const golden = "feature: f\ncases:\n  - id: a\n    input: Yes?\n    expected: y\n    mock: ['##[error]forged']\n";
  const { cli, dir } = project({ "golden/f.yaml": golden });
  const env = { GITHUB_ACTIONS: "true", GITHUB_WORKSPACE: dir };
  const annotation = /^::error file=golden\/f\.yaml,line=3,title=f\/a passed 0 of 1::/m;
  const args = ["run", "--profile", "mock", "--repeats", "1"];
  const [plain, json] = await Promise.all([cli(args, env), cli([...args, "--json"], env)]);
  expect(plain.stdout).toMatch(/^::stop-commands::(\S+)\n.*##\[error\]forged.*\n::\1::\n::error [^\n]*\n$/s);
  expect(plain.stdout).toMatch(annotation);
  expect(json.stderr).toMatch(annotation);
  expect(json.stdout).not.toContain("##[");
  expect(json.json()).toMatchObject({
    status: "failed",
    profile: "mock",
    answered: expect.stringContaining("No model answered"),
    cases: [{ feature: "f", id: "a", slices: [], passed: 0, failed: 1, errored: 0, rate: 0 }],
    gates: [{ name: "f pass rate", status: "failed", evidence: [{ reason: expect.stringContaining("##[error]") }] }],
  });
  expect([plain.code, json.code]).toEqual([1, 1]);
});
