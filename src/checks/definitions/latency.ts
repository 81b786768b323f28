import { z } from "zod";
import type { Evidence } from "../../core/assertion.ts";
import { type Check, defineCheck } from "../define.ts";

function timing(name: string, summary: string, example: number, read: (from: Evidence) => number | undefined): Check {
  return defineCheck({
    name,
    summary,
    argument: z.number().positive(),
    example,
    empty: "decides",
    run(_text, limit, evidence) {
      const ms = read(evidence);
      if (ms === undefined) return { pass: true, reason: "not timed" };
      return { pass: ms <= limit, reason: `${Math.ceil(ms)} ms, limit ${limit}` };
    },
  });
}

export const latencyChecks = [
  timing("max_ms", "The trial took at most this many milliseconds.", 3000, ({ totalMs }) => totalMs),
  timing(
    "max_first_token_ms",
    "The first token came within this many milliseconds; where nothing streams, the whole answer did.",
    800,
    ({ firstTokenMs, totalMs }) => firstTokenMs ?? totalMs,
  ),
];
