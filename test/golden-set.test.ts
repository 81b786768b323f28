import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { API_NAMES } from "../src/core/apis.ts";
import { loadProject } from "../src/project/load-project.ts";
import { project, ROOT } from "./support/project.ts";

/** A copy of what ships, so that no run is left in the repository and no private case is read. */
function shipped() {
  const copy = project();
  const filter = (path: string) => path !== join(ROOT, "golden/private") && !path.endsWith(".nano-evals");
  for (const path of ["golden", "examples", "profiles", "evals/gates.yaml"]) {
    cpSync(join(ROOT, path), join(copy.dir, path), { recursive: true, filter });
  }
  return copy;
}

describe("the shipped golden set", () => {
  it("passes its gates on the mock, and shows a FAIL and an ERROR", async () => {
    const result = await shipped().cli(["run", "--profile", "mock", "--repeats", "5", "--json"]);
    expect(result.code, result.stdout + result.stderr).toBe(0);
    expect(result.json().cases.filter(({ passed }) => passed !== 5)).toMatchObject([
      { id: "charged-twice", passed: 4, failed: 0, errored: 1 },
      { id: "urgent-locked-out", passed: 4, failed: 1, errored: 0 },
    ]);
  });

  it.each([".", "examples/summarize-selection"])("lints clean in %s", async (dir) => {
    const result = await shipped().cli(["lint", "--dir", dir, "--json"]);
    expect(result.json().findings).toEqual([]);
    expect(result.code).toBe(0);
  });

  it("calls all seven APIs, and gives each feature a baseline and a gate and each case examples", async () => {
    const { features, gates } = await loadProject(shipped().dir, { profile: "ollama" });
    const cases = features.flatMap((feature) => feature.cases);
    const apis = cases.flatMap(({ subject }) => (subject.kind === "api" ? subject.request.api : []));
    expect(new Set(apis)).toEqual(new Set(API_NAMES));
    const gated = gates.flatMap((gate) => gate.features ?? []);
    expect(features.filter(({ name, baseline }) => !baseline || !gated.includes(name))).toEqual([]);
    expect(cases.filter(({ good, bad }) => good.length === 0 || bad.length === 0)).toEqual([]);
  });
});
