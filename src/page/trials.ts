import type { State } from "../core/apis.ts";
import { asOutput, exceptionOf } from "../core/output.ts";
import { callApi } from "./call-api.ts";
import { callCode, markPage } from "./call-code.ts";
import { post, postSoon } from "./post.ts";
import type { Job, Observation, Source } from "./protocol.ts";
import { Recording, since } from "./recording.ts";
import { traceInto } from "./tracer.ts";

declare const scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };

/** Waits for `work` and then for the calls that it left open. True if the deadline came first. */
async function outlasts(timeoutMs: number, recording: Recording, work?: Promise<unknown>): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timedOut = await new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, timeoutMs, true);
    Promise.resolve(work)
      .then(() => recording.heard())
      .then(() => resolve(false));
  });
  clearTimeout(timer);
  recording.close(timedOut);
  return timedOut;
}

async function observe({ subject, state, timeoutMs }: Job, source: Source): Promise<Observation> {
  const recording = new Recording(state, source);
  const observation: Observation = { calls: recording.calls, blocked: [], totalMs: timeoutMs };
  const start = performance.now();
  traceInto(recording);

  async function call(run: () => Promise<unknown>): Promise<void> {
    try {
      observation.output = asOutput(await run());
    } catch (error) {
      observation.thrown = exceptionOf(error);
    }
    observation.totalMs = since(start);
  }

  async function within(run: () => Promise<unknown>): Promise<Observation> {
    const timedOut = await outlasts(timeoutMs, recording, call(run));
    return { ...observation, timedOut };
  }

  if (subject.kind === "api") return within(() => callApi(subject.request, subject.turns, state));

  // The page's content security policy stops requests to other origins, and tells us in a task of its own.
  const onBlocked = ({ blockedURI }: SecurityPolicyViolationEvent): number => observation.blocked.push(blockedURI);
  const restore = markPage();
  addEventListener("securitypolicyviolation", onBlocked);
  const seen = await within(() => callCode(subject.bundle, subject.input));
  await scheduler.postTask(() => {}, { priority: "background" });
  removeEventListener("securitypolicyviolation", onBlocked);
  restore();
  return seen;
}

/** Runs the jobs' trials, reporting each as it ends. It stops at one that timed out, whose code may still be running. */
export async function run(jobs: Job[]): Promise<void> {
  for (const job of jobs) {
    for (let index = 0; index < job.count; index++) {
      // A user's code may never let the page go on.
      if (job.subject.kind === "code") post();
      const observation = await observe(job, job.sources[index % job.sources.length] as Source);
      postSoon({ type: "observation", observation });
      if (observation.timedOut) return post();
    }
  }
  post();
}

let appRecording: Recording | undefined;

/** Traces an app's own page from before its first script. */
export function traceApp(state: State, source: Source): void {
  appRecording = new Recording(state, source, (call) => post({ type: "call", call }));
  traceInto(appRecording);
}

/** Ends an app's trial. True if a call was still open after `timeoutMs`. */
export async function endApp(timeoutMs: number): Promise<boolean> {
  if (timeoutMs > 0) return appRecording ? outlasts(timeoutMs, appRecording) : false;
  appRecording?.close(true);
  return true;
}
