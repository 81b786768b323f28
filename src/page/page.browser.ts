import { load } from "./call-code.ts";
import { download } from "./download.ts";
import { PAGE } from "./protocol.ts";
import { answer } from "./stand-in/local-model.ts";
import { availabilityOf } from "./tracer.ts";
import { endApp, run, traceApp } from "./trials.ts";

const page = { run, load, traceApp, endApp, answer, availabilityOf, download };

/** What Node may call in a tab. */
export type PageApi = typeof page;

Object.defineProperty(globalThis, PAGE, { value: page, configurable: true });

// Playwright keeps every console message, so code that floods the console would fill Node's memory.
for (const level of ["log", "info", "debug", "warn", "error", "trace", "table", "dir"] as const) {
  console[level] = (): void => {};
}
