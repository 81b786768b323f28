import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { lock } from "../core/lock.ts";
import { InputError } from "../core/problem.ts";
import { replaceFile } from "../core/replace-file.ts";
import type { Run } from "../core/run.ts";
import { messageOf } from "../core/text.ts";
import { capturing } from "./capture.ts";
import { type Entry, entriesOf, LOG_FORMAT, RunBuilder } from "./entries.ts";
import { stateFolder, statePath } from "./find-run.ts";
import { readRun } from "./read-run.ts";

const BLOCK = 1 << 16;

/** Removes a last line that was cut off, which the next entry would otherwise be joined to. */
function dropCutLine(descriptor: number): void {
  const block = Buffer.alloc(BLOCK);
  const { size } = fstatSync(descriptor);
  for (let end = size; end > 0; end -= BLOCK) {
    const start = Math.max(0, end - BLOCK);
    const lineBreak = block.subarray(0, readSync(descriptor, block, 0, end - start, start)).lastIndexOf("\n");
    if (lineBreak < 0) continue;
    if (start + lineBreak + 1 < size) ftruncateSync(descriptor, start + lineBreak + 1);
    return;
  }
}

/** Writes a whole run, whose content has passed the capture policy. The file appears whole or not at all. */
export function writeRun(file: string, run: Run): void {
  replaceFile(file, (draft) => {
    let text = `${JSON.stringify({ format: LOG_FORMAT, header: run.header, fingerprint: run.fingerprint })}\n`;
    for (const entry of entriesOf(run)) {
      text += `${JSON.stringify(entry)}\n`;
      if (text.length < BLOCK * 16) continue;
      appendFileSync(draft, text);
      text = "";
    }
    appendFileSync(draft, text);
  });
}

function unwritable(file: string, error: unknown): Error {
  return new Error(
    `Cannot write the run log ${file}: ${messageOf(error)}. Mend that, then use: nano-evals run --resume`,
  );
}

/** Claims a log against a second runner and against `prune`, and gives the function that lets it go. */
export function claimRun(file: string): () => void {
  return lock(
    `${file}.lock`,
    (pid) => new InputError({ file, message: `This run is still going, in process ${pid}.` }),
  );
}

/** A run log that is open for appending. `run` is always what a reader of the file would get. */
export class RunLog {
  readonly file: string;
  readonly run: Run;
  readonly #builder: RunBuilder;
  readonly #capture: (entry: Entry) => Entry;
  #descriptor: number | undefined;
  #release: (() => void) | undefined;

  private constructor(file: string, run: Run, redact: string[]) {
    this.file = file;
    this.run = run;
    this.#builder = new RunBuilder(run);
    this.#capture = capturing(redact, (key) => this.#builder.case(key));
  }

  /** Starts a log in the project with all that `run` holds so far. `redact` is the profile's. */
  static create(dir: string, run: Run, redact: string[] = []): RunLog {
    const file = join(statePath(dir, "runs"), `${run.header.id}.jsonl`);
    const log = new RunLog(file, { header: run.header, fingerprint: run.fingerprint, cases: [] }, redact);
    for (const entry of entriesOf(run)) log.#builder.add(log.#capture(entry));
    try {
      stateFolder(dir, "runs");
      log.#release = claimRun(file);
      writeRun(file, log.run);
    } catch (error) {
      log.close();
      throw unwritable(file, error);
    }
    return log;
  }

  static async open(file: string, redact: string[] = []): Promise<RunLog> {
    return new RunLog(file, await readRun(file), redact);
  }

  /** Opens a log in order to add trials, which only one process at a time may do. */
  static async openAlone(file: string, redact: string[]): Promise<RunLog> {
    const release = claimRun(file);
    const log = await RunLog.open(file, redact);
    log.#release = release;
    return log;
  }

  /** When this returns the entry is with the operating system, and survives a kill of this process. */
  append(entry: Entry): void {
    const captured = this.#capture(entry);
    if (this.#descriptor === undefined) {
      // Windows cannot truncate a file that is open for appending.
      const repairing = openSync(this.file, "r+");
      dropCutLine(repairing);
      closeSync(repairing);
      this.#descriptor = openSync(this.file, "a");
    }
    try {
      appendFileSync(this.#descriptor, `${JSON.stringify(captured)}\n`);
    } catch (error) {
      this.#closeFile();
      throw unwritable(this.file, error);
    }
    this.#builder.add(captured);
  }

  close(): void {
    this.#closeFile();
    this.#release?.();
    this.#release = undefined;
  }

  #closeFile(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
