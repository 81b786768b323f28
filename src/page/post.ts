import { BINDING, type PageMessage } from "./protocol.ts";

export const globals = globalThis as unknown as Record<string, unknown>;

/** Few enough that Node scores one lot while the page makes the next. */
const MOST_HELD = 50;

const held: PageMessage[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** Sends these and all that was held. They leave the tab before this returns, and so survive a hang or a crash. */
export function post(...messages: PageMessage[]): void {
  clearTimeout(timer);
  const all = [...held.splice(0), ...messages];
  if (all.length > 0) (globals[BINDING] as (text: string) => void)(JSON.stringify(all));
}

/** Holds a message until the page next waits for anything, so that trials which take no time travel together. */
export function postSoon(message: PageMessage): void {
  held.push(message);
  if (held.length === 1) timer = setTimeout(post);
  else if (held.length === MOST_HELD) post();
}
