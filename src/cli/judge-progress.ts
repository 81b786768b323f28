const LOG_EVERY_MS = 30_000;

/** Progress on standard error: one line that is rewritten in a terminal, and a line now and then in a log. */
export function judgeProgress(what: string): (done: number, total: number) => void {
  let last = Date.now();
  const waits: number[] = [];
  let logged = last;
  return (done, total) => {
    const now = Date.now();
    // Only the latest rows tell the pace, since those before may have come from the cache.
    if (waits.push(now - last) > 20) waits.shift();
    last = now;
    const minutes = Math.ceil((waits.reduce((sum, wait) => sum + wait) / waits.length) * ((total - done) / 60_000));
    const line = `${what}: ${done} of ${total}, about ${minutes} min left`;
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${done < total ? line : ""}`);
    else if (now - logged >= LOG_EVERY_MS) {
      logged = now;
      console.error(line);
    }
  };
}
