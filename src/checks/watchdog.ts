import { Worker } from "node:worker_threads";

const BEAT_MS = 100;

// Counts missed beats and not the clock, so that a machine which slept is not taken for a loop.
const WATCH = `
const { workerData: { state, beatMs, mostMissed } } = require("node:worker_threads");
const { Session } = require("node:inspector");
let [seen, missed] = [0, 0];
setInterval(() => {
  const beat = Atomics.load(state, 1);
  missed = Atomics.load(state, 0) > 0 && beat === seen ? missed + 1 : 0;
  seen = beat;
  if (missed !== mostMissed) return;
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.terminateExecution", () => session.disconnect());
}, beatMs);`;

/** How many promises are being watched, and a counter that moves for as long as the event loop turns. */
let state: Int32Array | undefined;

function start(limitMs: number): Int32Array {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const workerData = { state: shared, beatMs: BEAT_MS, mostMissed: limitMs / BEAT_MS };
  new Worker(WATCH, { eval: true, workerData, execArgv: [] }).unref();
  setInterval(() => Atomics.add(shared, 1, 1), BEAT_MS).unref();
  return shared;
}

/** Runs work that has a deadline of its own, and so must not be taken for the watched code. */
export function unwatched<T>(work: () => T): T {
  const watching = state ? Atomics.exchange(state, 0, 0) : 0;
  try {
    return work();
  } finally {
    if (state) Atomics.store(state, 0, watching);
  }
}

/**
 * Frees the event loop if code that runs after an `await` holds it for `limitMs`. No timer can fire then, and `vm`
 * has long returned, so another thread ends the running script through the in-process inspector. No port is opened.
 */
export async function watched<T>(pending: Promise<T>, limitMs: number): Promise<T> {
  state ??= start(limitMs);
  Atomics.add(state, 1, 1);
  Atomics.add(state, 0, 1);
  try {
    return await pending;
  } finally {
    Atomics.sub(state, 0, 1);
  }
}
