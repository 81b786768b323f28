import { spawn } from "node:child_process";
import { cpSync, createReadStream, mkdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { packagePath } from "../../src/core/package.ts";
import { runFiles } from "../../src/store/find-run.ts";
import { type BenchCase, writeGolden } from "./workload.ts";

const PATIENCE_MS = 120_000;

export const EVALITE = [process.execPath, packagePath("node_modules/evalite/dist/bin.js")];

export function addEvalite(dir: string): void {
  mkdirSync(join(dir, "node_modules"), { recursive: true });
  symlinkSync(packagePath(), join(dir, "node_modules/nano-evals"), "junction");
  symlinkSync(packagePath("node_modules/evalite"), join(dir, "node_modules/evalite"), "junction");
  for (const file of ["evalite.config.ts", "evals/golden.eval.ts"]) cpSync(packagePath(file), join(dir, file));
}

async function until(reached: () => boolean | Promise<boolean>): Promise<number> {
  for (const end = Date.now() + PATIENCE_MS; !(await reached()); await sleep(10)) {
    if (Date.now() > end) throw new Error("evalite watch did not get there in time.");
  }
  return performance.now();
}

/** Whether a log newer than `old` ends with a trial of the first case. Reused trials are logged before it. */
async function replied(dir: string, old: string | undefined): Promise<boolean> {
  const [file] = runFiles(dir);
  if (!file || file === old) return false;
  const tail = await text(createReadStream(file, { start: Math.max(0, statSync(file).size - 8192) }));
  return tail.includes('"key":"notices/case-0"');
}

/** Edits the first case's input, then its check. Gives the seconds until the dashboard's server shows each result. */
export async function timeEdits(dir: string, cases: BenchCase[]): Promise<[string, number][]> {
  const [program = "", ...args] = EVALITE;
  const watcher = spawn(program, [...args, "watch"], { cwd: dir, env: { ...process.env, NANO_EVALS_PROFILE: "mock" } });
  let printed = "";
  watcher.stdout.on("data", (more) => {
    printed += more;
  });
  // The dashboard redraws when its server goes idle, which is just before our verdict is printed.
  const ended = (runs: number): Promise<number> => until(() => printed.split("Pass rate").length > runs);

  async function save(edit: Partial<BenchCase>): Promise<number> {
    await sleep(1000);
    writeGolden(dir, [Object.assign(cases[0] as BenchCase, edit), ...cases.slice(1)]);
    return performance.now();
  }

  async function shown(runs: number, phrase: string): Promise<number> {
    const at = await ended(runs);
    const port = /using port (\d+)/.exec(printed)?.[1] ?? 3006;
    const suite = await (await fetch(`http://localhost:${port}/api/suite?name=notices (mock)`)).text();
    if (!suite.includes(phrase)) throw new Error(`The dashboard does not show "${phrase}".`);
    return at;
  }

  try {
    await ended(1);
    const [old] = runFiles(dir);
    const caseSaved = await save({ input: "A new notice" });
    const reply = await until(() => replied(dir, old));
    const caseShown = await shown(2, "A new notice");
    const checkSaved = await save({ contains: "a new phrase" });
    const checkShown = await shown(3, "a new phrase");
    return [
      ["An edited case, from the save", (caseShown - caseSaved) / 1000],
      ["An edited case, from the mock's reply", (caseShown - reply) / 1000],
      ["An edited check, from the save", (checkShown - checkSaved) / 1000],
    ];
  } finally {
    watcher.kill();
  }
}
