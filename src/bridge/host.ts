import { setTimeout as sleep } from "node:timers/promises";
import type { State } from "../core/apis.ts";
import type { Profile } from "../core/profile.ts";
import { BlankTab } from "./blank-tab.ts";
import { Browser } from "./browser.ts";
import { modelOnDisk } from "./data-dir.ts";
import type { LocalModel } from "./local-model.ts";
import { LATE, within } from "./within.ts";

const WAIT_MS = { registration: 30_000, open: 60_000, close: 5000 };

/** How long `availability()` may take. A new profile first measures the machine; Chromium may never answer. */
function patienceOf({ timeout }: Profile, { installed }: Browser): number {
  return (timeout ?? (installed.channel === "chromium" ? 8 : 30)) * 1000;
}

/** A running browser with all that lasts as long as it does. */
export class Host {
  readonly browser: Browser;
  readonly model: LocalModel | undefined;
  readonly patienceMs: number;
  /** The models that have answered since the browser started. */
  readonly warm = new Set<string>();
  readonly #dir: string;
  #blank: BlankTab | undefined;

  private constructor(browser: Browser, model: LocalModel | undefined, dir: string, patienceMs: number) {
    this.browser = browser;
    this.model = model;
    this.patienceMs = patienceMs;
    this.#dir = dir;
  }

  static async start(profile: Profile, dir: string, hosts: string[] = []): Promise<Host> {
    const model =
      profile.backend === "ollama"
        ? await (await import("./local-model.ts")).LocalModel.find(profile.model ?? "")
        : undefined;
    const browser = await Browser.launch(profile, dir, hosts);
    const host = new Host(browser, model, dir, patienceOf(profile, browser));
    if (browser.dataDir && modelOnDisk(browser.dataDir).present)
      await host.awaitModel(["downloadable", "downloading", "unavailable"]);
    return host;
  }

  /** The browser learns what it can do some time after it starts, and until then reports one of the `early` states. */
  async awaitModel(early: State[]): Promise<void> {
    const ask = async (): Promise<State> =>
      (await this.blank()).tab.call("availabilityOf", "summarizer", {}, this.patienceMs);
    for (const end = Date.now() + Math.min(this.patienceMs, WAIT_MS.registration); Date.now() < end; await sleep(250)) {
      const state = await within(this.patienceMs, ask()).catch(() => LATE);
      if (!early.includes(state as State)) return;
    }
  }

  async blank(): Promise<BlankTab> {
    if (this.#blank && !this.#blank.tab.lost.aborted) return this.#blank;
    const opened = await within(WAIT_MS.open, BlankTab.open(this.browser, this.model, this.#dir));
    if (opened === LATE) throw new Error("The browser did not open a tab.");
    this.#blank = opened;
    return opened;
  }

  /** Stops whatever runs in any tab. False if the browser would not. */
  async closeTabs(): Promise<boolean> {
    this.#blank = undefined;
    const closed = await within(WAIT_MS.close, this.browser.closePages()).catch(() => LATE);
    // What a page sent as it closed is no later trial's doing.
    this.browser.network.takeBlocked();
    return closed !== LATE;
  }
}
