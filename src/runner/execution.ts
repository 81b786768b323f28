import { type Owed, owed } from "../analysis/owed.ts";
import type { Bridge, Tried } from "../bridge/bridge.ts";
import { keyOf } from "../core/feature.ts";
import type { CaseRun } from "../core/run.ts";
import type { Trial } from "../core/trial.ts";
import { RunLog } from "../store/run-log.ts";
import { saveScreenshot } from "../store/screenshots.ts";
import { baselineAttempt } from "./baseline.ts";
import { changesOf, learntFingerprint } from "./fingerprints.ts";
import type { Plan, PlannedCase } from "./plan.ts";
import { trialOf } from "./score.ts";
import { Streak } from "./streak.ts";

/** Where attempts come from: the bridge, or in watch mode a memory in front of it. */
export type Attempts = Pick<Bridge, "attempts" | "answerer" | "restart">;

export interface Listeners {
  /** A trial as it was scored, with the content that the log may have withheld. */
  onTrial?(one: PlannedCase, trial: Trial): void;
  /** The run has found that it owes this many more trials. */
  onOwed?(trials: number): void;
}

/** One run under way: a case goes in, and its trials are scored and logged. */
export class Execution {
  readonly plan: Plan;
  readonly log: RunLog;
  readonly #bridge: Attempts;
  readonly #signal: AbortSignal;
  readonly #listeners: Listeners;
  readonly #streak = new Streak();
  #casesSinceStart = 0;

  constructor(plan: Plan, log: RunLog, bridge: Attempts, signal: AbortSignal, listeners: Listeners = {}) {
    this.plan = plan;
    this.log = log;
    this.#bridge = bridge;
    this.#signal = signal;
    this.#listeners = listeners;
  }

  /** Why no more trials will run, if none will. */
  get stopped(): string | undefined {
    return this.#signal.aborted ? String(this.#signal.reason) : this.#streak.reasonToStop;
  }

  /** Executes trials until the run owes none or stops. */
  async complete(): Promise<void> {
    for (let debts = owed(this.log.run); debts.length > 0 && !this.stopped; debts = owed(this.log.run)) {
      this.#listeners.onOwed?.(debts.reduce((sum, { count }) => sum + count, 0));
      for (const debt of debts) await this.execute(debt);
    }
  }

  async execute({ position, count, extra }: Owed): Promise<void> {
    if (this.stopped) return;
    const planned = this.plan.cases[position] as PlannedCase;
    const logged = this.log.run.cases[position] as CaseRun;
    const key = keyOf(logged);
    const { request } = logged.hashes;
    try {
      await this.#coolDown();
      if (planned.baseline && !logged.baseline && !logged.unscored) await this.#baseline(planned, key);
      for await (const tried of this.#bridge.attempts(planned.task, logged.trials.length, count, this.#signal)) {
        const trial = await trialOf(planned.case, tried.attempt, {
          n: logged.trials.length,
          request,
          extra: extra || undefined,
        });
        // No policy can redact a picture.
        if (trial.outcome !== "pass" && logged.capture === "full") await this.#photograph(key, trial, tried);
        this.log.append({ type: "trial", key, trial });
        this.#streak.add(key, logged.trials[trial.n] as Trial);
        this.#listeners.onTrial?.(planned, trial);
      }
    } catch (error) {
      if (!this.#signal.aborted) throw error;
    }
  }

  /** Ends the log. `lost` is why trials are missing, where the run did not stop by itself. */
  end(lost?: string): void {
    const { run } = this.log;
    const now = this.#bridge.answerer();
    const changes = changesOf(run.fingerprint, now);
    const changed = changes.length > 0 ? `what answers changed under it (${changes.join(", ")})` : undefined;
    const stopped = owed(run).length > 0 ? (this.stopped ?? lost) : changed;
    this.log.append({ type: "fingerprint", fingerprint: learntFingerprint(run, now) });
    this.log.append({ type: "end", end: { at: new Date().toISOString(), stopped } });
  }

  async #coolDown(): Promise<void> {
    const every = this.plan.project.profile.cold_every;
    if (every && this.#casesSinceStart > 0 && this.#casesSinceStart % every === 0) await this.#bridge.restart();
    this.#casesSinceStart++;
  }

  async #baseline({ case: one, baseline, baselineTask, record }: PlannedCase, key: string): Promise<void> {
    let attempt = baseline && baselineAttempt(baseline, one.input);
    if (baselineTask)
      for await (const tried of this.#bridge.attempts(baselineTask, 0, 1, this.#signal)) attempt = tried.attempt;
    if (attempt)
      this.log.append({
        type: "baseline",
        key,
        trial: await trialOf(one, attempt, { n: 0, request: record.hashes.request }),
      });
  }

  async #photograph(key: string, trial: Trial, { screenshot }: Tried): Promise<void> {
    const png = await screenshot?.().catch(() => undefined);
    if (png) trial.screenshot = saveScreenshot(this.log.file, key, trial.n, png);
  }
}

/** Starts the log of a planned run, on a bridge that is prepared for it. */
export function startLog({ project, header, reference, features, cases }: Plan, bridge: Attempts): RunLog {
  const fingerprint = { ...bridge.answerer(), features };
  const empty = cases.map(({ record }) => ({ ...record, trials: [], judgements: [], decisions: [] }));
  return RunLog.create(project.dir, { header, fingerprint, reference, cases: empty }, project.profile.redact);
}
