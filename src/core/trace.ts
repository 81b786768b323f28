import { APIS } from "./apis.ts";
import type { CaseRecord } from "./run.ts";
import type { Call, Trial } from "./trial.ts";

/** The calls that a trial made to built-in APIs. */
export function traceOf({ request }: CaseRecord, trial: Trial): Call[] {
  if (trial.calls || !request) return trial.calls ?? [];
  const { output, fault, state, createMs, firstTokenMs, totalMs, usage, quota, sampling } = trial;
  const error = fault && fault.cause !== "check" ? { name: fault.name, message: fault.message } : undefined;
  const { method } = APIS[request.api];
  return [{ ...request, method, output, error, state, createMs, firstTokenMs, totalMs, usage, quota, sampling }];
}
