import { InputError } from "../../core/problem.ts";
import { printable } from "../../core/text.ts";
import { parseRepeats, parseShard, parseThreshold } from "../../runner/flags.ts";
import type { RunOptions } from "../../runner/plan.ts";
import { command, list } from "../command.ts";
import { interruption } from "../interruption.ts";
import { Progress } from "../progress.ts";

interface Flags extends Omit<RunOptions, "filters" | "watch"> {
  dir: string;
  profile?: string;
  feature?: string[];
  slice?: string[];
  case?: string[];
  resume?: boolean;
  json?: boolean;
}

/** Sends what the user's own code prints to standard error, which keeps `--json` pure, until the result is called. */
function divertOutput(): () => void {
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return () => Object.assign(process.stdout, { write });
}

export default command("run", "Run the golden set in a browser, and decide its gates.", [
  "run --profile mock",
  "run --feature summarize-selection --slice warning --repeats 30",
  "run --quick --json",
])
  .option("--profile <name>", "where to run (default: NANO_EVALS_PROFILE, else chrome)")
  .option("--repeats <n>", "trials for each case (default: the profile's)", parseRepeats)
  .option("--feature <names...>", "only these features", list)
  .option("--slice <names...>", "only cases in any of these slices", list)
  .option("--case <ids...>", "only these cases", list)
  .option("--threshold <percent>", "the pass rate that every feature must reach", parseThreshold)
  .option("--quick", "screen each case twice, and spend more trials only where a gate is in doubt")
  .option("--resume", "finish the profile's newest run")
  .option("--shard <i/n>", "run one share of the cases, for merge to join", parseShard)
  .option("--capture-private", "keep private cases' content in this run's log; refused in CI")
  .option("--json", "print the result as JSON, and nothing else")
  .action(async ({ dir, profile, feature, slice, case: cases, json, ...options }: Flags) => {
    if (options.capturePrivate && process.env.CI) {
      throw new InputError("--capture-private is for a run on your own machine, and CI is set.");
    }
    const [{ setFlagsFromString }, { loadProject }, { runProject }, { printVerdict }] = await Promise.all([
      import("node:v8"),
      import("../../project/load-project.ts"),
      import("../../runner/run-project.ts"),
      import("../../runner/verdict.ts"),
    ]);
    // A run keeps all that it makes, and V8 would let the heap grow to several times that between collections.
    setFlagsFromString("--heap-growing-percent=30");
    const restore = divertOutput();
    const project = await loadProject(dir, { profile });
    const progress = new Progress();
    const log = await runProject(project, {
      ...options,
      filters: { features: feature, slices: slice, cases },
      signal: interruption("it was interrupted. Finish it with: nano-evals run --resume"),
      onNote(note) {
        progress.clear();
        console.error(printable(note));
      },
      onProgress: (unit, done, total) => progress.update(unit, done, total),
    }).finally(() => progress.clear());
    restore();
    process.exitCode = printVerdict(log.run, { json, dir: project.dir });
    // A timer or a socket that the user's code left open would keep the process alive.
    process.stdout.write("", () => setImmediate(process.exit));
  });
