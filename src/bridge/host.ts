import { setTimeout as sleep } from "node:timers/promises";
import type { Profile } from "../core/profile.ts";
import { BlankTab } from "./blank-tab.ts";
import { Browser } from "./browser.ts";
import { modelOnDisk } from "./data-dir.ts";
import type { LocalModel } from "./local-model.ts";
import { LATE, within } from "./within.ts";

/** How long `availability()` may take. With no model on disk, waiting longer would not bring one. */
const PATIENCE_MS = { withModel: 30_000, without: 4000 };
const OPEN_MS = 60_000;

/** A running browser with all that lasts as long as it does. */
export class Host {
  readonly browser: Browser;
  readonly model: LocalModel | undefined;
  readonly patienceMs: number;
  /** The models that have answered since the browser started. */
  readonly warm = new Set<string>();
  readonly #dir: string;
  #blank: BlankTab | undefined;

  private constructor(browser: Browser, model: LocalModel | undefined, dir: string) {
    this.browser = browser;
    this.model = model;
    this.patienceMs =
      browser.dataDir && modelOnDisk(browser.dataDir).present ? PATIENCE_MS.withModel : PATIENCE_MS.without;
    this.#dir = dir;
  }

  static async start(profile: Profile, dir: string, hosts: string[] = []): Promise<Host> {
    const model =
      profile.backend === "ollama"
        ? await (await import("./local-model.ts")).LocalModel.find(profile.model ?? "")
        : undefined;
    const host = new Host(await Browser.launch(profile, dir, hosts), model, dir);
    if (host.patienceMs === PATIENCE_MS.withModel) await host.#awaitModel().catch(() => {});
    return host;
  }

  /** The browser registers a model that is on disk some time after it starts, and denies having it until then. */
  async #awaitModel(): Promise<void> {
    const { tab } = await this.blank();
    for (const end = Date.now() + this.patienceMs; Date.now() < end; await sleep(250)) {
      const state = await within(
        this.patienceMs,
        tab.call("availabilityOf", "summarizer", {}, this.patienceMs),
        tab.lost,
      );
      if (state === "available" || state === "absent") return;
    }
  }

  async blank(): Promise<BlankTab> {
    if (this.#blank && !this.#blank.tab.lost.aborted) return this.#blank;
    const opened = await within(OPEN_MS, BlankTab.open(this.browser, this.model, this.#dir));
    if (opened === LATE) throw new Error("The browser did not open a tab.");
    this.#blank = opened;
    return opened;
  }

  /** Stops whatever runs in any tab. False if the browser would not. */
  async closeTabs(): Promise<boolean> {
    this.#blank = undefined;
    return (await within(PATIENCE_MS.without, this.browser.closePages()).catch(() => LATE)) !== LATE;
  }
}
