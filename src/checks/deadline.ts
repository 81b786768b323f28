import { setImmediate } from "node:timers/promises";
import { type Context, createContext, Script } from "node:vm";
import { LIMITS } from "../core/limits.ts";
import { asCheck, type Watch, watched } from "./watchdog.ts";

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
    return script.runInContext(context, { timeout: LIMITS.checkMs, displayErrors: false });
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
  const until = performance.now() + LIMITS.checkMs;
  const watch: Watch = {};
  const result = asCheck(watch, () => withinDeadline(what, work));
  if (typeof (result as PromiseLike<unknown> | undefined)?.then !== "function") return result;
  watch.until = until;
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new DeadlineError(what)), Math.max(1, until - performance.now()));
  });
  // Without `await`, the result would be adopted in a microtask, which the watchdog may drop.
  return await Promise.race([watched(result as PromiseLike<unknown>), deadline]).finally(() => clearTimeout(timer));
}
