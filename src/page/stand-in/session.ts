import { APIS, type ApiName } from "../../core/apis.ts";
import type { Json, JsonObject } from "../../core/json.ts";
import { collect, type Options, type Session } from "../built-in.ts";
import { plainRequest } from "../plain.ts";
import type { Recording } from "../recording.ts";
import { askLocalModel } from "./local-model.ts";
import { chatMessage, type Message, messagesOf, tokensIn, userMessage } from "./messages.ts";
import { failedTo, propertiesOf } from "./options.ts";
import { playReply } from "./replies.ts";
import { blankResult, deltasOf, resultOf } from "./results.ts";

/** Of the order of Gemini Nano's, which vary by version. The translator and the detector have no quota. */
const CONTEXT_WINDOW = 8192;
const INPUT_QUOTA = 6000;

/** A session that behaves as Chrome's does. `history` is what the Prompt API has been told so far. */
export function standInSession(api: ApiName, options: Options, recording: Recording, history: Message[]): Session {
  const { method, streams, usage, nano } = APIS[api];
  const chat = api === "prompt";
  const quota = chat ? CONTEXT_WINDOW : nano ? INPUT_QUOTA : Number.POSITIVE_INFINITY;
  const properties = propertiesOf(api, options);
  const running = new Set<AbortController>();
  let destroyed = false;

  const destruction = (): DOMException =>
    chat
      ? new DOMException("The model execution session has been destroyed.", "InvalidStateError")
      : new DOMException("signal is aborted without reason", "AbortError");

  function admit(name: string, callOptions: Options | undefined): void {
    callOptions?.signal?.throwIfAborted();
    if (!destroyed) return;
    const cause = destruction();
    throw new DOMException(failedTo(name, api, cause.message), cause.name);
  }

  const read = (input: unknown): Message[] => (chat ? messagesOf(input, options, history) : [userMessage(input)]);

  function withinQuota(messages: Message[]): Message[] {
    const requested = tokensIn(messages);
    // A replay has the real model's word on what fitted.
    if (requested <= quota || recording.source.kind === "replay") return messages;
    throw Object.assign(new DOMException("The input is too large.", "QuotaExceededError"), { requested, quota });
  }

  /** Runs `work` until it ends, the caller aborts it, or the session is destroyed. */
  function stoppable<T>(control: AbortController, caller: AbortSignal | undefined, work: Promise<T>): Promise<T> {
    running.add(control);
    caller?.addEventListener("abort", () => control.abort(caller.reason));
    return new Promise<T>((resolve, reject) => {
      control.signal.addEventListener("abort", () => reject(control.signal.reason));
      work.then(resolve, reject);
    }).finally(() => running.delete(control));
  }

  async function generate(
    input: unknown,
    callOptions: Options | undefined,
    signal: AbortSignal,
    onDelta: (delta: string) => void,
  ): Promise<Json> {
    const messages = withinQuota(read(input));
    const request = plainRequest(api, options, input, callOptions);
    let reply: Json = "";
    if (recording.source.kind === "ollama") {
      const session = await Promise.all([...history, ...messages].map(chatMessage));
      const question = { request, options: properties as JsonObject, messages: session };
      for await (const delta of askLocalModel(question, signal)) {
        reply += delta;
        onDelta(delta);
      }
    } else {
      reply = await playReply(recording, request);
      signal.throwIfAborted();
      if (streams) deltasOf(reply).forEach(onDelta);
    }
    if (chat) history.push(...messages, { ...userMessage(deltasOf(reply).join("")), role: "assistant" });
    return reply;
  }

  const isBlank = (input: unknown): boolean => !chat && !String(input).trim();

  function stream(input: unknown, callOptions?: Options): ReadableStream<string> {
    admit(`${method}Streaming`, callOptions);
    const control = new AbortController();
    return new ReadableStream({
      async start(controller) {
        if (!isBlank(input)) {
          const work = generate(input, callOptions, control.signal, (delta) => controller.enqueue(delta));
          await stoppable(control, callOptions?.signal, work);
          if (!chat) controller.enqueue("");
        }
        controller.close();
      },
      cancel: (reason) => control.abort(reason),
    });
  }

  const session = Object.assign(chat ? new EventTarget() : {}, properties, {
    async [method](input: unknown, callOptions?: Options): Promise<Json> {
      admit(method, callOptions);
      if (isBlank(input)) return blankResult(api, String(input));
      if (streams) return collect(stream(input, callOptions));
      const control = new AbortController();
      const work = generate(input, callOptions, control.signal, () => {});
      return resultOf(api, String(input), await stoppable(control, callOptions?.signal, work));
    },
    destroy(): void {
      destroyed = true;
      for (const control of running) control.abort(destruction());
    },
  }) as Session;

  if (streams) session[`${method}Streaming`] = stream;
  if (usage) {
    session[usage.quota] = quota;
    session[usage.measure] = async (input: unknown, callOptions?: Options): Promise<number> => {
      admit(usage.measure, callOptions);
      return tokensIn(read(input));
    };
  }
  if (chat) {
    withinQuota(history);
    Object.defineProperty(session, "contextUsage", { enumerable: true, get: () => tokensIn(history) });
    session.oncontextoverflow = null;
    session.append = async (input: unknown, callOptions?: Options): Promise<void> => {
      admit("append", callOptions);
      history.push(...withinQuota(read(input)));
    };
    session.clone = async (cloneOptions?: Options): Promise<Session> => {
      admit("clone", cloneOptions);
      return standInSession(api, options, recording, [...history]);
    };
  }
  options.signal?.addEventListener("abort", session.destroy);
  return session;
}
