import { type Context, createContext, Script } from "node:vm";
import { LIMITS } from "./limits.ts";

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
