const EVERY_MS = { terminal: 100, log: 15_000 };
const BAR = 24;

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
  readonly #unit: string;
  readonly #terminal = process.stderr.isTTY;
  #start: { at: number; done: number } | undefined;
  #shown = this.#terminal ? Number.NEGATIVE_INFINITY : performance.now();

  constructor(unit: string) {
    this.#unit = unit;
  }

  update(done: number, total: number): void {
    const now = performance.now();
    // The first step also loads the model, and says little about the rest.
    if (done > 0) this.#start ??= { at: now, done };
    if (now - this.#shown < (this.#terminal ? EVERY_MS.terminal : EVERY_MS.log)) return;
    this.#shown = now;
    const pace = this.#start && done > this.#start.done && (now - this.#start.at) / (done - this.#start.done);
    const text = `${done} of ${total} ${this.#unit}${pace ? `, about ${duration(pace * (total - done))} left` : ""}`;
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
