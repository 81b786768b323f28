import type { State } from "../core/apis.ts";
import type { Json, JsonObject } from "../core/json.ts";
import type { Reply, Request, Script } from "../core/subject.ts";
import type { Call, Exception } from "../core/trial.ts";

/** The global through which Node calls the page, and the one through which the page answers. */
export const PAGE = "__nanoEvals";
export const BINDING = "__nanoEvalsPost";

/** The callback to which a bundle of the user's code hands its export. */
export const RECEIVE = "__nanoEvalsReceive";

/** The errors of a call that had not ended by the deadline. The first is the model's fault. */
export const STILL_STREAMING = "The reply was still streaming at the deadline.";
export const SILENT = "No answer came by the deadline, which the profile's timeout sets.";

/** Where one trial's answers come from. Only the mock's and the replay's hold replies. */
export type Source =
  /** `patienceMs` is how long `availability()` may take. */
  | { kind: "native"; patienceMs: number }
  | { kind: "mock"; script: Script }
  | { kind: "replay"; calls: { request: Request; reply: Reply }[] }
  | { kind: "ollama" };

type PageSubject =
  | { kind: "api"; request: Request; turns: string[] }
  /** `bundle` names code that `load` was given. */
  | { kind: "code"; bundle: string; input: Json };

/** `count` trials of one case. The i-th takes `sources[i % sources.length]`. */
export interface Job {
  subject: PageSubject;
  state: State;
  sources: Source[];
  count: number;
  timeoutMs: number;
}

/** What the page saw of one trial. Whose fault an exception is gets decided in Node. */
export interface Observation {
  output?: Json;
  thrown?: Exception;
  timedOut?: boolean;
  calls: Call[];
  blocked: string[];
  totalMs: number;
}

/** A message of the Prompt API as a local model takes it. Images are PNG in base64. */
export interface ChatMessage {
  role: string;
  content: string;
  images?: string[];
}

/** A request to a local model. `options` has its defaults filled in, and `messages` the session so far. */
export interface Question {
  request: Request;
  options: JsonObject;
  messages: ChatMessage[];
}

export type AnswerPart = { delta: string } | { done: true } | { error: Exception };

export type PageMessage =
  | { type: "observation"; observation: Observation }
  /** From an app's page, which may navigate away before its trial ends. */
  | { type: "call"; call: Call }
  | { type: "crash" }
  | { type: "ask"; id: string; question: Question }
  | { type: "cancel"; id: string }
  | { type: "progress"; loaded: number };
