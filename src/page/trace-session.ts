import { APIS, type ApiName } from "../core/apis.ts";
import type { JsonObject } from "../core/json.ts";
import { LIMITS } from "../core/limits.ts";
import { type Method, methodOf, type Options, type Session } from "./built-in.ts";
import { plain, plainRequest } from "./plain.ts";
import type { OpenCall, Recording } from "./recording.ts";

const SAMPLING = ["temperature", "topK", "samplingMode"];

function samplingOf(session: Session): JsonObject | undefined {
  const reported = SAMPLING.filter((key) => session[key] !== undefined && session[key] !== null);
  return reported.length ? (Object.fromEntries(reported.map((key) => [key, session[key]])) as JsonObject) : undefined;
}

/** Reads a reply as fast as it comes, so that its timings do not depend on the subject's reading. */
async function pump(
  reader: ReadableStreamDefaultReader<string>,
  open: OpenCall,
  onDelta: (delta: string) => void,
): Promise<void> {
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (open.token(read.value) > LIMITS.outputCharacters) {
      void reader.cancel();
      throw new DOMException("The response exceeded output limits and was truncated.", "QuotaExceededError");
    }
    onDelta(read.value);
  }
  open.end({ output: open.call.output ?? "" });
}

/** Replaces the session's methods with ones that write each call into the recording. */
export function traceSession(session: Session, api: ApiName, options: unknown, recording: Recording): Session {
  const { method, usage } = APIS[api];
  const streaming = `${method}Streaming`;
  const stream = methodOf<ReadableStream<string>>(session, streaming);
  const measure = usage && methodOf<Promise<number>>(session, usage.measure);
  const clone = methodOf<Promise<Session>>(session, "clone");
  const measuring = new Set<Promise<unknown>>();
  recording.sessions.push(session);

  function begin(name: string, input: unknown, callOptions?: Options): OpenCall {
    const open = recording.begin(name, plainRequest(api, options, input, callOptions));
    const quota = usage && session[usage.quota];
    Object.assign(open.call, { state: "available", sampling: samplingOf(session) });
    if (Number.isFinite(quota)) open.call.quota = quota as number;
    const held = (session.contextUsage as number | undefined) ?? 0;
    // Not awaited: a streaming method must return at once. The call itself reports any error.
    const measured: Promise<unknown> | undefined = measure?.(input, callOptions)
      .then((tokens) => Object.assign(open.call, { usage: held + tokens }))
      .catch(() => {})
      .finally(() => measuring.delete(measured as Promise<unknown>));
    if (measured) measuring.add(measured);
    return open;
  }

  function fail(open: OpenCall, error: unknown, callOptions?: Options): unknown {
    // A subject that stops a reply which had begun has met no fault.
    const stopped = callOptions?.signal?.aborted || (error as Error | undefined)?.name === "AbortError";
    if (stopped && open.call.firstTokenMs !== undefined) open.end();
    else open.fail(error);
    return error;
  }

  function traceAnswer(name: string): void {
    const answer = methodOf<Promise<unknown>>(session, name);
    if (!answer) return;
    session[name] = async (input: unknown, callOptions?: Options): Promise<unknown> => {
      const open = begin(name, input, callOptions);
      try {
        // Streaming underneath gives the time to first token, and tells a model that rambles from a browser that hangs.
        if (stream && name === method && String(input).trim()) {
          await pump(stream(input, callOptions).getReader(), open, () => {});
          return open.call.output;
        }
        const result = await answer(input, callOptions);
        open.end({ output: plain(result) });
        return result;
      } catch (error) {
        throw fail(open, error, callOptions);
      }
    };
  }

  function traceStream(start: Method<ReadableStream<string>>): Method<ReadableStream<string>> {
    return (input, callOptions) => {
      const open = begin(streaming, input, callOptions);
      let reader: ReadableStreamDefaultReader<string>;
      try {
        reader = start(input, callOptions).getReader();
      } catch (error) {
        throw fail(open, error, callOptions);
      }
      return new ReadableStream({
        start(controller) {
          pump(reader, open, (delta) => controller.enqueue(delta))
            .then(() => controller.close())
            .catch((error) => controller.error(fail(open, error, callOptions)));
        },
        cancel(reason) {
          if (open.call.firstTokenMs === undefined) open.expire();
          else open.end();
          return reader.cancel(reason);
        },
      });
    };
  }

  traceAnswer(method);
  traceAnswer("append");
  if (stream) session[streaming] = traceStream(stream);
  if (api === "prompt" && recording.source.kind === "native") {
    // Chromium's tab crashes if this session is destroyed while it measures, and the measuring is our doing.
    const destroy = session.destroy.bind(session);
    session.destroy = (): void => (measuring.size > 0 ? void Promise.all(measuring).then(destroy) : destroy());
  }
  if (clone) {
    session.clone = async (cloneOptions?: Options): Promise<Session> => {
      const open = recording.begin("clone", plainRequest(api, options));
      const copy = await clone(cloneOptions).catch((error) => Promise.reject(fail(open, error)));
      open.end();
      return traceSession(copy, api, options, recording);
    };
  }
  return session;
}
