import type { BrowserContext, CDPSession, Page } from "playwright-core";
import type { Profile } from "../core/profile.ts";
import { messageOf } from "../core/text.ts";
import { claimDataDir, dataDirOf } from "./data-dir.ts";
import { findBrowser, INSTALL_CHROME, type InstalledBrowser } from "./find-browser.ts";
import { findOrInstallBrowser } from "./install-browser.ts";
import { Network } from "./network.ts";
import { chromium } from "./playwright.ts";
import { SetupError } from "./setup-error.ts";
import { switchesOf } from "./switches.ts";
import { LATE, within } from "./within.ts";

const LAUNCH_MS = 60_000;
const ANSWER_MS = 5000;

/** The browser that a profile runs in. Throws if there is none, saying what to install. */
export function browserFor(profile: Profile, dir: string): InstalledBrowser {
  const { backend, channel, executable } = profile;
  if (backend !== "chrome" && !channel && !executable) return findOrInstallBrowser();
  const found = findBrowser(profile, dir);
  if (found) return found;
  if (executable) throw new SetupError(`There is no browser at ${executable}.`, "Correct the profile's executable.");
  throw new SetupError(
    `${channel ?? "Chrome"} is not installed.`,
    channel ? "Install it, or name another channel." : INSTALL_CHROME,
  );
}

function launchFault(error: unknown, dataDir: string): SetupError {
  const log = messageOf(error);
  if (/ProcessSingleton|SingletonLock|existing browser session|already in use/i.test(log)) {
    return new SetupError(`The browser profile in ${dataDir} is in use by another browser.`, "Close that browser.");
  }
  const complaint = /\[err\] (.*(?:error|fatal).*)/i.exec(log)?.[1];
  return new SetupError(`The browser did not start: ${complaint ?? log.split("\n")[0]}.`, "Reinstall or update it.");
}

/** One process of the browser, from its launch to its end. */
export class Browser {
  readonly installed: InstalledBrowser;
  readonly version: string;
  readonly network = new Network();
  /** Empty where the profile is a throwaway one. */
  readonly dataDir: string;
  readonly #context: BrowserContext;
  #release = (): void => {};
  #session: CDPSession | undefined;
  #pid: number | undefined;
  /** The browser opens with a page, and ends when its last is closed. */
  #spare: Page | undefined;

  private constructor(installed: InstalledBrowser, context: BrowserContext, dataDir: string) {
    this.installed = installed;
    this.version = context.browser()?.version() ?? "";
    this.dataDir = dataDir;
    this.#context = context;
    this.#spare = context.pages()[0];
  }

  static async launch(profile: Profile, dir: string, hosts: string[] = []): Promise<Browser> {
    const installed = browserFor(profile, dir);
    const real = profile.backend === "chrome";
    const headless = profile.headless ?? !real;
    if (!headless && process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new SetupError(
        "There is no display for the browser's window.",
        "Put xvfb-run -a before the command, or give the profile headless: true.",
      );
    }
    const dataDir = real ? dataDirOf(profile, installed.channel, dir) : "";
    const release = real ? claimDataDir(dataDir) : (): void => {};
    let browser: Browser | undefined;
    async function start(): Promise<Browser> {
      await browser?.close();
      const context = await chromium().launchPersistentContext(dataDir, {
        ...switchesOf(profile, hosts),
        executablePath: installed.executable,
        headless,
        timeout: LAUNCH_MS,
        // A service worker's requests would pass the routes unseen.
        serviceWorkers: "block",
        acceptDownloads: false,
        // A signal must first end the run's log, and the browser's death not be counted as a trial's.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      });
      browser = new Browser(installed, context, dataDir);
      await Promise.all([browser.network.guard(context), browser.#findProcess()]);
      return browser;
    }
    try {
      // A browser that dies as it starts would otherwise cost every trial of the run.
      const started = await start().catch(start);
      started.#release = release;
      return started;
    } catch (error) {
      await browser?.close();
      release();
      throw launchFault(error, dataDir);
    }
  }

  async #findProcess(): Promise<void> {
    this.#session = await this.#context.browser()?.newBrowserCDPSession();
    const processes = await this.#session?.send("SystemInfo.getProcessInfo");
    this.#pid = processes?.processInfo.find(({ type }) => type === "browser")?.id;
  }

  get alive(): boolean {
    return this.#context.browser()?.isConnected() ?? false;
  }

  /** Whether the browser's own process answers, whatever its tabs do. */
  async responds(): Promise<boolean> {
    const answer = this.#session?.send("Browser.getVersion").catch(() => undefined);
    return answer !== undefined && ![LATE, undefined].includes((await within(ANSWER_MS, answer)) as undefined);
  }

  async newPage(): Promise<Page> {
    const spare = this.#spare;
    this.#spare = undefined;
    return spare ?? this.#context.newPage();
  }

  /** Closes every page that was handed out, and any that those opened. */
  async closePages(): Promise<void> {
    this.#spare ??= await this.#context.newPage();
    await Promise.all(this.#context.pages().map((page) => page !== this.#spare && page.close()));
  }

  async close(): Promise<void> {
    const closed = await within(ANSWER_MS, this.#context.close()).catch(() => undefined);
    if (closed === LATE && this.#pid && this.alive) process.kill(this.#pid, "SIGKILL");
    this.#release();
  }
}
