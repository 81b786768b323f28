import { API_NAMES, APIS, type ApiName, type State } from "../core/apis.ts";
import { type BuiltIn, NATIVE, type Options, type Session } from "./built-in.ts";
import { plainRequest } from "./plain.ts";
import { globals } from "./post.ts";
import type { Recording } from "./recording.ts";
import { standIn } from "./stand-in/stand-in.ts";
import { traceSession } from "./trace-session.ts";

let recording: Recording;

/** Models whose `availability()` hung, and would hang again for every trial. */
const silent = new Set<string>();

function implementation(api: ApiName): BuiltIn | undefined {
  return recording.source.kind === "native" ? NATIVE[api] : standIn(api, recording);
}

/** What the API says of these options, with silence taken as "unavailable". */
export async function availabilityOf(api: ApiName, options: Options | undefined, patienceMs: number): Promise<State> {
  const model = APIS[api].nano ? "nano" : api;
  const native = NATIVE[api];
  if (!native) return "absent";
  if (silent.has(model)) return "unavailable";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<State>((resolve) => {
    timer = setTimeout(() => {
      silent.add(model);
      resolve("unavailable");
    }, patienceMs);
  });
  return Promise.race([native.availability(options), late]).finally(() => clearTimeout(timer));
}

/** `answer` is for these options and `state` for the API: a language that it lacks is no fault of the machine. */
async function ask(api: ApiName, options?: Options): Promise<{ answer: State; state: State }> {
  const { state: imposed, source } = recording;
  if (imposed !== "available") return { answer: imposed, state: imposed };
  const query = (given?: Options): Promise<State> =>
    source.kind === "native"
      ? availabilityOf(api, given, source.patienceMs)
      : standIn(api, recording).availability(given);
  const answer = await query(options);
  const optionsMatter = answer === "unavailable" && api !== "translator";
  return { answer, state: optionsMatter ? await query() : answer };
}

/** What Chrome throws. It would download instead, since a driven page always has the user's gesture. */
function refusal(answer: State): DOMException {
  return answer === "downloadable" || answer === "downloading"
    ? new DOMException(
        'Requires a user gesture when availability is "downloading" or "downloadable".',
        "NotAllowedError",
      )
    : new DOMException("Unable to create a text session because the service is not running.", "NotSupportedError");
}

function traced(api: ApiName): BuiltIn {
  async function availability(options?: Options): Promise<State> {
    const open = recording.begin("availability", plainRequest(api, options));
    try {
      const { answer, state } = await ask(api, options);
      const output = answer === "absent" ? "unavailable" : answer;
      open.end({ output, state });
      return output;
    } catch (error) {
      open.fail(error);
      throw error;
    }
  }

  async function create(options?: Options): Promise<Session> {
    const mine = recording;
    const open = mine.begin("create", plainRequest(api, options));
    try {
      const { answer, state } = await ask(api, options);
      open.call.state = state === "available" && answer !== "unavailable" ? answer : state;
      const real = open.call.state === "available" ? implementation(api) : undefined;
      if (!real) throw refusal(answer);
      const session = await real.create(options);
      open.end();
      return traceSession(session, api, options, mine);
    } catch (error) {
      open.fail(error);
      throw error;
    }
  }

  // A function, as feature tests expect, whose `instanceof` holds for the browser's own sessions.
  function Interface(): never {
    throw new TypeError("Illegal constructor");
  }
  Interface.prototype = NATIVE[api]?.prototype ?? {};
  const params = api === "prompt" && { params: async (): Promise<unknown> => implementation(api)?.params?.() ?? null };
  return Object.assign(Interface, { availability, create }, params);
}

export const TRACED = Object.fromEntries(API_NAMES.map((api) => [api, traced(api)])) as Record<ApiName, BuiltIn>;

/**
 * From now on the seven globals write into this recording. One that the browser lacks is there all the same: a subject
 * that saw it missing would fall back unseen, and be scored as the model.
 */
export function traceInto(next: Recording): void {
  recording = next;
  for (const api of API_NAMES) {
    if (next.state === "absent") delete globals[APIS[api].global];
    else globals[APIS[api].global] = TRACED[api];
  }
}
