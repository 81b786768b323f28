import type { Observation } from "../page/protocol.ts";
import type { Batch } from "./batch.ts";
import { serve } from "./dev-server.ts";
import type { AppTrial, Drive } from "./drive-app.ts";
import type { Host } from "./host.ts";
import { SetupError } from "./setup-error.ts";

const SCREENSHOT_MS = 10_000;

/** The dev servers and drivers of `app:` subjects, each started or imported once. */
export class Apps {
  readonly #dir: string;
  readonly #servers = new Map<string, () => void>();
  /** Why an app could not be served, so that each of its trials does not wait to find out again. */
  readonly #failures = new Map<string, SetupError>();
  readonly #drives = new Map<string, Drive>();

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** The batch's next trial. Its tab is still open, for `screenshot`. */
  async observe(
    host: Host,
    batch: Batch,
    signal: AbortSignal,
  ): Promise<{ observation: Observation; screenshot(): Promise<Buffer> }> {
    const { driveApp, importDrive } = await import("./drive-app.ts");
    const task = batch.task as AppTrial["task"];
    await this.#serve(task.subject, signal);
    const version = task.code?.hash ?? "";
    const drive = this.#drives.get(version) ?? (await importDrive(task.subject.drive));
    this.#drives.set(version, drive);
    const source = batch.sources[0] as AppTrial["source"];
    const { observation, tab } = await driveApp(host.browser, {
      ...batch,
      task,
      drive,
      source,
      signal,
      model: host.model,
    });
    return { observation, screenshot: () => tab.page.screenshot({ timeout: SCREENSHOT_MS }) };
  }

  async #serve({ url, start }: AppTrial["task"]["subject"], signal: AbortSignal): Promise<void> {
    const { origin } = new URL(url);
    if (this.#failures.has(origin)) throw this.#failures.get(origin);
    try {
      if (!this.#servers.has(origin)) this.#servers.set(origin, await serve(url, start, this.#dir, signal));
    } catch (error) {
      if (error instanceof SetupError) this.#failures.set(origin, error);
      throw error;
    }
  }

  /** Lets an app that could not be served be tried again. */
  retry(): void {
    this.#failures.clear();
  }

  stop(): void {
    for (const stop of this.#servers.values()) stop();
    this.#servers.clear();
  }
}
