import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Timing {
  seconds: number;
  /** The peaks of all its Node processes, added up. The browser is the same for every tool, and is left out. */
  megabytes: number;
  output: string;
}

/** Runs a command to its end in `dir`. */
export function timed(dir: string, [command = "", ...args]: string[], env: Record<string, string> = {}): Timing {
  const [hook, peaks] = [join(dir, "peak.cjs"), join(dir, "peaks.txt")];
  writeFileSync(peaks, "");
  writeFileSync(
    hook,
    `if (require("node:worker_threads").isMainThread) process.on("exit", () =>
      require("node:fs").appendFileSync(${JSON.stringify(peaks)}, process.resourceUsage().maxRSS + " "));`,
  );
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync(command, args, {
    cwd: dir,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, NO_COLOR: "1", NODE_OPTIONS: `--require ${JSON.stringify(hook)}`, ...env },
  });
  if (error) throw error;
  const seconds = (performance.now() - start) / 1000;
  const kilobytes = readFileSync(peaks, "utf8")
    .split(" ")
    .reduce((sum, peak) => sum + Number(peak), 0);
  return { seconds, megabytes: kilobytes / 1024, output: stdout + stderr };
}

/** The middle one of several runs, by time. */
export function median(times: number, run: () => Timing): Timing {
  return Array.from({ length: times }, run).sort((a, b) => a.seconds - b.seconds)[Math.floor(times / 2)] as Timing;
}

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(2) : cell)).join(" | ")} |`);
}

export function printHeading(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map((_, index) => (index === 0 ? "---" : "---:")));
}
