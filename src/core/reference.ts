import { z } from "zod";
import { fingerprintSchema } from "./fingerprint.ts";
import { parsedJson } from "./json.ts";

export const REFERENCE_FORMAT = 1;

/** `profiles/<name>.reference.json`: the accepted runs of a profile. */
export const referenceSchema = z.object({
  format: z.literal(REFERENCE_FORMAT),
  profile: z.string(),
  runs: z.array(z.string()),
  fingerprint: fingerprintSchema,
  /** Milliseconds that a trial of the newest whole run took. */
  latency: z.object({ p50: z.number(), p95: z.number() }).optional(),
  /** By `keyOf` the case. */
  cases: z.record(
    z.string(),
    z.object({
      passed: z.int().min(0),
      failed: z.int().min(0),
      slices: z.array(z.string()).optional(),
      hashes: z.object({ request: z.string(), definition: z.string() }),
      output: parsedJson.optional(),
    }),
  ),
});
export type Reference = z.infer<typeof referenceSchema>;
