import { createJiti } from "jiti";
import type { Page } from "playwright-core";
import type { Json } from "../core/json.ts";
import { asOutput, exceptionOf } from "../core/output.ts";
import type { ModuleExport, Subject } from "../core/subject.ts";
import type { Observation, Source } from "../page/protocol.ts";
import type { Browser } from "./browser.ts";
import type { LocalModel } from "./local-model.ts";
import { BLANK_PATH } from "./network.ts";
import { callSource, Tab } from "./tab.ts";
import type { Task } from "./task.ts";
import { LATE, within } from "./within.ts";

/** What `app.drive` exports: it does what a user would, and returns what they then see. */
export type Drive<Input = Json> = (page: Page, input: Input) => unknown;

export async function importDrive({ path, name }: ModuleExport): Promise<Drive> {
  // Watch mode must see an edited driver.
  const jiti = createJiti(import.meta.url, { moduleCache: false, fsCache: false, interopDefault: false });
  const drive = (await jiti.import<Record<string, unknown>>(path))[name];
  if (typeof drive !== "function") throw new TypeError(`The export "${name}" of ${path} is not a function.`);
  return drive as Drive;
}

export interface AppTrial {
  task: Task & { subject: Extract<Subject, { kind: "app" }> };
  drive: Drive;
  source: Source;
  model: LocalModel | undefined;
  timeoutMs: number;
  signal: AbortSignal;
}

const LAST_WORD_MS = 5000;

/** One trial of the running app, in a tab of its own that is left open. Throws if the app or the tab is lost. */
export async function driveApp(browser: Browser, trial: AppTrial): Promise<{ observation: Observation; tab: Tab }> {
  const { task, drive, source, model, timeoutMs } = trial;
  const { origin } = new URL(task.subject.url);
  const tab = await Tab.open(browser, model, callSource("traceApp", task.state, source));
  const { page } = tab;
  const signal = AbortSignal.any([trial.signal, tab.lost]);
  const observation: Observation = { calls: [], blocked: [], totalMs: timeoutMs };
  tab.on("call", (call) => observation.calls.push(call));
  browser.network.allowed = [origin, ...task.allowOrigins];
  await Promise.all([tab.forget(origin), browser.network.guardSockets(page)]);
  // The trial's deadline is the only one, so that a slow model does not time a locator out.
  page.setDefaultTimeout(0);
  if ((await within(timeoutMs, page.goto(task.subject.url), signal)) === LATE) {
    throw new Error(`${task.subject.url} did not load by the deadline.`);
  }

  const start = performance.now();
  const driving = async (): Promise<Partial<Observation>> => {
    try {
      return { output: asOutput(await drive(page, structuredClone(task.input))) };
    } catch (error) {
      return { thrown: exceptionOf(error) };
    }
  };
  const result = await within(timeoutMs, driving(), signal);
  const totalMs = Math.round(performance.now() - start);
  const left = result === LATE ? 0 : Math.max(1, timeoutMs - totalMs);
  const timedOut = await within(left + LAST_WORD_MS, tab.call("endApp", left), signal);
  if (timedOut === LATE) throw new Error("The tab stopped responding.");
  // A request that the app sent last has reached the routes once one that we send after it is answered.
  await within(
    LAST_WORD_MS,
    page.evaluate((path) => fetch(path).then(() => {}), BLANK_PATH).catch(() => {}),
    signal,
  );
  return { observation: { ...observation, ...(result !== LATE && result), totalMs, timedOut }, tab };
}
