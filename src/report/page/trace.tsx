import type { JSX } from "preact";
import { APIS } from "../../core/apis.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import { traceOf } from "../../core/trace.ts";
import type { Call, Trial } from "../../core/trial.ts";
import type { CaseDetail } from "../page-data.ts";
import { duration } from "../wording.ts";
import { WordDiff } from "./diff.tsx";
import { Facts, useFirst, Value } from "./parts.tsx";

function settings(object: JsonObject = {}): JSX.Element | false {
  const lines = Object.entries(object).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return lines.length > 0 && <pre class="value code">{lines.join("\n")}</pre>;
}

/** The Prompt API's messages, each under its role; anything else as it is. */
function turns(label: string, sent: Json | undefined): [string, JSX.Element][] {
  if (sent === undefined || sent === null) return [];
  const messages = Array.isArray(sent) ? sent.map((message): JsonObject => Object(message)) : [];
  if (messages.length === 0 || messages.some(({ role }) => typeof role !== "string")) {
    return [[label, <Value of={sent} />]];
  }
  return messages.map(({ role, content }) => [String(role), <Value of={content} />]);
}

function CallView(call: Call): JSX.Element {
  const { api, method, input, output, error, usage, quota, state } = call;
  const { initialPrompts, ...options } = call.options;
  const timings = Object.entries({ create: call.createMs, "first token": call.firstTokenMs, total: call.totalMs })
    .flatMap(([name, ms]) => (ms === undefined ? [] : [`${name} ${duration(ms)}`]))
    .join(", ");
  return (
    <li>
      <h3>
        <code>{`${APIS[api].global}.${method}()`}</code> <small>{timings}</small>
      </h3>
      <Facts
        of={[
          ["Session", settings(options)],
          ...turns("Earlier", initialPrompts),
          ["Options", settings(call.callOptions)],
          ...turns("Sent", input),
          ["Returned", output !== undefined && <Value of={output} />],
          ["Threw", error && `${error.name}: ${error.message}`],
          ["State", state !== "available" && state],
          ["Context", usage !== undefined && `${usage}${quota ? ` of ${quota}` : ""} tokens`],
          ["Sampling", settings(call.sampling)],
        ]}
      />
    </li>
  );
}

export function Trace({ one, trial }: { one: CaseDetail; trial: Trial }): JSX.Element {
  const trace = traceOf(one, trial);
  const [calls, more] = useFirst(trace, 20);
  const reply = trace.findLast(({ api, method }) => method.startsWith(APIS[api].method))?.output;
  const { output } = trial;
  const reworked = typeof reply === "string" && typeof output === "string" && reply !== output;
  return (
    <>
      {calls.length > 0 ? <ol class="trace">{calls.map(CallView)}</ol> : <p class="none">It called no built-in API.</p>}
      {more}
      {reworked && (
        <WordDiff before={reply} after={output} labels={["The last reply", "What the subject made of it"]} />
      )}
      {trial.blocked?.[0] && <p class="remark">Blocked requests to {trial.blocked.join(", ")}.</p>}
    </>
  );
}
