import { APIS } from "../core/apis.ts";
import type { Profile } from "../core/profile.ts";
import type { Run } from "../core/run.ts";
import { messageOf } from "../core/text.ts";
import type { Attempt } from "../core/trial.ts";
import type { Observation, Source } from "../page/protocol.ts";
import { type Answerer, answererOf } from "./answerer.ts";
import { Apps } from "./apps.ts";
import { attemptOf, isAnswer, isEcho } from "./attempt.ts";
import { type Batch, batchOf, type Order } from "./batch.ts";
import { needsRestart, noModel } from "./faults.ts";
import { Host } from "./host.ts";
import { replaying } from "./replay.ts";
import { SetupError } from "./setup-error.ts";
import type { Task } from "./task.ts";
import { LATE } from "./within.ts";

export interface Tried {
  task: Task;
  attempt: Attempt;
  /** For an `app:` subject: its page as the trial left it, until the next attempt is asked for. */
  screenshot?(): Promise<Buffer>;
}

/** Owns the browser: a case goes in, and its attempts come out. It serves one case at a time. */
export class Bridge {
  readonly #profile: Profile;
  readonly #dir: string;
  readonly #replay: Run | undefined;
  readonly #recorded: ((task: Task) => Source[]) | undefined;
  readonly #apps: Apps;
  readonly #hosts = new Set<string>();
  /** Why it could not start is kept, so that every trial can say so at once. */
  #host: Promise<Host | SetupError> | undefined;
  #latest: Host | undefined;
  #echoed = false;

  constructor(profile: Profile, dir: string, replay?: Run) {
    this.#profile = profile;
    this.#dir = dir;
    this.#replay = replay;
    this.#recorded = replay && replaying(replay);
    this.#apps = new Apps(dir);
  }

  /** Starts the browser for these tasks unless it is running; one that failed to start gets another try. Gives why it did not. */
  async prepare(tasks: Task[]): Promise<SetupError | undefined> {
    this.#apps.retry();
    const known = this.#hosts.size;
    for (const { subject, allowOrigins } of tasks) {
      for (const url of subject.kind === "app" ? [subject.url, ...allowOrigins] : allowOrigins) {
        this.#hosts.add(new URL(url).hostname);
      }
    }
    const host = await this.#host;
    if (host && (!(host instanceof Host) || this.#hosts.size > known)) await this.restart();
    const started = await this.#running();
    return started instanceof Host ? undefined : started;
  }

  answerer(): Answerer {
    const { browser, model } = this.#latest ?? {};
    return answererOf(this.#profile, { browser, model, replay: this.#replay, echoed: this.#echoed });
  }

  /** The attempts in order. Only the signal makes it throw: any other trouble is some trial's fault. */
  async *attempts(orders: Order[], signal: AbortSignal): AsyncGenerator<Tried> {
    const left = orders.filter(({ count }) => count > 0).map((order) => ({ ...order }));
    for (let next = left[0]; next; next = left[0]) {
      signal.throwIfAborted();
      const host = await this.#running();
      const attempts =
        host instanceof Host
          ? this.#try(host, left, signal)
          : [{ task: next.task, attempt: { fault: noModel(host.message) } }];
      for await (const tried of attempts) {
        const order = left[0] as Order;
        order.from++;
        if (--order.count === 0) left.shift();
        yield tried;
      }
    }
  }

  /** The next trial starts a new browser. */
  async restart(): Promise<void> {
    const host = await this.#host;
    this.#host = undefined;
    if (host instanceof Host) await host.browser.close();
  }

  async close(): Promise<void> {
    this.#apps.stop();
    await this.restart();
  }

  async #running(): Promise<Host | SetupError> {
    const last = await this.#host;
    if (last instanceof Host && !last.browser.alive) await this.restart();
    this.#host ??= this.#start();
    return this.#host;
  }

  async #start(): Promise<Host | SetupError> {
    try {
      this.#latest = await Host.start(this.#profile, this.#dir, [...this.#hosts]);
      return this.#latest;
    } catch (error) {
      return error instanceof SetupError ? error : new SetupError(`${messageOf(error)}.`, "Try again.");
    }
  }

  /** One or more of the first trials that are left. A trial that harms the tab or the browser is the last, and they are replaced. */
  async *#try(host: Host, left: Order[], signal: AbortSignal): AsyncGenerator<Tried> {
    const batches = left.map((order) => batchOf(order, this.#profile, host, this.#recorded)) as [Batch, ...Batch[]];
    const [first] = batches;
    let replace: "nothing" | "tabs" | "browser" = "tabs";
    try {
      if (first.task.subject.kind === "app") {
        const { observation, screenshot } = await this.#apps.observe(host, first, signal);
        if (this.#harmed(observation)) replace = "browser";
        yield { ...this.#tried(host, first.task, observation), screenshot };
        return;
      }
      for await (const [task, observation] of (await host.blank()).observe(batches, signal)) {
        if (observation === LATE) {
          replace = "browser";
          const looping = task.subject.kind === "code" && (await host.browser.responds());
          const message = looping ? "The subject's code kept the tab busy past the deadline." : "The browser hung.";
          yield { task, attempt: { fault: { cause: looping ? "subject" : "machine", name: "TimeoutError", message } } };
          return;
        }
        if (this.#harmed(observation)) replace = "browser";
        yield this.#tried(host, task, observation);
        if (observation.timedOut || replace === "browser") return;
      }
      replace = "nothing";
    } catch (error) {
      signal.throwIfAborted();
      const unserved = error instanceof SetupError;
      replace = unserved ? "nothing" : "browser";
      const [name, message = ""] = unserved
        ? ["AppError", error.message]
        : ["BrowserError", messageOf(error).split("\n")[0]];
      const fault = { cause: "machine", name, message } as const;
      yield { task: (left[0] as Order).task, attempt: { fault } };
    } finally {
      if (replace === "browser" || (replace === "tabs" && !(await host.closeTabs()))) await this.restart();
    }
  }

  /** The browser's own model does not come back from a hang or from its third crash. */
  #harmed({ calls, timedOut }: Observation): boolean {
    return this.#profile.backend === "chrome" && (timedOut || calls.some(({ error }) => error && needsRestart(error)));
  }

  #tried({ browser, warm }: Host, task: Task, seen: Observation): Tried {
    const observation = { ...seen, blocked: [...seen.blocked, ...browser.network.takeBlocked()] };
    const attempt = attemptOf(observation, task.subject, task.state);
    const models = observation.calls.filter(isAnswer).map(({ api }) => (APIS[api].nano ? "nano" : api));
    if (models.length) attempt.cold = models.some((model) => !warm.has(model));
    for (const model of models) warm.add(model);
    if (this.#profile.backend === "chrome" && observation.calls.some(isEcho)) {
      this.#echoed = true;
      if (!this.#profile.allow_echo) attempt.fault = noModel("This browser has no model: it echoes each request.");
    }
    return { task, attempt };
  }
}
