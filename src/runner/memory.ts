import type { Answerer } from "../bridge/answerer.ts";
import type { Order } from "../bridge/batch.ts";
import type { Bridge, Tried } from "../bridge/bridge.ts";
import type { Task } from "../bridge/task.ts";
import { hash } from "../core/hash.ts";
import type { Attempt } from "../core/trial.ts";
import type { Attempts } from "./execution.ts";

/** Watch mode's bridge. It asks the model only for what it has not been asked before, so an edited check costs no call. */
export class Memory implements Attempts {
  readonly #bridge: Bridge;
  #byContent = new Map<string, Attempt[]>();
  #byTask = new Map<Task, Attempt[]>();

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  /** Forgets all but these tasks' attempts. Those that met a fault of the machine go too, unless the mock scripted it. */
  keep(tasks: Task[]): void {
    const earlier = this.#byContent;
    this.#byContent = new Map();
    this.#byTask = new Map();
    for (const task of tasks) {
      const key = hash({ ...task, code: task.code?.hash });
      const known = earlier.get(key) ?? [];
      const attempts = task.scripts.length === 0 && known.some(({ fault }) => fault?.cause === "machine") ? [] : known;
      this.#byContent.set(key, attempts);
      this.#byTask.set(task, attempts);
    }
  }

  has(task: Task, count: number): boolean {
    return (this.#byTask.get(task)?.length ?? 0) >= count;
  }

  async *attempts(orders: Order[], signal: AbortSignal): AsyncGenerator<Tried> {
    for (const { task, from, count } of orders) {
      const known = this.#byTask.get(task) ?? [];
      const reused = known.slice(from, from + count);
      for (const attempt of reused) yield { task, attempt };
      for await (const tried of this.#bridge.attempts(
        [{ task, from: from + reused.length, count: count - reused.length }],
        signal,
      )) {
        known.push(tried.attempt);
        yield tried;
      }
    }
  }

  answerer(): Answerer {
    return this.#bridge.answerer();
  }

  restart(): Promise<void> {
    return this.#bridge.restart();
  }
}
