import { APIS, type State } from "../core/apis.ts";
import type { Subject } from "../core/subject.ts";
import { textOf } from "../core/text.ts";
import type { Attempt, Call, Fault } from "../core/trial.ts";
import type { Observation } from "../page/protocol.ts";
import { faultOf, noModel } from "./faults.ts";
import { originOf } from "./network.ts";

/** Whether a call asked the model for an answer. */
export function isAnswer({ api, method }: Call): boolean {
  return method.startsWith(APIS[api].method);
}

/** A browser without a model may answer all the same, with the request and a few words of its own. */
export function isEcho(call: Call): boolean {
  const reply = isAnswer(call) ? textOf(call.output) : "";
  const own = /^[CG]PU backend|not available in Chromium/.exec(reply)?.[0];
  return own !== undefined && !textOf(call.input).includes(own);
}

/** What keeps a trial from saying anything about the model, whatever its subject returned. */
function machineFault(calls: Call[]): Fault | undefined {
  for (const { api, state, error } of calls) {
    if (state && state !== "available") return noModel(`${APIS[api].global} is ${state} in this browser.`);
    const fault = error && faultOf(error);
    if (fault?.cause === "machine") return fault;
  }
  return undefined;
}

function subjectFault({ thrown, timedOut, calls, output }: Observation, kind: Subject["kind"]): Fault | undefined {
  // The model rambled on to the deadline; or the subject let through what an API threw.
  const ofApi = calls.findLast(({ error }) =>
    timedOut
      ? error?.name === "TimeoutError"
      : thrown && error?.name === thrown.name && error.message === thrown.message,
  )?.error;
  const fault = ofApi && faultOf(ofApi);
  if (fault && fault.cause !== "machine") return fault;
  if (thrown) return { cause: kind === "api" ? "machine" : "subject", ...thrown };
  if (output !== undefined) return undefined;
  return { cause: "subject", name: "TimeoutError", message: "The subject did not return by the deadline." };
}

/** Turns what the page saw into an attempt, with its fault laid at the right door. */
export function attemptOf(observation: Observation, subject: Subject, imposed: State): Attempt {
  const { output, calls, blocked, totalMs } = observation;
  const ofMachine = imposed === "available" ? machineFault(calls) : undefined;
  const answer = calls.findLast(isAnswer);
  const ownRequest = subject.kind === "api" && subject.turns.length === 0;
  return {
    // A reply that broke off is evidence too.
    output: output === undefined && subject.kind === "api" ? answer?.output : output,
    fault: ofMachine ?? subjectFault(observation, subject.kind),
    calls: ownRequest && imposed === "available" ? undefined : calls,
    blocked: blocked.length ? [...new Set(blocked.map(originOf))] : undefined,
    state: calls.find(({ state }) => state && state !== "available")?.state ?? imposed,
    createMs: calls.find(({ method }) => method === "create")?.totalMs,
    firstTokenMs: answer?.firstTokenMs,
    totalMs,
    usage: answer?.usage,
    quota: answer?.quota,
    sampling: answer?.sampling,
  };
}
