import { on } from "node:events";
import { resolve } from "node:path";
import { mediaOf } from "../core/subject.ts";
import type { Job, Observation } from "../page/protocol.ts";
import type { Batch } from "./batch.ts";
import type { Browser } from "./browser.ts";
import type { LocalModel } from "./local-model.ts";
import { BRIDGE_ORIGIN } from "./network.ts";
import { Tab } from "./tab.ts";
import type { Task } from "./task.ts";
import { LATE, within } from "./within.ts";

/** How long after a trial's deadline the page has to say so itself. */
const GRACE_MS = 5000;

/** The empty page in which `api:` and `code:` subjects run. It is kept from case to case. */
export class BlankTab {
  readonly tab: Tab;
  readonly #browser: Browser;
  readonly #dir: string;
  readonly #loaded = new Set<string>();
  /** The origins that the page's policy allows; undefined when it must be loaded anew. */
  #policy: string | undefined;

  private constructor(browser: Browser, tab: Tab, dir: string) {
    this.#browser = browser;
    this.tab = tab;
    this.#dir = dir;
  }

  static async open(browser: Browser, model: LocalModel | undefined, dir: string): Promise<BlankTab> {
    const blank = new BlankTab(browser, await Tab.open(browser, model), dir);
    await blank.#show([]);
    return blank;
  }

  async #show(allowed: string[]): Promise<void> {
    this.#browser.network.allowed = allowed;
    if (this.#policy === allowed.join()) return;
    // A page that no server gave us counts as a public site, which needs leave to reach loopback. Older browsers ask none.
    if (allowed.length > 0)
      await this.tab.page
        .context()
        .grantPermissions(["local-network-access"], { origin: BRIDGE_ORIGIN })
        .catch(() => {});
    await this.tab.showBlank(BRIDGE_ORIGIN);
    this.#policy = allowed.join();
    this.#loaded.clear();
  }

  async #job({ task, sources, count, timeoutMs }: Batch): Promise<Job> {
    const { subject, input, state, code } = task;
    if (subject.kind === "api") {
      for (const { file, hash } of mediaOf(subject.request))
        this.#browser.network.media.set(hash, resolve(this.#dir, file));
    } else if (code && !this.#loaded.has(code.hash)) {
      await Promise.all([this.tab.forget(BRIDGE_ORIGIN), this.tab.call("load", code.hash, code.source)]);
      this.#loaded.add(code.hash);
    }
    const inPage: Job["subject"] = subject.kind === "api" ? subject : { kind: "code", bundle: code?.hash ?? "", input };
    return { subject: inPage, state, sources, count, timeoutMs };
  }

  async #start(batches: Batch[]): Promise<void> {
    await this.#show(batches[0]?.task.allowOrigins ?? []);
    const jobs: Job[] = [];
    for (const batch of batches) jobs.push(await this.#job(batch));
    await this.tab.call("run", jobs);
  }

  /** Runs as many of the first trials as one call can, giving each as it ends, and `LATE` if the tab stops responding. */
  async *observe(all: [Batch, ...Batch[]], signal: AbortSignal): AsyncGenerator<[Task, Observation | typeof LATE]> {
    const [first] = all;
    const lasting = first.task.code?.lasting;
    const sharesPage = ({ task }: Batch): boolean =>
      task.subject.kind !== "app" && !task.code?.lasting && task.allowOrigins.join() === first.task.allowOrigins.join();
    const other = all.findIndex((batch) => !sharesPage(batch));
    const batches = lasting ? [{ ...first, count: 1 }] : all.slice(0, other < 0 ? undefined : other);

    const failed = new AbortController();
    const lose = (): void => failed.abort(this.tab.lost.reason);
    this.tab.lost.throwIfAborted();
    this.tab.lost.addEventListener("abort", lose);
    // It gives what arrived before a crash, and only then throws.
    const observations = on(this.tab, "observation", { signal: failed.signal });
    this.#start(batches).catch((error) => failed.abort(error));
    try {
      for (const { task, count, timeoutMs } of batches) {
        for (let index = 0; index < count; index++) {
          const next = await within(timeoutMs + GRACE_MS, observations.next(), signal).catch((error) => {
            throw failed.signal.aborted ? failed.signal.reason : error;
          });
          yield [task, next === LATE ? LATE : next.value[0]];
        }
      }
    } finally {
      if (lasting) this.#policy = undefined;
      this.tab.lost.removeEventListener("abort", lose);
      await observations.return?.();
    }
  }
}
