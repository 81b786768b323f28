import { pathToFileURL } from "node:url";
import { findOrInstallBrowser } from "../../src/bridge/install-browser.ts";
import { packagePath } from "../../src/core/package.ts";
import { type Timing, timed } from "./timed.ts";
import { type BenchCase, REPEATS, write, writeGolden } from "./workload.ts";

export const NANO = [process.execPath, packagePath("dist/cli/main.js")];
export const RUN = [...NANO, "run", "--profile", "mock"];

/** promptfoo posts telemetry even when told not to, so it gets a network of its own with only loopback. */
const OFFLINE = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up 2>/dev/null; exec "$@"', "sh"];

const peer = (file: string): string => packagePath("bench/speed/peers", file);

/** Runs a tool, and throws unless it counted the right number of trials as passed. */
export function counted(dir: string, cases: BenchCase[], command: string[], env: Record<string, string> = {}): Timing {
  const timing = timed(dir, command, env);
  const wanted = `${cases.length * (cases[0]?.mock.length === 1 ? REPEATS : REPEATS - 1)} passed`;
  if (!timing.output.replace(/(?<=\d),(?=\d)/g, "").includes(wanted)) {
    throw new Error(`${command.join(" ")} did not report ${wanted}:\n${timing.output.slice(-1500)}`);
  }
  return timing;
}

/** Writes the cases for every tool, and gives each tool's run by name. `promptfoo` is the path of its program. */
export function contenders(dir: string, cases: BenchCase[], promptfoo?: string): Record<string, () => Timing> {
  writeGolden(dir, cases);
  write(dir, "cases.json", cases);
  write(dir, "bench.test.mjs", `import ${JSON.stringify(pathToFileURL(peer("vitest.mjs")))};`);
  write(dir, "promptfooconfig.json", {
    prompts: ["{{input}}"],
    providers: [`file://${peer("provider.mjs")}`],
    tests: cases.map((one, n) => ({
      vars: { input: one.input, n },
      assert: [
        { type: "icontains", value: one.contains },
        { type: "not-icontains", value: one.not_contains },
        { type: "regex", value: one.matches },
      ],
    })),
  });
  const env = {
    BENCH_BROWSER: findOrInstallBrowser().executable,
    PROMPTFOO_CONFIG_DIR: dir,
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
  };
  const evaluate = [...OFFLINE, promptfoo ?? "", "eval", "--repeat", String(REPEATS)];
  const commands = {
    "nano-evals run": RUN,
    "bare Playwright, one call a case": [process.execPath, peer("floor.mjs")],
    // Vitest ends a forked worker before it can tell its memory.
    "Vitest with Playwright": [
      process.execPath,
      packagePath("node_modules/vitest/vitest.mjs"),
      "run",
      "--pool=threads",
    ],
    ...(promptfoo && {
      "promptfoo, defaults": evaluate,
      "promptfoo, fastest": [...evaluate, "-j", "4", "--no-write", "--no-cache", "--no-table", "--no-progress-bar"],
    }),
  };
  return Object.fromEntries(
    Object.entries(commands).map(([name, command]) => [name, () => counted(dir, cases, command, env)]),
  );
}
