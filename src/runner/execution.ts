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

/** A call into the page costs more than a case of the mock's trials. */
const CASES_AT_ONCE = 100;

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
      const every = this.plan.project.profile.cold_every;
      for (let start = 0; start < debts.length && !this.stopped; start += every ?? CASES_AT_ONCE) {
        if (every && start > 0) await this.#bridge.restart();
        await this.execute(debts.slice(start, start + (every ?? CASES_AT_ONCE)));
      }
    }
  }

  async execute(debts: Owed[]): Promise<void> {
    if (this.stopped) return;
    const orders = debts.map(({ position, count, extra }) => {
      const [planned, logged] = [this.plan.cases[position] as PlannedCase, this.log.run.cases[position] as CaseRun];
      return { planned, logged, extra, task: planned.task, from: logged.trials.length, count };
    });
    const byTask = new Map(orders.map((order) => [order.task, order]));
    try {
      for (const { planned, logged } of orders) if (!logged.baseline && !logged.unscored) await this.#baseline(planned);
      for await (const tried of this.#bridge.attempts(orders, this.#signal)) {
        const { planned, logged, extra, from, count } = byTask.get(tried.task) as (typeof orders)[number];
        await this.#log(planned, logged, tried, extra);
        if (logged.trials.length === from + count && this.#streak.reasonToStop) return;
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

  async #log(planned: PlannedCase, logged: CaseRun, { attempt, screenshot }: Tried, extra: boolean): Promise<void> {
    const [key, n] = [keyOf(logged), logged.trials.length];
    const trial = await trialOf(planned.case, attempt, {
      n,
      request: logged.hashes.request,
      extra: extra || undefined,
    });
    // No policy can redact a picture.
    if (screenshot && trial.outcome !== "pass" && logged.capture === "full") {
      const png = await screenshot().catch(() => undefined);
      trial.screenshot = png && saveScreenshot(this.log.file, key, n, png);
    }
    this.log.append({ type: "trial", key, trial });
    this.#streak.add(key, logged.trials[n] as Trial);
    this.#listeners.onTrial?.(planned, trial);
  }

  async #baseline({ case: one, baseline, baselineTask: task, record }: PlannedCase): Promise<void> {
    if (!baseline) return;
    let attempt = baselineAttempt(baseline, one.input);
    if (task)
      for await (const tried of this.#bridge.attempts([{ task, from: 0, count: 1 }], this.#signal))
        attempt = tried.attempt;
    const trial = await trialOf(one, attempt, { n: 0, request: record.hashes.request });
    this.log.append({ type: "baseline", key: keyOf(one), trial });
  }
}

/** Starts the log of a planned run, on a bridge that is prepared for it. */
export function startLog({ project, header, reference, features, cases }: Plan, bridge: Attempts): RunLog {
  const fingerprint = { ...bridge.answerer(), features };
  const empty = cases.map(({ record }) => ({ ...record, trials: [], judgements: [], decisions: [] }));
  return RunLog.create(project.dir, { header, fingerprint, reference, cases: empty }, project.profile.redact);
}
