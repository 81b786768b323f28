import { spawnSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { workflowFiles } from "../../src/cli/workflows.ts";
import { CLI, project, ROOT } from "../support/project.ts";

const workflows = Object.fromEntries(
  Object.entries(workflowFiles(ROOT)).map(([path, text]) => [/nano-evals-(.*)\.yml/.exec(path)?.[1], parse(text)]),
);

it("are the four that a team needs", () => {
  expect(Object.keys(workflows)).toEqual(["chrome-release", "judge", "nightly", "pull-request"]);
});

it.each(Object.entries(workflows))("%s only reads, and keeps a fork's code off a team's runners", (_, workflow) => {
  expect(new Set(Object.values(workflow.permissions))).toEqual(new Set(["read"]));
  const fromForks = Object.keys(workflow.on).some((event) => event.startsWith("pull_request"));
  for (const job of Object.values<any>(workflow.jobs)) {
    if (fromForks) expect(job["runs-on"]).toBe("ubuntu-latest");
    expect(job.steps[0].with).toEqual({ "persist-credentials": false });
    for (const { run = "" } of job.steps) expect(run).not.toContain("${{");
  }
});

it("lets no step of the judge fail a build", () => {
  const { judge } = workflows.judge.jobs;
  expect(judge.if).toContain("vars.NANO_EVALS_JUDGE");
  expect([judge, ...judge.steps].filter((step) => !step["continue-on-error"])).toEqual([]);
});

it("fits them to an app in a folder of a pnpm repository", () => {
  const { dir } = project({ ".git/HEAD": "", "pnpm-lock.yaml": "", "apps/my web/package.json": {} });
  const text = workflowFiles(join(dir, "apps/my web"))["../../.github/workflows/nano-evals-nightly.yml"] ?? "";
  const { defaults, jobs } = parse(text);
  expect(defaults.run["working-directory"]).toBe("./apps/my web");
  expect(jobs.shard.steps[2].run).toContain("pnpm install --frozen-lockfile");
  expect(jobs.shard.steps.at(-1).with.path).toBe("./apps/my web/.nano-evals/runs");
});

describe.skipIf(process.platform !== "linux")("their commands, with the mock in Nano's place", () => {
  const golden = { feature: "f", cases: ["a", "b"].map((id) => ({ id, input: id, expected: "yes", mock: ["no"] })) };

  /** Runs a job's own commands as the runner would, and gives their exit codes. */
  function runJob(dir: string, job, env = {}) {
    const runner = { RUNNER_TEMP: join(dir, "temp"), GITHUB_STEP_SUMMARY: join(dir, "summary.md") };
    const scripts = job.steps.map(({ run }) => run).filter((run) => run?.includes("nano-evals"));
    return scripts.map((script: string) => {
      const local = script.replace(/(xvfb-run -a )?npx --no-install nano-evals/g, '"$NODE" "$CLI"');
      const options = { cwd: dir, env: { ...process.env, ...runner, ...env, NODE: process.execPath, CLI } };
      return spawnSync("bash", ["-eo", "pipefail", "-c", local], options).status;
    });
  }

  it("shard a nightly, fail it at the merge, and still publish its report", () => {
    const { dir, read } = project({ "golden/f.yaml": golden, "profiles/chrome.yaml": { backend: "mock", repeats: 2 } });
    const { shard, gate } = workflows.nightly.jobs;
    expect(["1/2", "2/2"].flatMap((SHARD) => runJob(dir, shard, { SHARD }))).toEqual([0, 0]);
    cpSync(join(dir, shard.steps.at(-1).with.path), join(dir, "temp/shards"), { recursive: true });
    rmSync(join(dir, ".nano-evals"), { recursive: true });

    expect(runJob(dir, gate)).toEqual([1, 0]);
    expect(read("summary.md")).toMatch(/Don't ship.*0 passed, 4 failed/s);
    expect(read("temp/report.html")).toContain("f/b");
    expect(existsSync(join(dir, gate.steps.at(-1).with.path))).toBe(true);
  });
});
