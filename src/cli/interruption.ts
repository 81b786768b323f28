import { EXIT_CODES } from "../core/status.ts";

/** npm passes a terminal's Ctrl-C on to a process that has had it already. */
const SAME_KEYSTROKE_MS = 500;

/** A signal that aborts on Ctrl-C or a request to end, so that work can end in order. A second one exits at once. */
export function interruption(reason: string): AbortSignal {
  const control = new AbortController();
  let first: number | undefined;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => {
      first ??= Date.now();
      if (Date.now() - first > SAME_KEYSTROKE_MS) process.exit(EXIT_CODES.inconclusive);
      control.abort(reason);
    });
  }
  return control.signal;
}
