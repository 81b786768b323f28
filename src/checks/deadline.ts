import { setImmediate } from "node:timers/promises";
import { DeadlineError, withinDeadline } from "../core/deadline.ts";
import { LIMITS } from "../core/limits.ts";
import { asCheck, type Watch, watched } from "./watchdog.ts";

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
