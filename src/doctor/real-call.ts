import type { Bridge } from "../bridge/bridge.ts";
import { APIS } from "../core/apis.ts";
import { textOf } from "../core/text.ts";
import type { Attempt } from "../core/trial.ts";
import type { Finding } from "./finding.ts";
import type { Need } from "./needs.ts";

const INPUT = "Say hello in one short sentence.";

/** One call down the path that a run takes. */
export async function realCall(bridge: Bridge, { api, options }: Pick<Need, "api" | "options">): Promise<Finding> {
  const subject = { kind: "api" as const, request: { api, options, input: INPUT, callOptions: {} }, turns: [] };
  const task = {
    feature: "doctor",
    id: "call",
    subject,
    input: INPUT,
    state: "available" as const,
    allowOrigins: [],
    scripts: ["Hello."],
  };
  let attempt: Attempt = {};
  for await (const tried of bridge.attempts([{ task, from: 0, count: 1 }], new AbortController().signal))
    attempt = tried.attempt;
  const { fault, output, totalMs = 0 } = attempt;
  if (fault) {
    const detail = `${fault.name}: ${fault.message.replace(" Run: nano-evals doctor", "")}`;
    return { subject: "A call", status: "problem", detail, fix: "Mend what is reported above, and try again." };
  }
  const reply = JSON.stringify(textOf(output).slice(0, 60));
  return {
    subject: "A call",
    status: "ok",
    detail: `${APIS[api].global} answered ${reply} in ${Math.round(totalMs)} ms`,
  };
}
