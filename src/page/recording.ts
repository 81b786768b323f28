import type { State } from "../core/apis.ts";
import { LIMITS } from "../core/limits.ts";
import { exceptionOf } from "../core/output.ts";
import type { Request } from "../core/subject.ts";
import type { Call } from "../core/trial.ts";
import type { Session } from "./built-in.ts";
import { SILENT, type Source, STILL_STREAMING } from "./protocol.ts";

/** Milliseconds, to the tenth that a page's clock can tell. */
export function since(start: number): number {
  return Math.round((performance.now() - start) * 10) / 10;
}

/** A call that has begun. */
export class OpenCall {
  readonly call: Call;
  /** Resolves at the first sign of life: a token, a result or an error. */
  readonly heard: Promise<void>;
  readonly #start = performance.now();
  readonly #onEnd: () => void;
  #hear = (): void => {};
  #lastToken: number | undefined;
  #ended = false;

  constructor(call: Call, onEnd: () => void) {
    this.call = call;
    this.#onEnd = onEnd;
    this.heard = new Promise((resolve) => {
      this.#hear = resolve;
    });
  }

  /** Adds to the reply, and gives its length so far. */
  token(delta: string): number {
    const text = `${this.call.output ?? ""}${delta}`;
    if (this.#ended) return text.length;
    this.call.output = text.slice(0, LIMITS.outputCharacters);
    this.call.firstTokenMs ??= since(this.#start);
    this.#lastToken = performance.now();
    this.#hear();
    return text.length;
  }

  end(result: Partial<Call> = {}): void {
    if (this.#ended) return;
    this.#ended = true;
    Object.assign(this.call, result, { totalMs: since(this.#start) });
    this.#hear();
    this.#onEnd();
  }

  fail(error: unknown): void {
    this.end({ error: exceptionOf(error) });
  }

  /** A reply that stalled for the latter half of its time is the machine's silence, not the model's rambling. */
  expire(): void {
    const streaming = this.#lastToken !== undefined && since(this.#lastToken) < since(this.#start) / 2;
    this.fail({ name: "TimeoutError", message: streaming ? STILL_STREAMING : SILENT });
  }
}

/** The trace of one trial. */
export class Recording {
  readonly state: State;
  readonly source: Source;
  readonly calls: Call[] = [];
  readonly sessions: Session[] = [];
  /** The requests that the stand-in has answered. */
  readonly answered: Request[] = [];
  readonly #open = new Set<OpenCall>();
  readonly #onCall?: (call: Call) => void;

  constructor(state: State, source: Source, onCall?: (call: Call) => void) {
    this.state = state;
    this.source = source;
    this.#onCall = onCall;
  }

  begin(method: string, request: Request): OpenCall {
    if (this.calls.length >= LIMITS.callsPerTrial) {
      throw new RangeError(`A trial may call the built-in APIs ${LIMITS.callsPerTrial} times.`);
    }
    const call = { ...request, method };
    const open = new OpenCall(call, () => {
      this.#open.delete(open);
      this.#onCall?.(call);
    });
    this.calls.push(call);
    this.#open.add(open);
    return open;
  }

  /** A subject that gave up on a call may have hidden a hung browser behind its fallback, so we wait and see. */
  async heard(): Promise<void> {
    await Promise.all([...this.#open].map(({ heard }) => heard));
  }

  close(timedOut: boolean): void {
    for (const open of this.#open) {
      if (timedOut) open.expire();
      else open.end();
    }
    for (const session of this.sessions) session.destroy();
  }
}
