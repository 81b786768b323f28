import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { runFiles } from "../src/store/find-run.ts";
import { EVALITE, withEvalite } from "./support/evalite.ts";
import { BROWSER, childOf, processes, WORKER } from "./support/processes.ts";
import { project } from "./support/project.ts";
import { lastRun } from "./support/results.ts";

/** The whole suite is NANO_EVALS_KILLS=50. */
const KILLS = Number(process.env.NANO_EVALS_KILLS ?? 3);
const VICTIMS = ["runner", "browser", "worker"] as const;
const CASES = 20;
/** Nine of ten, which the default gate passes, so only a count that is wrong or a trial that is lost can stop it. */
const SCRIPT = "PPPPFPPPPP";

/** A moment is a share of the run's trials and a delay after it. One in five comes as the run starts, before any trial. */
const moments = fc.sample(fc.tuple(fc.noBias(fc.integer({ min: -20, max: 85 })), fc.noBias(fc.nat(99))), {
  seed: 9,
  numRuns: KILLS,
});

it.skipIf(process.platform === "win32").each(moments.map((moment, index) => [VICTIMS[index % 3], ...moment] as const))(
  "loses no trial when the %s is killed at %i percent (+%i), and leaves no browser",
  async (victim, percent, delay) => {
    const marker = `--run-${randomUUID()}`;
    const mock = [...SCRIPT].map((letter) => (letter === "P" ? "yes" : "no"));
    const app = project({
      "slow.js":
        "export default async (text) => { await new Promise((go) => setTimeout(go, 10)); return (await Writer.create()).write(text); }",
      "golden/f.yaml": {
        code: "../slow.js",
        cases: Array.from({ length: CASES }, (_, id) => ({ id: `c${id}`, input: `${id}`, expected: "yes", mock })),
      },
      "profiles/mock.yaml": { backend: "mock", args: [marker] },
    });
    const env = { NANO_EVALS_PROFILE: "mock" };
    const running =
      victim === "worker"
        ? withEvalite(app).start(["run", "--threshold", "90"], { env, script: EVALITE })
        : app.start(["run"], { env });
    const logged = () =>
      runFiles(app.dir).flatMap((file) => readFileSync(file, "utf8").match(/^\{"type":"trial".*\n/gm) ?? []);
    const target = () =>
      victim === "runner" ? running.child.pid : childOf(running.child.pid, victim === "browser" ? BROWSER : WORKER);

    const pid = await vi.waitUntil(target, { timeout: 60_000, interval: 20 });
    await vi.waitUntil(() => logged().length >= (percent / 100) * CASES * SCRIPT.length, {
      timeout: 60_000,
      interval: 5,
    });
    await sleep(percent < 0 ? delay * 8 : delay / 10);
    process.kill(pid, "SIGKILL");
    const { code } = await running.done;
    const finished = logged();
    if (finished.length < CASES * SCRIPT.length) expect(code).not.toBe(0);

    const resumed = await app.cli(["run", "--resume"], env);
    expect(logged()).toEqual(expect.arrayContaining(finished));
    expect(resumed.code).toBe(0);
    expect(Object.values((await lastRun(app.dir)).letters)).toEqual(Array(CASES).fill(SCRIPT));
    if (victim === "browser") {
      // That run went on to its end, so the one just seen is new.
      expect(finished).toHaveLength(CASES * SCRIPT.length);
      const outcomes = finished.map((line) => JSON.parse(line).trial.outcome[0].toUpperCase());
      expect(outcomes.filter((outcome, index) => outcome !== SCRIPT[index % SCRIPT.length]).join("")).toMatch(/^E?$/);
    }
    await vi.waitFor(() => expect(processes().filter(({ args }) => args.includes(marker))).toEqual([]), {
      timeout: 20_000,
    });
  },
);
