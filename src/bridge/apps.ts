import type { Observation } from "../page/protocol.ts";
import type { Batch } from "./blank-tab.ts";
import { serve } from "./dev-server.ts";
import type { AppTrial, Drive } from "./drive-app.ts";
import type { Host } from "./host.ts";

const SCREENSHOT_MS = 10_000;

/** The dev servers and drivers of `app:` subjects, each started or imported once. */
export class Apps {
  readonly #dir: string;
  readonly #servers = new Map<string, () => void>();
  readonly #drives = new Map<string, Drive>();

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** The batch's next trial. Its tab is still open, for `screenshot`. */
  async observe(host: Host, batch: Batch): Promise<{ observation: Observation; screenshot(): Promise<Buffer> }> {
    const { driveApp, importDrive } = await import("./drive-app.ts");
    const task = batch.task as AppTrial["task"];
    const { url, start } = task.subject;
    const { origin } = new URL(url);
    if (!this.#servers.has(origin)) this.#servers.set(origin, await serve(url, start, this.#dir, batch.signal));
    const version = task.code?.hash ?? "";
    const drive = this.#drives.get(version) ?? (await importDrive(task.subject.drive));
    this.#drives.set(version, drive);
    const source = batch.sources[0] as AppTrial["source"];
    const { observation, tab } = await driveApp(host.browser, { ...batch, task, drive, source, model: host.model });
    return { observation, screenshot: () => tab.page.screenshot({ timeout: SCREENSHOT_MS }) };
  }

  stop(): void {
    for (const stop of this.#servers.values()) stop();
    this.#servers.clear();
  }
}
