import { keyOf } from "../core/feature.ts";
import { hash } from "../core/hash.ts";
import type { CaseRun, Run } from "../core/run.ts";
import type { Reply } from "../core/subject.ts";
import { traceOf } from "../core/trace.ts";
import type { Trial } from "../core/trial.ts";
import type { Source } from "../page/protocol.ts";
import { isAnswer } from "./attempt.ts";
import type { Task } from "./task.ts";

function sourceOf(recorded: CaseRun, trial: Trial): Source {
  const calls = traceOf(recorded, trial)
    .filter(isAnswer)
    .map(({ api, options, input, callOptions, output, error }) => {
      const reply: Reply = error ? { throw: error.name, message: error.message } : (output ?? null);
      return { request: { api, options, input, callOptions }, reply };
    });
  return { kind: "replay", calls };
}

/** Gives the function that finds a task's recorded trials, among which the page then matches each request. */
export function replaying(run: Run): (task: Task) => Source[] {
  // What was withheld or redacted is not what the model said.
  const whole = run.cases.filter(({ capture, trials }) => capture === "full" && trials.length > 0);
  const sent = ({ request, input, subject, state }: CaseRun): string => hash([subject, state, request ?? input]);
  const byKey = new Map(whole.map((one) => [keyOf(one), one]));
  const bySent = new Map(whole.map((one) => [sent(one), one]));
  return (task) => {
    const { subject, state, input } = task;
    const sending = hash([subject.kind, state, subject.kind === "api" ? subject.request : input]);
    const namesake = byKey.get(keyOf(task));
    const recorded = namesake && sent(namesake) === sending ? namesake : (bySent.get(sending) ?? namesake);
    return recorded?.trials.map((trial) => sourceOf(recorded, trial)) ?? [{ kind: "replay", calls: [] }];
  };
}
