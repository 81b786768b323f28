import { APIS, type State } from "../core/apis.ts";
import type { Request } from "../core/subject.ts";
import { methodOf, type Options } from "./built-in.ts";
import { withMedia } from "./plain.ts";
import { TRACED } from "./tracer.ts";

/** The `api:` subject. In a state where there is no model to call, it abstains. */
export async function callApi(request: Request, turns: string[], state: State): Promise<unknown> {
  if (state !== "available") return null;
  const { api, callOptions } = request;
  const options: Options = { ...request.options };
  if (request.options.initialPrompts) options.initialPrompts = await withMedia(request.options.initialPrompts);
  const input = await withMedia(request.input);
  const answer = methodOf<Promise<unknown>>(await TRACED[api].create(options), APIS[api].method);
  for (const turn of turns) await answer?.(turn);
  return answer?.(input, callOptions);
}
