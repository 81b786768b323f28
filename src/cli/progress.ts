const EVERY_MS = { terminal: 100, log: 15_000 };
const BAR = 24;
/** The pace is that of the last so many seconds, since the first steps load a model or come from a cache. */
const PACE_SECONDS = 60;

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/**
 * How far some work is and how long the rest will take, on standard error: one line that is redrawn in a terminal, and
 * a line now and then in a log. A prompt library's bar would take over Ctrl-C, and exit with 0.
 */
export class Progress {
  readonly #terminal = process.stderr.isTTY;
  #unit = "";
  #marks: { at: number; done: number }[] = [];
  #shown = this.#terminal ? Number.NEGATIVE_INFINITY : performance.now();

  update(unit: string, done: number, total: number): void {
    const now = performance.now();
    if (unit !== this.#unit) [this.#unit, this.#marks] = [unit, []];
    const last = this.#marks.at(-1);
    if (done > 0 && (!last || now - last.at > 1000))
      this.#marks = [...this.#marks.slice(-PACE_SECONDS), { at: now, done }];
    if (now - this.#shown < (this.#terminal ? EVERY_MS.terminal : EVERY_MS.log)) return;
    this.#shown = now;
    const [first] = this.#marks;
    const left = first && done > first.done && duration(((now - first.at) / (done - first.done)) * (total - done));
    const text = `${done} of ${total} ${unit}${left ? `, about ${left} left` : ""}`;
    const filled = Math.round((BAR * done) / Math.max(1, total, done));
    const line = `${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${text}`.slice(
      0,
      (process.stderr.columns || 80) - 1,
    );
    process.stderr.write(this.#terminal ? `\r\x1b[2K${line}` : `${text}\n`);
  }

  clear(): void {
    if (this.#terminal) process.stderr.write("\r\x1b[2K");
  }
}
