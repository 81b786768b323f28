import type { Exception, Fault } from "../core/trial.ts";
import { STILL_STREAMING } from "../page/protocol.ts";

/** An exception's name, what its message contains, and whose fault it is. Any other is the machine's. */
const CAUSES: [name: string, contains: string, cause: "model" | "case"][] = [
  ["QuotaExceededError", "exceeded output limits", "model"],
  ["NotSupportedError", "low quality", "model"],
  ["NotSupportedError", "untested language", "model"],
  ["NotReadableError", "", "model"],
  ["TimeoutError", STILL_STREAMING, "model"],
  ["QuotaExceededError", "The input is too large", "case"],
  ["NotSupportedError", "language options are not supported", "case"],
  ["NotSupportedError", "The request is invalid", "case"],
  ["NotSupportedError", "not a supported json schema", "case"],
  ["NotSupportedError", "both topK and temperature", "case"],
  ["NotSupportedError", "Session is not initialized with", "case"],
  ["TypeError", "", "case"],
  ["RangeError", "", "case"],
  ["SyntaxError", "", "case"],
];

/** Whose fault it is that a built-in API threw this. */
export function faultOf(exception: Exception): Fault {
  const message = exception.message.toLowerCase();
  const row = CAUSES.find(([name, contains]) => name === exception.name && message.includes(contains.toLowerCase()));
  return { cause: row?.[2] ?? "machine", ...exception };
}

/** The name of the fault of a trial that found no model to ask. Such a trial costs no time, so it stops no run. */
export const NO_MODEL = "NoModelError";

export function noModel(why: string): Fault {
  return { cause: "machine", name: NO_MODEL, message: `${why} Run: nano-evals doctor` };
}

/** Whether the browser must restart before it can answer again. */
export function needsRestart({ name, message }: Exception): boolean {
  return name === "NotSupportedError" && message.includes("crashed too many times");
}
