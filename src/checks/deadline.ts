import { type Context, createContext, Script } from "node:vm";
import { LIMITS } from "../core/limits.ts";

let sandbox: { context: Context; script: Script } | undefined;

function overrun(what: string): Error {
  return new Error(`${what} did not finish within ${LIMITS.checkMs / 1000} s.`);
}

/** Runs synchronous work, and stops it at the deadline. Only `vm` can interrupt a loop or a pattern. */
export function withinDeadline<T>(what: string, work: () => T): T {
  sandbox ??= { context: createContext({}), script: new Script("work()") };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, { timeout: LIMITS.checkMs, displayErrors: false });
  } catch (error) {
    throw (error as NodeJS.ErrnoException | null)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? overrun(what) : error;
  }
}

/** Runs a user's code, which may return a promise that never settles. */
export async function settleWithinDeadline(what: string, work: () => unknown): Promise<unknown> {
  const started = performance.now();
  const result = withinDeadline(what, work);
  if (typeof (result as PromiseLike<unknown> | undefined)?.then !== "function") return result;
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(() => reject(overrun(what)), Math.max(1, LIMITS.checkMs - (performance.now() - started)));
  });
  return Promise.race([result, deadline]).finally(() => clearTimeout(timer));
}
