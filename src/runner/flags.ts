import { LIMITS } from "../core/limits.ts";
import { InputError } from "../core/problem.ts";
import type { Header } from "../core/run.ts";

/** `--threshold`, which is in percent, as a share. */
export function parseThreshold(text: string): number {
  const percent = /^\d+(\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(percent <= 100)) throw new InputError(`--threshold takes a percentage from 0 to 100, not "${text}".`);
  // Taken at its word, 0.9 would pass nearly anything.
  if (percent > 0 && percent < 1 && !text.endsWith("%")) {
    throw new InputError(`--threshold is in percent. Write ${Number((percent * 100).toFixed(6))}, or else ${text}%.`);
  }
  return percent / 100;
}

export function parseRepeats(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= LIMITS.repeats) return Number(text);
  throw new InputError(`--repeats takes a whole number from 1 to ${LIMITS.repeats}, not "${text}".`);
}

export function parseShard(text: string): NonNullable<Header["shard"]> {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new InputError(`--shard takes i/n with i from 1 to n, such as 2/4, not "${text}".`);
}
