import type { JSX } from "preact";
import type { JsonObject } from "../../core/json.ts";
import { traceOf } from "../../core/run.ts";
import type { Call, Trial } from "../../core/trial.ts";
import type { CaseDetail } from "../page-data.ts";
import { duration } from "../wording.ts";
import { Facts, useFirst, Value } from "./parts.tsx";

function settings(object: JsonObject = {}): JSX.Element | false {
  const lines = Object.entries(object).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return lines.length > 0 && <pre class="value code">{lines.join("\n")}</pre>;
}

function CallView(call: Call): JSX.Element {
  const { api, method, input, output, error, usage, quota, state } = call;
  const timings = Object.entries({ create: call.createMs, "first token": call.firstTokenMs, total: call.totalMs })
    .flatMap(([name, ms]) => (ms === undefined ? [] : [`${name} ${duration(ms)}`]))
    .join(", ");
  return (
    <li>
      <h3>
        <code>{`${api}.${method}()`}</code> <small>{timings}</small>
      </h3>
      <Facts
        of={[
          ["Session", settings(call.options)],
          ["Options", settings(call.callOptions)],
          ["Sent", input !== null && <Value of={input} />],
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
  const [calls, more] = useFirst(traceOf(one, trial), 20);
  return (
    <>
      {calls.length > 0 ? <ol class="trace">{calls.map(CallView)}</ol> : <p class="none">It called no built-in API.</p>}
      {more}
      {trial.blocked?.[0] && <p class="remark">Blocked requests to {trial.blocked.join(", ")}.</p>}
    </>
  );
}
