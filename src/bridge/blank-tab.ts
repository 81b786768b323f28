import { on } from "node:events";
import { resolve } from "node:path";
import { mediaOf } from "../core/subject.ts";
import type { Job, Observation, Source } from "../page/protocol.ts";
import type { Browser } from "./browser.ts";
import type { LocalModel } from "./local-model.ts";
import { BRIDGE_ORIGIN } from "./network.ts";
import { Tab } from "./tab.ts";
import type { Task } from "./task.ts";
import { LATE, within } from "./within.ts";

/** How long after a trial's deadline the page has to say so itself. */
const GRACE_MS = 5000;

/** State that outlives a module and that the page cannot undo by itself. Code that names it gets a new page each trial. */
const LASTING =
  /\b(indexedDB|caches|cookieStore|getDirectory|customElements|BroadcastChannel)\b|document\.cookie|Symbol\.for\(|(window|self|document|globalThis)\.addEventListener/;

export interface Batch {
  task: Task;
  sources: Source[];
  count: number;
  timeoutMs: number;
  signal: AbortSignal;
}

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

  async #start({ task, sources, timeoutMs }: Batch, count: number): Promise<void> {
    const { subject, input, state, code } = task;
    await this.#show(task.allowOrigins);
    if (subject.kind === "api") {
      for (const { file, hash } of mediaOf(subject.request)) {
        this.#browser.network.media.set(hash, resolve(this.#dir, file));
      }
    } else if (code && !this.#loaded.has(code.hash)) {
      await Promise.all([this.tab.forget(BRIDGE_ORIGIN), this.tab.call("load", code.hash, code.source)]);
      this.#loaded.add(code.hash);
    }
    const inPage: Job["subject"] = subject.kind === "api" ? subject : { kind: "code", bundle: code?.hash ?? "", input };
    await this.tab.call("run", { subject: inPage, state, sources, count, timeoutMs });
  }

  /** Runs some of the batch's trials in one call, giving each as it ends, and `LATE` if the tab stops responding. */
  async *observe(batch: Batch): AsyncGenerator<Observation | typeof LATE> {
    const lasting = LASTING.test(batch.task.code?.source ?? "");
    const count = lasting ? 1 : batch.count;
    const failed = new AbortController();
    const lose = (): void => failed.abort(this.tab.lost.reason);
    this.tab.lost.throwIfAborted();
    this.tab.lost.addEventListener("abort", lose);
    // It gives what arrived before a crash, and only then throws.
    const observations = on(this.tab, "observation", { signal: failed.signal });
    this.#start(batch, count).catch((error) => failed.abort(error));
    try {
      for (let index = 0; index < count; index++) {
        const next = await within(batch.timeoutMs + GRACE_MS, observations.next(), batch.signal).catch((error) => {
          throw failed.signal.aborted ? failed.signal.reason : error;
        });
        yield next === LATE ? LATE : next.value[0];
      }
    } finally {
      if (lasting) this.#policy = undefined;
      this.tab.lost.removeEventListener("abort", lose);
      await observations.return?.();
    }
  }
}
