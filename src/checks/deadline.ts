import { setImmediate } from "node:timers/promises";
import { type Context, createContext, Script } from "node:vm";
import { isMainThread } from "node:worker_threads";
import { LIMITS } from "../core/limits.ts";
import { unwatched, watched } from "./watchdog.ts";

let sandbox: { context: Context; script: Script } | undefined;

export class DeadlineError extends Error {
  override readonly name = "DeadlineError";

  constructor(what: string) {
    super(`${what} did not finish within ${LIMITS.checkMs / 1000} s.`);
  }
}

/** Runs synchronous work, and stops it at the deadline. Only `vm` can interrupt a loop or a pattern. */
export function withinDeadline<T>(what: string, work: () => T): T {
  sandbox ??= { context: createContext({}), script: new Script("work()") };
  const { context, script } = sandbox;
  context.work = work;
  try {
    return unwatched(() => script.runInContext(context, { timeout: LIMITS.checkMs, displayErrors: false }));
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
      ? new DeadlineError(what)
      : error;
  }
}

/** Runs a user's code, which may return a promise that never settles. */
export async function settleWithinDeadline(what: string, work: () => unknown): Promise<unknown> {
  // The watchdog drops every waiting microtask with the one that it ends, so the check gets a turn of its own.
  await setImmediate();
  const started = performance.now();
  const result = withinDeadline(what, work);
  if (typeof (result as PromiseLike<unknown> | undefined)?.then !== "function") return result;
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(
      () => reject(new DeadlineError(what)),
      Math.max(1, LIMITS.checkMs - (performance.now() - started)),
    );
  });
  const settled = Promise.race([result, deadline]).finally(() => clearTimeout(timer));
  return isMainThread ? watched(settled, LIMITS.checkMs) : settled;
}
