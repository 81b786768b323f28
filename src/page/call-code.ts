import type { Json } from "../core/json.ts";
import { collect } from "./built-in.ts";
import { globals } from "./post.ts";
import { RECEIVE } from "./protocol.ts";

/** Evaluates a bundle anew, and hands its export to the callback. */
type Evaluate = (receive: (subject: unknown) => void) => Promise<void>;

const AsyncFunction = (async (): Promise<void> => {}).constructor as new (...source: string[]) => Evaluate;
const bundles = new Map<string, Evaluate>();

export function load(name: string, source: string): void {
  bundles.set(name, new AsyncFunction(RECEIVE, `"use strict";${source}`));
}

/** The `code:` subject. A stream that it returns is read to its end. */
export async function callCode(bundle: string, input: Json): Promise<unknown> {
  let subject: unknown;
  await bundles.get(bundle)?.((exported) => {
    subject = exported;
  });
  if (typeof subject !== "function") throw new TypeError("The export that the golden file names is not a function.");
  const output = await subject(structuredClone(input));
  return output?.[Symbol.asyncIterator] ? collect(output) : output;
}

let ownGlobals: Set<string> | undefined;

/** Gives a function that undoes what code does to the page from now on: globals, timers, storage and elements. */
export function markPage(): () => void {
  ownGlobals ??= new Set(Object.keys(globals));
  const known = ownGlobals;
  // Timers are numbered in order.
  const nextTimer = (): number => window.setTimeout(() => {});
  const first = nextTimer();
  return () => {
    for (let timer = first, last = nextTimer(); timer <= last; timer++) clearTimeout(timer);
    for (const key of Object.keys(globals)) if (!known.has(key)) delete globals[key];
    if (localStorage.length) localStorage.clear();
    if (sessionStorage.length) sessionStorage.clear();
    document.body.replaceChildren();
  };
}
