import type { Profile } from "../core/profile.ts";
import type { Source } from "../page/protocol.ts";
import type { Host } from "./host.ts";
import type { Task } from "./task.ts";

/** Seconds for a trial where the profile gives none. A real model's first call also loads it. */
const TIMEOUTS = { scripted: 5, scriptedApp: 30, model: 120 };

const NO_REPLY: Source = { kind: "mock", script: { throw: "NotFoundError", message: "The mock has no reply." } };

/** Trials `from` to `from + count - 1` of a task. */
export interface Order {
  task: Task;
  from: number;
  count: number;
}

/** An order as a page takes it. Its i-th trial takes `sources[i % sources.length]`. */
export interface Batch extends Order {
  sources: Source[];
  timeoutMs: number;
}

/** `recorded` is a replay's. Trial n of a case takes reply n, modulo their number. */
export function batchOf(
  order: Order,
  { backend, timeout }: Profile,
  host: Host,
  recorded?: (task: Task) => Source[],
): Batch {
  const { task, from } = order;
  if (backend === "chrome" || backend === "ollama") {
    const source: Source = backend === "chrome" ? { kind: "native", patienceMs: host.patienceMs } : { kind: "ollama" };
    return { ...order, sources: [source], timeoutMs: (timeout ?? TIMEOUTS.model) * 1000 };
  }
  const all = recorded?.(task) ?? task.scripts.map((script): Source => ({ kind: "mock", script }));
  const sources = all.length > 0 ? [...all.slice(from % all.length), ...all.slice(0, from % all.length)] : [NO_REPLY];
  const seconds = timeout ?? (task.subject.kind === "app" ? TIMEOUTS.scriptedApp : TIMEOUTS.scripted);
  return { ...order, sources, timeoutMs: seconds * 1000 };
}
