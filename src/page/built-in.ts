import { API_NAMES, APIS, type ApiName, type State } from "../core/apis.ts";
import { globals } from "./post.ts";

export type Options = Record<string, unknown> & { signal?: AbortSignal };

/** What the seven kinds of session have in common. `APIS` names the rest. */
export type Session = Record<string, unknown> & { destroy(): void };

/** One of the seven globals. */
export interface BuiltIn {
  prototype?: object;
  availability(options?: Options): Promise<State>;
  create(options?: Options): Promise<Session>;
  params?(): Promise<unknown>;
}

/** The browser's own, taken before the tracer replaces them. */
export const NATIVE = Object.fromEntries(API_NAMES.map((api) => [api, globals[APIS[api].global]])) as Record<
  ApiName,
  BuiltIn | undefined
>;

export type Method<Result> = (input: unknown, options?: Options) => Result;

export function methodOf<Result>(session: Session, name: string): Method<Result> | undefined {
  return (session[name] as Method<Result> | undefined)?.bind(session);
}

export async function collect(deltas: AsyncIterable<string>): Promise<string> {
  let text = "";
  for await (const delta of deltas) text += delta;
  return text;
}
