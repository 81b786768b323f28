import type { Json, JsonObject } from "../../core/json.ts";
import { sortedJson } from "../../core/sorted-json.ts";
import type { Reply, Request } from "../../core/subject.ts";
import { post } from "../post.ts";
import type { Recording } from "../recording.ts";

function fieldsOf(reply: Reply): JsonObject {
  return reply !== null && typeof reply === "object" && !Array.isArray(reply) ? (reply as JsonObject) : {};
}

function nextReply({ source, answered }: Recording, request: Request): Reply {
  answered.push(request);
  if (source.kind === "mock") {
    const { calls, ...others } = fieldsOf(source.script);
    const inTurn = Array.isArray(calls) && Object.keys(others).length === 0;
    return inTurn ? (calls[(answered.length - 1) % calls.length] ?? null) : source.script;
  }
  const wanted = sortedJson(request);
  const same = (other: Request): boolean => sortedJson(other) === wanted;
  const recorded = source.kind === "replay" ? source.calls.filter((call) => same(call.request)) : [];
  const found = recorded[answered.filter(same).length - 1];
  return found
    ? found.reply
    : { throw: "NotFoundError", message: "This request was not recorded in the replayed run." };
}

/** Plays the mock's or the replay's reply to a request. */
export async function playReply(recording: Recording, request: Request): Promise<Json> {
  const reply = nextReply(recording, request);
  const { throw: name, message, hang, crash } = fieldsOf(reply);
  if (typeof name === "string") throw new DOMException(String(message ?? "The mock threw this."), name);
  if (crash === true) post({ type: "crash" });
  return hang === true || crash === true ? new Promise(() => {}) : (reply as Json);
}
