import { join, resolve } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { assess } from "../../src/analysis/assess.ts";
import { annotations } from "../../src/report/annotations.ts";
import { aCase, aRun } from "../support/runs.ts";
import { brokenRun, HOSTILE, runWith } from "./samples.ts";

afterEach(() => vi.unstubAllEnvs());

function commands(run) {
  vi.stubEnv("GITHUB_WORKSPACE", resolve("checkout"));
  return annotations(run, assess(run), join("checkout", "apps", "web"));
}

it("marks a case that fails a gate as an error, and another as a warning, from the workspace's root", () => {
  expect(commands(brokenRun())).toEqual([
    expect.stringMatching(
      /^::error file=apps\/web\/golden\/f\.yaml,line=12,title=f\/lid .*::Rule: It still warns\.%0A/,
    ),
    expect.stringMatching(/^::warning file=apps\/web\/golden\/f\.yaml,line=30,title=g\/flaky passed 8 of 9.*v3Nano/),
  ]);
});

it("marks a gate that no failing case explains", () => {
  expect(commands(aRun([aCase("a", "EEEEEEEEEE")]))).toEqual([
    expect.stringMatching(/^::error file=.*,title=Gate f pass rate%3A inconclusive::Nothing was scored/),
  ]);
});

it("keeps each command on one line, with only its own properties", () => {
  const all = commands(runWith(`${HOSTILE},line=1::`));
  expect(all).toHaveLength(2);
  for (const line of all) expect(line).toMatch(/^::\w+ file=[^,:]+,line=(12|30),title=[^,:]+::\P{Cc}+$/u);
});
