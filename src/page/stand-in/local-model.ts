import { post } from "../post.ts";
import type { AnswerPart, Question } from "../protocol.ts";

const waiting = new Map<string, ReadableStreamDefaultController<string>>();

/** Puts a question to the local model, by way of Node. */
export function askLocalModel(question: Question, signal: AbortSignal): ReadableStream<string> {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  signal.addEventListener("abort", () => waiting.delete(id) && post({ type: "cancel", id }));
  return new ReadableStream({
    start(controller) {
      signal.throwIfAborted();
      waiting.set(id, controller);
      post({ type: "ask", id, question });
    },
  });
}

/** Node calls this with each part of the answer. */
export function answer(id: string, part: AnswerPart): void {
  const controller = waiting.get(id);
  if ("delta" in part) {
    controller?.enqueue(part.delta);
    return;
  }
  waiting.delete(id);
  if ("error" in part) controller?.error(new DOMException(part.error.message, part.error.name));
  else controller?.close();
}
