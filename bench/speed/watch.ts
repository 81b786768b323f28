import { spawn } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../src/core/package.ts";
import { type BenchCase, writeGolden } from "./workload.ts";

const PATIENCE_MS = 120_000;

export const EVALITE = [process.execPath, packagePath("node_modules/evalite/dist/bin.js")];

export function addEvalite(dir: string): void {
  mkdirSync(join(dir, "node_modules"), { recursive: true });
  symlinkSync(packagePath(), join(dir, "node_modules/nano-evals"), "junction");
  symlinkSync(packagePath("node_modules/evalite"), join(dir, "node_modules/evalite"), "junction");
  for (const file of ["evalite.config.ts", "evals/golden.eval.ts"]) cpSync(packagePath(file), join(dir, file));
}

/** Seconds from saving each edit of the first case until the dashboard's server has ended the rerun and shows it. */
export async function timeEdits(
  dir: string,
  cases: BenchCase[],
  edits: Record<string, Partial<BenchCase>>,
): Promise<[string, number][]> {
  const [program = "", ...args] = EVALITE;
  const watcher = spawn(program, [...args, "watch"], { cwd: dir, env: { ...process.env, NANO_EVALS_PROFILE: "mock" } });
  let printed = "";
  watcher.stdout.on("data", (text) => {
    printed += text;
  });

  /** The dashboard redraws when its server goes idle, which comes just before our verdict is printed. */
  async function shown(id: string): Promise<void> {
    for (const end = Date.now() + PATIENCE_MS; !printed.includes("Pass rate"); await sleep(10)) {
      if (Date.now() > end) throw new Error(`evalite watch did not finish:\n${printed}`);
    }
    const suite = await fetch(`http://localhost:${port ?? 3006}/api/suite?name=notices (mock)`);
    if (!(await suite.text()).includes(id)) throw new Error(`The dashboard does not show ${id}.`);
    printed = "";
  }

  let port: string | undefined;
  watcher.stdout.on("data", () => {
    port ??= /using port (\d+)/.exec(printed)?.[1];
  });
  try {
    await shown("case-0");
    const times: [string, number][] = [];
    for (const [name, edit] of Object.entries(edits)) {
      await sleep(1000);
      Object.assign(cases[0] ?? {}, edit);
      writeGolden(dir, cases);
      const start = performance.now();
      await shown(String(Object.values(edit)[0]));
      times.push([name, (performance.now() - start) / 1000]);
    }
    return times;
  } finally {
    watcher.kill();
  }
}
