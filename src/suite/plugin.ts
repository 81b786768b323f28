import { parseArgs } from "node:util";
import type { Reporter, Vitest } from "vitest/node";
import { InputError } from "../core/problem.ts";
import type { Run } from "../core/run.ts";
import { EXIT_CODES } from "../core/status.ts";
import { messageOf, printable } from "../core/text.ts";
import { parseThreshold } from "../runner/flags.ts";
import { printVerdict } from "../runner/verdict.ts";
import { RUNNER_URL, type Suite } from "./protocol.ts";
import { block } from "./row.ts";
import { serveWorkers } from "./server.ts";
import { Session } from "./session.ts";
import { watchFiles } from "./triggers.ts";

/** evalite keeps its flags to itself, and takes any nonsense for a threshold that is met. */
function threshold(): number | undefined {
  const given = parseArgs({ options: { threshold: { type: "string" } }, strict: false }).values.threshold;
  return given === undefined ? undefined : parseThreshold(String(given));
}

/** What is wrong with the golden set, shown where its scores would be. */
function problemSuite(error: unknown): Suite {
  const rows = messageOf(error)
    .split("\n")
    .map((line, index) => {
      const row = { columns: [{ label: "Problem", value: block(line) }], rate: null, trials: block(line) };
      return { id: `problem ${index + 1}`, path: "", row };
    });
  return { name: "The golden set cannot run", rows };
}

/** Puts the runner into evalite's main process. `gone` is kept as the names of the suites that no longer exist. */
export function attachRunner(vitest: Vitest, dir: string, gone: Set<string>): void {
  const { watch } = vitest.config;
  const session = new Session(dir);
  let suites: Suite[] = [];
  let edited = false;
  let ended: Run | undefined;
  let exitCode: number | undefined;

  function complain(error: unknown): void {
    console.error(printable(messageOf(error)));
    exitCode = error instanceof InputError ? EXIT_CODES.badInput : EXIT_CODES.inconclusive;
  }

  function rerun(): void {
    edited = true;
    session.cancel("a file changed.");
    void vitest.cancelCurrentRun("keyboard-input");
    const ours = vitest.state.getFilepaths().filter((file) => /golden\.eval\.m?ts$/.test(file));
    for (const file of ours) vitest.vite.watcher.emit("change", file);
  }
  const loaded = watch ? watchFiles(vitest, dir, session, rerun) : undefined;

  async function begin(): Promise<Suite[]> {
    // A rerun with no edit is a request for new trials.
    const reuse = edited;
    edited = false;
    exitCode = EXIT_CODES.inconclusive;
    for (const { name } of suites) gone.add(name);
    try {
      suites = await session.begin({ watch, threshold: threshold() }, reuse);
      loaded?.(true);
    } catch (error) {
      complain(error);
      suites = [problemSuite(error)];
      loaded?.(false);
    }
    for (const { name } of suites) gone.delete(name);
    return suites;
  }

  function conclude(): void {
    if (ended) exitCode = printVerdict(ended, { dir });
    ended = undefined;
  }

  const reporter: Reporter = {
    async onTestRunStart() {
      process.env[RUNNER_URL] ??= await serveWorkers((path) =>
        path === "suites" ? begin() : session.row(path.replace("row/", "")),
      );
    },
    async onTestRunEnd(modules, errors) {
      try {
        ended = await session.end();
        // evalite prints its own summary at the same time, and ours is the one to end with.
        await new Promise(setImmediate);
        if (!watch) conclude();
        const broken = errors.length > 0 || modules.some((module) => !module.ok());
        if (broken && !exitCode) exitCode = EXIT_CODES.inconclusive;
      } catch (error) {
        complain(error);
      }
      if (!watch) await session.close();
    },
    // evalite has just printed a PASS that knows nothing of our gates.
    onWatcherStart: conclude,
  };
  vitest.config.reporters.push(reporter);
  vitest.onClose(() => session.close());

  // evalite ends with an exit code from its own mean, and an exit listener has the last word.
  if (!watch) {
    process.on("exit", () => {
      if (exitCode !== undefined) process.exitCode = exitCode;
    });
  }
}
