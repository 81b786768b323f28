import { keyOf } from "../core/feature.ts";
import type { Trial } from "../core/trial.ts";
import type { Uncaptured } from "../judge/questions.ts";
import type { RunLog } from "../store/run-log.ts";
import type { JudgeOptions } from "./judge-run.ts";
import type { PlannedCase } from "./plan.ts";

/** The judge during a run. It holds in memory the outputs that the log withholds, so that those are graded too. */
export class LiveJudge {
  readonly #dir: string;
  readonly #content = new Map<string, Uncaptured>();

  private constructor(dir: string) {
    this.#dir = dir;
  }

  static isOn(): boolean {
    return !/^(|0|false|no|off)$/i.test(process.env.NANO_EVALS_JUDGE?.trim() ?? "");
  }

  static ifOn(dir: string): LiveJudge | undefined {
    return LiveJudge.isOn() ? new LiveJudge(dir) : undefined;
  }

  remember({ case: one, record }: PlannedCase, { n, output }: Trial): void {
    if (record.capture === "full" || one.rubrics.length === 0) return;
    const { input, expected, rubrics } = one;
    const content = this.#content.get(keyOf(one)) ?? { input, expected, rubrics, outputs: [] };
    content.outputs[n] = output;
    this.#content.set(keyOf(one), content);
  }

  /** Gives what went wrong, if anything did. It never throws for that, since the judge changes no exit code. */
  async grade(log: RunLog, options: Pick<JudgeOptions, "keys" | "signal" | "onProgress">): Promise<string | undefined> {
    const { judgeRun } = await import("./judge-run.ts");
    return (await judgeRun(this.#dir, log, { ...options, content: this.#content })).problem;
  }
}
