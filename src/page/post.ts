import { BINDING, type PageMessage } from "./protocol.ts";

export const globals = globalThis as unknown as Record<string, unknown>;

/** The message leaves the tab before this returns, so it survives a hang or a crash that follows. */
export function post(message: PageMessage): void {
  (globals[BINDING] as (text: string) => void)(JSON.stringify(message));
}
