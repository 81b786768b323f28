import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import { isMainThread, Worker } from "node:worker_threads";

// While code that follows an `await` loops, no timer can fire and `vm` has long returned. Only another thread can
// get a word in, through the in-process inspector, which opens no port.

const BEAT_MS = 100;
const INTERRUPT = "nano-evals.interrupt";

const WATCH = `
const { workerData: waiting } = require("node:worker_threads");
const { Session } = require("node:inspector");
setInterval(() => {
  if (Atomics.load(waiting, 0) === 0 || Atomics.add(waiting, 1, 1) < 3) return;
  const session = new Session();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: 'globalThis[Symbol.for("${INTERRUPT}")]()' }, () => session.disconnect());
}, ${BEAT_MS});`;

/** The deadline of the check whose code is running, once it has returned a promise. */
export interface Watch {
  until?: number;
}

const running = new AsyncLocalStorage<Watch>();
/** How many promises are awaited, and for how many beats the event loop has stood still. */
let waiting: Int32Array | undefined;

/** Runs in the midst of whatever holds the main thread, and ends it if it is an overdue check. */
function interrupt(): void {
  if (performance.now() < (running.getStore()?.until ?? Infinity)) return;
  // Node aborts if a script ends inside an async scope. Handling an uncaught exception is its one way to close them.
  process.setUncaughtExceptionCaptureCallback(() => {});
  Reflect.get(process, "_fatalException")(new Error("A check overran its deadline."));
  process.setUncaughtExceptionCaptureCallback(null);
  const { Session }: typeof import("node:inspector") = createRequire(import.meta.url)("node:inspector");
  const session = new Session();
  session.connect();
  setImmediate(() => session.disconnect());
  session.post("Runtime.terminateExecution");
}

function start(): Int32Array {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  Reflect.set(globalThis, Symbol.for(INTERRUPT), interrupt);
  new Worker(WATCH, { eval: true, workerData: shared, execArgv: [] }).unref();
  setInterval(() => Atomics.store(shared, 1, 0), BEAT_MS).unref();
  return shared;
}

/** Marks `work`, and all that it goes on to do, as a check's. */
export function asCheck<T>(watch: Watch, work: () => T): T {
  return running.run(watch, work);
}

/** Until `pending` settles, keeps a check that is past its deadline from holding the event loop. */
export async function watched<T>(pending: PromiseLike<T>): Promise<T> {
  if (!isMainThread) return pending;
  waiting ??= start();
  Atomics.add(waiting, 0, 1);
  try {
    return await pending;
  } finally {
    Atomics.sub(waiting, 0, 1);
  }
}
