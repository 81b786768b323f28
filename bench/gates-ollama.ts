// Accepts a real model's answers, reruns them ten times unchanged, then drops one fact from the prompt.
// It needs Ollama with smollm2:360m, and `npm run build`. It exits 1 when a target is missed.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Assessment } from "../src/analysis/assessment.ts";
import { packagePath } from "../src/core/package.ts";

const RERUNS = 10;
const [DROPPED_FACT, ITS_CASE] = [" The shop is in Lyon.", "city"];

const dir = mkdtempSync(join(tmpdir(), "nano-evals-gates-"));
cpSync(packagePath("bench", "gates-ollama"), dir, { recursive: true });
console.log(`The logs are in ${dir}`);

function cli(...args: string[]): string {
  const command = [packagePath("dist", "cli", "main.js"), ...args, "--profile", "small", "--dir", dir];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status === 2 || !stdout) throw new Error(stderr);
  return stdout;
}

function run(name: string, ...args: string[]): Assessment {
  const result: Assessment = JSON.parse(cli("run", "--json", ...args));
  const counts = result.cases.map(({ id, passed }) => `${id} ${passed}`).join(", ");
  const extra = result.cases.reduce((sum, one) => sum + one.extra.passed + one.extra.failed, 0);
  console.log(`${name.padEnd(10)} ${result.status.padEnd(12)} ${counts}; ${extra} extra trials`);
  return result;
}

run("reference", "--repeats", "30");
cli("accept");
const reruns = Array.from({ length: RERUNS }, (_, i) => run(`rerun ${i + 1}`));
const alarms = reruns.filter(({ status }) => status !== "passed").length;

const golden = join(dir, "golden", "shop-answers.yaml");
writeFileSync(golden, readFileSync(golden, "utf8").replace(DROPPED_FACT, ""));
const { gates, comparison } = run("worsened");
const traced = gates[0]?.status === "failed" && gates[0].evidence.some(({ id }) => id === ITS_CASE);

console.log(`\n${alarms} of ${RERUNS} unchanged reruns did not pass (target: at most 1).`);
console.log(`The worsened prompt was ${traced ? "caught" : "MISSED"}: ${comparison?.headline}. ${gates[0]?.reason}`);
if (alarms > 1 || !traced) process.exitCode = 1;
